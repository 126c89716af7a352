"""The order in which new rows are played."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence

from hostkit.engine.intake.inbox import part_number
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.script import stated_time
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

    Nothing orders untimed moves in different tabs, so those in the tab that is now owed go ahead of the others.
    """
    left = deque(lines)
    while left:
        line = left[0]
        if line.tab.in_turn and TIME.header not in line.reading:
            owed = {tab.name for tabs in replay.turns.owed.values() for tab in tabs}
            line = next((each for each in left if each.tab.name in owed), line)
        left.remove(line)
        yield line
