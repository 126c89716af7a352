"""How each result is shown, in tabs, pictures and exports. Each is a word as well, so that it needs no colour."""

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
PURPLE = Colour("D9CEF2", "3B2673", "8A6BD1", "\N{LARGE PURPLE CIRCLE}")
SLATE = Colour("6B7280", "FFFFFF", "6B7280", "\N{MEDIUM BLACK CIRCLE}")


class Mark(StrEnum):
    WON = "Won"
    TOKEN = "Token"
    SAFE = "Safe"
    SURVIVED = "Survived"
    ELIMINATED = "Out"
    LEFT = "Left"
    REPLACED = "Replaced"
    RUNNER_UP = "Finalist"
    CHAMPION = "Champion"
    WINNER = "Winner"
    OPPONENT = "Death Match opponent"
    CANDIDATE = "Elimination Candidate"


class ChartMark(NamedTuple):
    """How an episode went for a player, as a season's chart shows it."""

    colour: Colour
    letter: str
    """Stands for the word where there is no room."""
    meaning: str


CHART_MARKS = {
    Mark.WON: ChartMark(GOLD, "W", "Won the main match"),
    Mark.TOKEN: ChartMark(GREEN, "T", "Held a Token of Life"),
    Mark.SAFE: ChartMark(GREY, "\N{EN DASH}", "Safe without a token"),
    Mark.SURVIVED: ChartMark(BLUE, "D", "Won the Death Match"),
    Mark.ELIMINATED: ChartMark(RED, "X", "Lost the Death Match"),
    Mark.LEFT: ChartMark(SLATE, "L", "Quit, or was removed"),
    Mark.REPLACED: ChartMark(SLATE, "R", "Gave up their seat"),
    Mark.RUNNER_UP: ChartMark(PURPLE, "F", "Reached the final"),
    Mark.CHAMPION: ChartMark(GOLD, "C", "Won the season"),
}

COLOURS = {mark: shown.colour for mark, shown in CHART_MARKS.items()} | {
    Mark.WINNER: GOLD,
    Mark.OPPONENT: BLUE,
    Mark.CANDIDATE: RED,
}
