"""What the host's formulas gave for one round, as the journal keeps it.

Players are given by seat, counted from 0, so that a new name or a substitute changes nothing here.
"""

from typing import TypedDict

Cells = dict[str, str | int]
"""A move by header, blanks left out. A player is a seat, and any other value is in its standard spelling."""


class Refused(TypedDict):
    """A move that had a reason under Refuse."""

    seat: int
    move: Cells
    reason: str
    basis: str
    """A hash of all that it was judged on. Once that changes, the move is judged again."""


class SeatResult(TypedDict):
    move: Cells | None
    """The move that these values were calculated for."""
    points: str
    garnets: int
    message: str


class RoundResult(TypedDict):
    seats: list[SeatResult | None]
    """None for a seat that is empty."""
    post: str
    is_last: bool


class RoundValues(TypedDict, total=False):
    refused: list[Refused]
    excused: list[int]
    """The seats that need not move."""
    result: RoundResult
    """Recorded by the close. Round 0 has the opening messages."""
