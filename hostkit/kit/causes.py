"""What brought a message about. With its audience, this names the message in every replay."""

from typing import Literal, Self

CauseKind = Literal[
    # The course of play
    "start",
    "open",
    "row",
    "default",
    "close",
    "finish",
    "answer",
    # What the host does
    "announcement",
    "ruling",
    "outcome",
    "left",
    "substitute",
    "catch-up",
    # Notices, which no replay makes
    "deadline",
    "receipt",
    "reminder",
    "reading",
    "inbox",
    "lapse",
    "mail",
    "undo",
]
"""The kinds of cause in a match. Journals hold these words, so none may be respelled."""


class Cause(str):
    """A kind and then its subject, such as `close 3` or `row 17`. The journal stores it as this text."""

    __slots__ = ()

    @classmethod
    def of(cls, kind: CauseKind, *subject: str | int | None) -> Self:
        return cls(" ".join((kind, *map(str, subject))))

    def is_a(self, *kinds: CauseKind) -> bool:
        return self.partition(" ")[0] in kinds

    @property
    def number(self) -> int:
        """Its subject, where that is a round or the id of a journal entry."""
        return int(self.partition(" ")[2])


START = Cause.of("start")
FINISH = Cause.of("finish")
