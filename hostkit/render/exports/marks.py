"""The results that are shown in colour. Each is a word as well, so that it reads the same without."""

from enum import StrEnum
from typing import NamedTuple


class Colour(NamedTuple):
    fill: str
    ink: str
    """For text on the fill."""
    forum: str
    """For text on a background that may be light or dark."""
    emoji: str


GOLD = Colour("FFDF70", "4D3800", "B8860B", "\N{LARGE YELLOW CIRCLE}")
GREEN = Colour("BDE8C6", "14502A", "2E9E52", "\N{LARGE GREEN CIRCLE}")
GREY = Colour("EBEDF0", "4B525B", "808791", "\N{MEDIUM WHITE CIRCLE}")
BLUE = Colour("C4DDF8", "153F70", "3B86D9", "\N{LARGE BLUE CIRCLE}")
RED = Colour("B3293A", "FFFFFF", "DC3F4F", "\N{LARGE RED CIRCLE}")


class Mark(StrEnum):
    WON = "Won"
    TOKEN = "Token"
    SAFE = "Safe"
    SURVIVED = "Survived"
    ELIMINATED = "Out"
    CHAMPION = "Champion"
    WINNER = "Winner"
    OPPONENT = "Death Match opponent"
    CANDIDATE = "Elimination Candidate"


COLOURS = {
    Mark.WON: GOLD,
    Mark.TOKEN: GREEN,
    Mark.SAFE: GREY,
    Mark.SURVIVED: BLUE,
    Mark.ELIMINATED: RED,
    Mark.CHAMPION: GOLD,
    Mark.WINNER: GOLD,
    Mark.OPPONENT: BLUE,
    Mark.CANDIDATE: RED,
}
