"""The rows of the Inbox, whether or not they count."""

from contextlib import suppress

from hostkit.kit import Roster, Unreadable
from hostkit.kit.rows import RowReading
from hostkit.kit.tabs import PLAYER, ROUND, TIME
from hostkit.parsing.cells import read_cell
from hostkit.parsing.standard import Typed
from hostkit.parsing.table import InputTab

MESSAGE = "Message"


def all_messages(inbox: InputTab, roster: Roster) -> dict[int, RowReading]:
    """Every message by its row. Of one that is void or unreadable, the cells that can be read."""
    messages = {line.number: line.reading for line in inbox.lines}
    for number in inbox.texts(MESSAGE).keys() - messages.keys():
        messages[number] = reading = {}
        for column in (ROUND, PLAYER, TIME, *Typed.columns):
            with suppress(Unreadable):
                if text := read_cell(column, inbox.grid.rows[number].get(inbox.places.get(column.header, 0)), roster):
                    reading[column.header] = text
    return dict(sorted(messages.items()))
