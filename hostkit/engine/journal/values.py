"""The journal's rows, closes and messages, as plain values."""

from datetime import datetime
from typing import Literal, NamedTuple

from hostkit.kit import Block, Facts, Player
from hostkit.kit.causes import Cause
from hostkit.kit.rows import RowReading
from hostkit.parsing.table import Cells

SaidKind = Literal["message", "notice", "correction", "retraction"]
SentFate = Literal["posted", "pasted", "skipped", "voided"]
"""A message went to Discord; was sent by the host; was out of date before its turn; or was posted and called void."""


class Record(NamedTuple):
    """A row as hostkit last read it. An edit keeps its `id`, its `run` and its place in the order."""

    id: int
    tab: str
    number: int
    """The row of the sheet in which it stood."""
    round: int | None
    """For a submission, the round in which it is dealt with."""
    run: int
    cells: Cells
    reading: RowReading
    edited_in: tuple[int, ...] = ()
    """The runs in which an edit gave this instant row new terms."""


class Close(NamedTuple):
    """When a round first closed, and its result as it now stands."""

    at: datetime
    facts: Facts


class SaidEntry(NamedTuple):
    """A message to one audience, word for word."""

    id: int
    run: int
    round: int
    kind: SaidKind
    cause: Cause
    to: Player | None
    preface: tuple[Block, ...]
    """What a correction or retraction says of itself."""
    body: tuple[Block, ...]

    @property
    def blocks(self) -> tuple[Block, ...]:
        return (*self.preface, *self.body)

    @property
    def opens_round(self) -> bool:
        return self.cause.is_a("left", "substitute", "ruling", "open", "catch-up", "announcement", "deadline")


class Undo(NamedTuple):
    """The reopening of a round, and the ids of the messages that it took back."""

    id: int
    run: int
    round: int
    withdraws: list[int]
    released: int
    """Messages up to this id may have been on players' sheets at the time."""


class Prepared(NamedTuple):
    """Where a match that was prepared early will get its players."""

    season: str
    players: list[str] | None
    """Those whom the host chose for it, if not everyone who is left."""
