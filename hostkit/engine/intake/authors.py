"""Edits that would credit one player's move to another, as a sort of a single column does. They need `--amend`."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import TypeVar

from hostkit.engine.intake.inbox import source
from hostkit.engine.journal import Journal, Record
from hostkit.kit import Roster, fold
from hostkit.kit.rows import RowReading
from hostkit.kit.tabs import Tab
from hostkit.kit.words import quoted
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.standard import PLAYERS, Seat
from hostkit.parsing.table import InputTab, Line
from hostkit.report import Problem

_Row = TypeVar("_Row", Record, Line)


def changed_authors(inputs: Inputs, journal: Journal, lines: Sequence[Line]) -> Iterator[Problem]:
    """The aliases that have moved to another player, and the receipted rows that have."""
    seats = [record.reading for record in journal.records_of(PLAYERS.name)]
    yield from moved_identities(inputs.tables[PLAYERS.name], seats, ["Aliases"])
    for table in inputs.tables.values():
        tab = table.tab
        if tab.timing == "sealed" and tab.from_players:
            # A closed round's rows are guarded as published history, and so is a player's name.
            records = [
                record
                for record in journal.records_of(tab.name)
                if record.round not in journal.closes and record.reading[tab.author] in inputs.roster.names
            ]
            if records:
                yield from _reassigned_rows(inputs, tab, records, [line for line in lines if line.tab.name == tab.name])


def moved_identities(players: InputTab, before: Iterable[RowReading], headers: Iterable[str]) -> Iterator[Problem]:
    """The aliases, emails or codes in a Players tab that were another listed player's when it was last read."""
    listed = {line.reading["Player"] for line in players.lines}
    earlier = [seat for seat in before if seat["Player"] in listed]
    for header in headers:
        owners = defaultdict(list)
        for seat in earlier:
            for value in _values(seat, header):
                owners[fold(value)].append(seat["Player"])
        for line in players.lines:
            name = line.reading["Player"]
            for value in _values(line.reading, header):
                if (were := owners[fold(value)]) and name not in were:
                    text = (
                        f"{quoted(value)} was in {were[0]}'s row, so {name} would get the replies to {were[0]}'s "
                        "moves. If one column was sorted by itself, put it back as it was."
                    )
                    yield players.problem("changed", text, line.number, header, name)


def _values(seat: RowReading, header: str) -> Sequence[str]:
    if header == "Aliases":
        return Seat.from_reading(seat, Roster()).aliases
    return [seat[header]] if header in seat else []


def _reassigned_rows(inputs: Inputs, tab: Tab, records: Sequence[Record], lines: Sequence[Line]) -> Iterator[Problem]:
    """The lines that hold a move which another player has lost. Rows may have been sorted or inserted as well."""
    lost, gained = _surplus(tab, records, lines), _surplus(tab, lines, records)
    lost_moves = {_move(tab, record) for record in lost}
    receives_a_lost_move = {line.reading[tab.author] for line in gained if _move(tab, line) in lost_moves}
    for record in lost:
        owner, table = record.reading[tab.author], inputs.table_of(tab.name, record.cells)
        stays_in_place = inputs.roster.find(table.texts(tab.author).get(record.number, "")) == owner
        if stays_in_place and owner not in receives_a_lost_move:
            # The row was edited or voided where it stands, and another player happens to make the same move.
            continue
        takers = [line for line in gained if _move(tab, line) == _move(tab, record)]
        if line := min(takers, key=lambda line: abs(line.number - record.number), default=None):
            gained.remove(line)
            author = line.reading[tab.author]
            text = (
                f"{owner} has a receipt for this row, and it is now {author}'s, who would be shown it. "
                "If one column was sorted by itself, put it back as it was."
            )
            yield table.problem("changed", text, line.number, tab.author, author)


def _surplus(tab: Tab, rows: Sequence[_Row], others: Sequence[Record | Line]) -> list[_Row]:
    """The rows that are left once each of the others has cancelled one with its author and move."""
    unmatched = Counter((row.reading[tab.author], _move(tab, row)) for row in others)
    surplus = []
    for row in rows:
        if unmatched[key := (row.reading[tab.author], _move(tab, row))]:
            unmatched[key] -= 1
        else:
            surplus.append(row)
    return surplus


def _move(tab: Tab, row: Record | Line) -> Hashable:
    """What a row says apart from its author. For a row from the Inbox, that is the message."""
    return frozenset(item for item in (source(row.cells) or row.reading).items() if item[0] != tab.author)
