"""Tabs and cells, described apart from any file format or service."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from functools import cache
from math import ceil
from typing import Literal, NamedTuple
from unicodedata import category, east_asian_width

MAX_ROWS = 20_000
"""Filled rows in all the input tabs together."""
TALLEST_ROW = 409
"""In points."""

# A character with an emoji selector, a skin tone or joined emoji after it is drawn as one picture.
_EMOJI = re.compile(".(?:[\ufe0f\U0001f3fb-\U0001f3ff]|\u200d[\u2190-\u2bff\U0001f000-\U0001faff])+")


class Broken(NamedTuple):
    """A cell that holds no usable value, such as `#REF!`."""

    cause: str


Found = str | int | float | bool | date | time | timedelta | Broken
Value = str | int | float | None
Spot = tuple[int, int]
"""A row and a column, both counted from 1."""


@dataclass
class Grid:
    """A tab as it was read. Blank cells are left out. Later runs may share it, so only its reader changes it."""

    name: str
    rows: dict[int, dict[int, Found]] = field(default_factory=dict)
    reserved: set[Spot] = field(default_factory=set)
    """Cells that may look blank but must not be written to: formulas, and parts of merged cells."""
    struck: dict[Spot, str] = field(default_factory=dict)
    """The filled cells that have strikethrough, each with the text that is left standing. `rows` has them whole."""
    spread: set[Spot] = field(default_factory=set)
    """Cells that have their value only from a merged cell that starts in a row above."""
    links: dict[Spot, str] = field(default_factory=dict)
    """The URL behind each cell that links to a Google file."""

    def note_strikethrough(self, spot: Spot, runs: Sequence[tuple[str, bool]]) -> None:
        """Record what is struck out of a cell, given each run of its text and whether that run is struck."""
        if any(is_struck and text.strip() for text, is_struck in runs):
            self.struck[spot] = "".join(text for text, is_struck in runs if not is_struck or text.isspace()).strip()


class Style(NamedTuple):
    """How a cell looks."""

    bold: bool = False
    italic: bool = False
    underline: bool = False
    size: int = 11
    colour: str = "000000"
    fill: str | None = None
    align: Literal["general", "left", "center", "right"] = "general"
    indent: int = 0
    wrap: bool = False
    ruled: bool = False
    number_format: str = "General"


class Cell(NamedTuple):
    """A cell to be written."""

    value: Value
    style: Style = Style()
    span: int = 1
    """How many columns it covers."""
    note: str = ""
    link: str = ""
    """The tab that a click on it goes to."""
    formula: str = ""
    """Such as `=A1`, or `{=A1}` for an array formula. `value` is then its saved result, which must be a number."""


class Dropdown(NamedTuple):
    """A list of choices that a cell offers."""

    column: int
    choices: tuple[str, ...] | str
    """The choices themselves, or the range that holds them."""
    row: int | None = None
    """None for the whole column below its header."""


@dataclass
class Sheet:
    """A tab to be written whole."""

    name: str
    colour: str
    rows: list[list[Cell]] = field(default_factory=list)
    widths: Sequence[float] = ()
    """In characters."""
    heights: dict[int, float] = field(default_factory=dict)
    """In points, by row number."""
    column_styles: Sequence[Style] = ()
    dropdowns: list[Dropdown] = field(default_factory=list)
    tick_columns: Sequence[int] = ()
    """Columns of tick boxes, below the header."""
    frozen_rows: int = 1
    gridlines: bool = True
    signed: bool = False
    """Whether it is marked, outside its cells, as a tab that hostkit rewrites."""
    fingerprint: bytes | None = field(default=None, compare=False)
    """A hash of all that it was drawn from. Such a sheet shares its rows with later runs, so they must not change."""


class Changes(NamedTuple):
    """All that one run writes. It lands whole or not at all."""

    sheets: Sequence[Sheet]
    """Each replaces the tab of its name, or is added at the end."""
    cells: Mapping[str, Mapping[Spot, Value]]
    """Every input tab, with the single cells to write into it after the sheets."""
    front: str
    """The tab to open on."""
    dropdowns: Mapping[str, Sequence[Dropdown]] = {}
    """By input tab, those to give to its columns, in place of any that they have."""


@cache
def column_letters(column: int) -> str:
    """1 is A, and 27 is AA."""
    rest, last = divmod(column - 1, 26)
    return (column_letters(rest) if rest else "") + chr(ord("A") + last)


def cell_name(row: int, column: int) -> str:
    """Row 2 of column 3 is C2."""
    return f"{column_letters(column)}{row}"


def width(text: str) -> int:
    """How many columns of a fixed-width font the text takes."""
    if text.isascii():
        return len(text)
    text = _EMOJI.sub("  ", text)
    return sum(1 + (east_asian_width(char) in "WF") for char in text if category(char) not in ("Mn", "Me", "Cf"))


def line_count(text: str, room: float) -> int:
    """About how many lines the text takes, when it wraps at so many characters."""
    return sum(ceil(width(line) / room) or 1 for line in text.split("\n"))


def quoted_tab(name: str) -> str:
    """A tab's name as a formula or a link must spell it."""
    return "'" + name.replace("'", "''") + "'"
