"""What counts for each seat in each round: at the close, as things stand, or as typed ahead."""

from collections.abc import Iterable, Mapping, Sequence
from typing import cast

from hostkit.formulas.counted import Counted, standard_default
from hostkit.formulas.seats import Seats
from hostkit.games.custom.columns import Move, MoveColumn
from hostkit.games.custom.game import Custom, Standing, as_cells, objection
from hostkit.games.custom.values import Cells
from hostkit.kit import Player, Roster
from hostkit.kit.rows import Reading
from hostkit.kit.tabs import PLAYER, ROUND
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.settings import change_name
from hostkit.parsing.table import Line


def last_round(inputs: Inputs) -> int:
    """The most rounds that the rulings give the match."""
    names = ("rounds", *(change_name("rounds", round) for round in inputs.game.rounds))
    return max(int(inputs.settings.reading.get(name, 1)) for name in names)


def declared_columns(inputs: Inputs) -> list[MoveColumn]:
    """The rows of Columns, in the order of the columns of Moves."""
    rows = (MoveColumn.from_reading(line.reading, Roster()) for line in inputs.tables[MoveColumn.tab].lines)
    by_header = {row.header: row for row in rows}
    return [by_header[each.header] for each in inputs.tables[Move.tab].tab.row.columns]


def counted_tab(
    inputs: Inputs,
    seats: Seats,
    names: Sequence[str],
    so_far: Mapping[int, Sequence[Standing]],
    garnets: Sequence[int | None],
    ahead: Iterable[Reading],
) -> Counted:
    """Counted, with the rounds that have opened as they are `so_far`.

    A later round has the garnets of now, and the moves that are typed `ahead`. One calculation can then serve for
    several closes, unless one of them changes what the next round holds.
    """
    columns, row = declared_columns(inputs), cast(type[Custom], inputs.game).move_row
    roster, moves = Roster(seats.by_name), dict[tuple[int, int], Cells]()
    for reading in ahead:
        round, player = int(reading[ROUND.header]), Player(reading[PLAYER.header])
        move, present = row.from_reading(reading, roster), seats.seating.present(round)
        if player in present and not objection(move, columns, present):
            moves[round, seats.by_name[player]] = as_cells(move, seats.by_name)
    rounds = dict(so_far)
    for round in range(len(so_far) + 1, last_round(inputs) + 1):
        seated = seats.present(round)
        rounds[round] = [
            Standing(moves.get((round, seat)), held if seat in seated else None) for seat, held in enumerate(garnets)
        ]
    defaults = {
        each.header: seats.find(each.default) if each.kind == "player" else standard_default(each)
        for each in columns
        if each.default
    }
    known = {header: cell for header, cell in defaults.items() if cell is not None}
    return Counted(columns, inputs.settings.reading.get("seed", ""), names, rounds, known)


def before_start(inputs: Inputs, seats: Seats, names: Sequence[str]) -> Counted:
    garnets = [seat.garnets for seat in seats.seating.seats]
    return counted_tab(inputs, seats, names, {}, garnets, typed_moves(inputs.tables[Move.tab].lines))


def typed_moves(lines: Iterable[Line]) -> list[Reading]:
    """The rows of Moves among these lines. Before the start, a blank round is the first."""
    return [{ROUND.header: "1"} | line.reading for line in lines if line.tab.name == Move.tab]
