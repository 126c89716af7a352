"""What the journal keeps of a message that was not simply read as moves."""

from typing import Literal, NamedTuple

from hostkit.kit.rows import RowReading

HeardFate = Literal["proposed", "asked", "confirmed", "dismissed", "read", "answered", "request", "chat", "gone"]
"""`read` is for shorthand such as a bare `accept`, and `gone` for a message that has been deleted or reworded."""


class Heard(NamedTuple):
    """A message of the Inbox and what was made of it. It is never read again, so it cannot change its meaning."""

    id: int
    run: int
    number: int
    """The row of the sheet in which it stood."""
    message: RowReading
    fate: HeardFate
    rows: tuple[tuple[str, RowReading], ...]
    """The moves that it was proposed or read as, each with the name of its tab."""
    remark: str
    """For the host."""

    @property
    def is_played(self) -> bool:
        return self.fate in ("confirmed", "read")

    @property
    def is_unsettled(self) -> bool:
        return self.fate in ("proposed", "asked")
