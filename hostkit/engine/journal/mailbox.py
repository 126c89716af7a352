"""What the journal keeps of a player's sheet or form."""

from dataclasses import dataclass, field
from datetime import datetime

from hostkit.engine.journal import chain


@dataclass
class Mailbox:
    """What has been collected from one player's sheet, or from their responses to forms."""

    visited: datetime | None = None
    """A time at which all that it then held had been collected."""
    taken: list[tuple[str, int]] = field(default_factory=list)
    """The key of each row that is not to be taken again, and the round in which it was."""
    count: int = 0
    forgotten: dict[str, int] = field(default_factory=dict)
    """The key of each row that was taken and has since left the mailbox, and the round in which it was taken."""
    unread: dict[str, datetime | None] = field(default_factory=dict)
    """The tabs that could not be read at the last visit, and when each last was."""

    def last_read(self, tab: str) -> datetime | None:
        """A time at which all that the tab then held had been collected."""
        return self.unread.get(tab, self.visited)

    def apply(self, entry: chain.Entry, at: datetime) -> None:
        """Add a `seen` entry, which was written at this time."""
        self.unread = {tab: self.last_read(tab) for tab in entry.get("unread", ())}
        self.visited = at
        for key in entry.get("forgot", ()):
            self.forgotten[key] = next(round for each, round in self.taken if each == key)
            self.taken.remove((key, self.forgotten[key]))
        for key in entry.get("took", ()):
            self.forgotten.pop(key, None)
        self.taken += [(key, entry["round"]) for key in entry.get("took", ())]
        self.count += len(entry.get("took", ()))
