"""What counts for each seat in each round: at the close, as things stand, or as typed ahead."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, cast

from hostkit.formulas.counted import Counted, standard_default
from hostkit.formulas.seats import Seats
from hostkit.games.custom.columns import Move, MoveColumn
from hostkit.games.custom.game import Custom, Standing, as_cells, objection
from hostkit.games.custom.values import Cells
from hostkit.kit import Player, Roster
from hostkit.kit.rows import RowReading
from hostkit.kit.tabs import PLAYER, ROUND
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.settings import change_name


class TypedMove(NamedTuple):
    """A move that is in the workbook, and that the match has yet to take in."""

    round: int
    seat: int
    move: Cells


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
    ahead: Iterable[TypedMove],
) -> Counted:
    """Counted, with the rounds that have opened as they are `so_far`.

    A later round has the garnets of now, and the moves that are typed `ahead`. One calculation can then serve for
    several closes, unless one of them changes what the next round holds.
    """
    columns = declared_columns(inputs)
    moves = {(round, seat): move for round, seat, move in ahead}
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
    ahead = typed_moves(inputs, seats, (line.reading for line in inputs.tables[Move.tab].lines))
    return counted_tab(inputs, seats, names, {}, garnets, ahead)


def typed_moves(inputs: Inputs, seats: Seats, readings: Iterable[RowReading]) -> Iterator[TypedMove]:
    """Those of these rows of Moves that Columns allows. Before the start, a blank round is the first."""
    columns, row, roster = declared_columns(inputs), cast(type[Custom], inputs.game).move_row, Roster(seats.by_name)
    for reading in readings:
        round, player = int(reading.get(ROUND.header, 1)), Player(reading[PLAYER.header])
        move, present = row.from_reading(reading, roster), seats.seating.present(round)
        if player in present and not objection(move, columns, present):
            yield TypedMove(round, seats.by_name[player], as_cells(move, seats.by_name))
