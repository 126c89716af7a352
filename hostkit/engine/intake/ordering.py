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

    left = deque(lines)
    while left:
        line = first = left[0]
        if first.tab.in_turn and not is_owed(first):
            line = next((each for each in left if is_owed(each) and _may_precede(each, first)), first)
        left.remove(line)
        yield line


def _may_precede(line: Line, other: Line) -> bool:
    if TIME.header in line.reading and TIME.header in other.reading:
        return False
    sources = {INBOX.name if INBOX.name in each.cells else each.tab.name for each in (line, other)}
    return len(sources) > 1 or line.number < other.number
