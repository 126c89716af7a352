"""Finding which of the sheet's rows are which of the journal's, though rows may be sorted or inserted."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from hostkit.engine.journal import Record
from hostkit.kit.rows import RowReading
from hostkit.kit.tabs import ROUND, Tab
from hostkit.parsing.table import Line

# Aligning takes quadratic time at worst. No player has this many rows in one tab and round.
_MOST_TO_ALIGN = 300


@dataclass
class Pairing:
    """A tab's lines, split into those that the journal has and those that are new."""

    lines: dict[int, Line] = field(default_factory=dict)
    """Where each record now stands, edited or not."""
    new: list[Line] = field(default_factory=list)


def pair_rows(tab: Tab, records: Sequence[Record], lines: Sequence[Line]) -> Pairing:
    """Find each record of a tab among its lines: first by key and content, then by row number."""
    groups: dict[Hashable, tuple[list[Record], list[Line]]] = defaultdict(lambda: ([], []))
    for record in records:
        groups[tuple(map(record.reading.get, tab.key))][0].append(record)
    for line in lines:
        groups[tuple(map(line.reading.get, tab.key))][1].append(line)
    paired: dict[int, Line] = {}
    for group in groups.values():
        _pair_group(*group, paired)
    if tab.timing != "sealed":
        # Never for sealed rows: a new one could take an old one's turn, and lose to a row that it replaces.
        _pair_by(lambda row: (row.number, row.reading.get(ROUND.header)), records, lines, paired)
    taken = set(paired.values())
    return Pairing(paired, [line for line in lines if line not in taken])


def _pair_group(records: list[Record], lines: list[Line], paired: dict[int, Line]) -> None:
    """Pair rows of one key, such as a player's bids in one round.

    They are aligned first, since it matters which of two equal rows was deleted: of X, Y, X the last counts.
    """
    old, new = [_content(each.reading) for each in records], [_content(each.reading) for each in lines]
    if old == new[: len(old)]:
        paired.update((record.id, line) for record, line in zip(records, lines, strict=False))
        return
    alignable = max(len(old), len(new)) <= _MOST_TO_ALIGN
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_opcodes() if alignable else []
    found: dict[int, Line] = {}
    for verdict, i, i_end, j, j_end in blocks:
        if verdict == "equal":
            found.update((record.id, line) for record, line in zip(records[i:i_end], lines[j:j_end], strict=True))
    _pair_by(lambda row: _content(row.reading), records, lines, found)
    for verdict, i, i_end, j, j_end in blocks:
        if verdict == "replace":
            _pair_by(lambda row: None, records[i:i_end], lines[j:j_end], found)
    paired.update(found)


def _pair_by(
    key: Callable[[Record | Line], Hashable], records: Sequence[Record], lines: Sequence[Line], paired: dict[int, Line]
) -> None:
    """Pair, in order, the records and lines that are still free and have the same key."""
    taken = set(paired.values())
    free: dict[Hashable, deque[Line]] = defaultdict(deque)
    for line in lines:
        if line not in taken:
            free[key(line)].append(line)
    for record in records:
        if record.id not in paired and (candidates := free[key(record)]):
            paired[record.id] = candidates.popleft()


def _content(reading: RowReading) -> Hashable:
    return frozenset(reading.items())
