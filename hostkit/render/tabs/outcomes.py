"""What became of each move, in words: beside its row, and in the Host tab's list of the open round's moves."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from hostkit.grid import Spot, Value
from hostkit.kit import Player, Table
from hostkit.kit.tabs import OUTCOME
from hostkit.parsing.cells import cell_text
from hostkit.parsing.table import InputTab
from hostkit.render.state.values import RowState, RowStatus

REFUSED, REPLACED = "REFUSED", "replaced"
_WORDS: dict[RowStatus, str] = {"counted": "counted", "replaced": REPLACED, "refused": REFUSED}


def outcome_cells(table: InputTab, moves: Mapping[int, RowState]) -> dict[Spot, Value]:
    """The cells of a tab's outcome column that are out of date, with their new values.

    A tab without that column is not given one, since its layout is the host's. A row that is not played is left blank.
    """
    place = table.places.get(OUTCOME.header)
    if place is None or OUTCOME not in table.tab.columns or not table.headed:
        return {}
    shown = {number: text for number, text in table.texts(OUTCOME.header).items() if text != OUTCOME.header}
    wanted = {number: _outcome(move) for number, move in moves.items()}
    return {
        (number, place): wanted.get(number) or None
        for number in sorted(shown.keys() | wanted.keys())
        if cell_text(wanted.get(number)) != shown.get(number, "") and table.can_write(number, OUTCOME.header)
    }


def moves_table(moves: Mapping[str, Mapping[int, RowState]], round: int, players: Sequence[Player]) -> Table:
    """A round's moves by player, whether they were typed in a tab or read from the Inbox."""
    rows: dict[str | None, list[tuple[str, ...]]] = {player: [] for player in players}
    for row in (row for tab in moves.values() for row in tab.values() if row.round == round):
        for move in _played(row.stands_for or [row]):
            words = f"{move.tab}: {move.summary}" if move.summary else move.tab
            words = f"{words}. {move.why}" if move.why else words
            line = row.player or "", _WORDS[move.status], f"{row.tab} {row.number}", words
            rows.setdefault(row.player, []).append(line)
    return Table(("Player", "Outcome", "Row", "Move"), (line for lines in rows.values() for line in lines))


def _played(moves: Iterable[RowState]) -> Iterator[RowState]:
    return (move for move in moves if move.status in _WORDS)


def _outcome(row: RowState) -> str:
    """Such as `counted`. Where the moves of one message fared differently, each is named."""
    moves = list(_played(row.stands_for or [row]))
    outcomes = [f"{_WORDS[move.status]}: {move.why}" if move.why else _WORDS[move.status] for move in moves]
    if len(set(outcomes)) > 1:
        return "\n".join(f"{move.tab} ({move.summary}) {each}" for move, each in zip(moves, outcomes, strict=True))
    return outcomes[0] if outcomes else ""
