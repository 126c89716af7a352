"""The order in which new rows are played."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence

from hostkit.engine.intake.inbox import part_number
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.script import stated_time
from hostkit.kit import Player
from hostkit.kit.tabs import TIME
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.standard import INBOX, TRANSFERS
from hostkit.parsing.table import Line


def in_playing_order(lines: Sequence[Line], inputs: Inputs) -> list[Line]:
    """Instant rows by time, untimed ones last; then by tab, Transfers first; then as given.

    An instant row from the Inbox also waits for those of the same time that were written before it.
    """
    tabs, zone = [TRANSFERS.name, *inputs.tables], inputs.time_zone

    def timestamp(line: Line) -> float:
        time = stated_time(line.reading, zone)
        return time.timestamp() if time and line.tab.timing == "instant" else math.inf

    turns = {line: (tabs.index(line.tab.name), 0) for line in lines}
    from_inbox = [line for line in lines if INBOX.name in line.cells and line.tab.timing == "instant"]
    from_inbox.sort(key=lambda line: (line.number, part_number(line.cells)))
    furthest_tab: dict[float, int] = {}
    for position, line in enumerate(from_inbox, 1):
        time = timestamp(line)
        furthest_tab[time] = max(furthest_tab.get(time, 0), tabs.index(line.tab.name))
        turns[line] = furthest_tab[time], position
    return sorted(lines, key=lambda line: (timestamp(line), turns[line]))


def as_turns_fall(lines: Iterable[Line], replay: Replay) -> Iterator[Line]:
    """These rows, each to be played before the next is asked for.

    Where neither times nor places in a tab say which of two moves came first, it is the one that is owed.
    """

    def is_owed(line: Line) -> bool:
        return line.tab in replay.turns.owed.get(Player(line.reading[line.tab.author]), ())

    left, put_off = deque(lines), []
    while left:
        line = left.popleft()
        was_owed = is_owed(line)
        if line.tab.in_turn and not was_owed and any(is_owed(each) and _may_precede(each, line) for each in left):
            put_off.append(line)
            continue
        yield line
        if was_owed or not left:
            left.extendleft(reversed(put_off))
            put_off.clear()


def _may_precede(line: Line, other: Line) -> bool:
    if TIME.header in line.reading and TIME.header in other.reading:
        return False
    return _source(line) != _source(other) or line.number < other.number


def _source(line: Line) -> str:
    """The tab in which a row was typed."""
    return INBOX.name if INBOX.name in line.cells else line.tab.name
