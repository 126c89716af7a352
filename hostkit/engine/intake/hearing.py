"""Finding the journal's heard messages among the Inbox's rows, which may have been sorted or voided."""

from collections import defaultdict
from collections.abc import Callable, Hashable

from hostkit.engine.journal import Heard, Journal
from hostkit.kit import Roster
from hostkit.kit.rows import RowReading
from hostkit.kit.tabs import PLAYER, ROUND, TIME
from hostkit.parsing.messages import MESSAGE, all_messages
from hostkit.parsing.table import InputTab

_LIKENESSES: tuple[Callable[[int, RowReading], Hashable], ...] = (
    lambda number, message: (number, message.get(TIME.header)),
    lambda number, message: message.get(TIME.header),
    lambda number, message: number,
    lambda number, message: None,
)
"""What tells apart a player's messages of the same words, from the most certain to the least."""


def find_heard(table: InputTab, journal: Journal, roster: Roster) -> dict[int, Heard]:
    """The journal's entry for each message that has been heard, by row.

    A void row keeps its place here, so that an old `yes` is never taken for a new one.
    """
    free = [heard for heard in journal.heard.values() if heard.fate != "gone"]
    if not free:
        return {}
    typed, messages = table.texts(MESSAGE), all_messages(table, roster)
    # A row that this run has appended is new, whatever it says.
    found = {each.number: each for each in free if each.run == journal.run and each.number in messages}
    for likeness in _LIKENESSES:
        candidates = defaultdict(list)
        for heard in free:
            if found.get(heard.number) is not heard:
                candidates[_words(heard.message), likeness(heard.number, heard.message)].append(heard)
        for number, message in messages.items():
            alike = candidates[_words(message), likeness(number, message)]
            if number in typed and number not in found and (same := _first_by(message, alike, roster)):
                alike.remove(same)
                free.remove(same)
                found[number] = same
    return found


def _words(message: RowReading) -> Hashable:
    return message.get(ROUND.header), message.get(MESSAGE)


def _first_by(message: RowReading, candidates: list[Heard], roster: Roster) -> Heard | None:
    """The first with the message's author. A name that has since been corrected may be anyone's."""
    author = message.get(PLAYER.header)
    return next((each for each in candidates if roster.find(each.message[PLAYER.header]) in (author, None)), None)
