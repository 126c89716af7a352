"""One cell: from whatever a spreadsheet stored to a standard spelling."""

import re
from datetime import date, datetime, time, timedelta
from typing import Any

from hostkit.grid import Broken, Found
from hostkit.kit import Kind, Roster, Unreadable, fold
from hostkit.kit.kinds import Time
from hostkit.kit.moments import NO_HOUR
from hostkit.kit.rows import Column
from hostkit.kit.words import half_width, quoted, tidy

UNSURE_TIME = "on time?"
"""Stands in the Time cell of a collected row until the host has said whether it made its deadline."""

_DASHES = ("-", "--", "\u2013", "\u2014", "\u2212")
_UNTICKED = ("", "false", "no", "n", "0", "\u2610")


def cell_text(found: Found | None) -> str:
    """A cell as text, alike whichever program saved it. A dash is nothing."""
    if isinstance(found, str):
        text = tidy(found)
        return "" if text in _DASHES else text
    if found is None:
        return ""
    if isinstance(found, bool):
        return str(found).upper()
    if isinstance(found, int | float):
        # Spreadsheets keep 15 digits; any more are the noise of binary fractions.
        return f"{found:.15g}"
    if type(found) is date:
        # The journal knows a row by this text, so it cannot depend on whether the cell shows an hour.
        return f"{found} 00:00:00"
    if isinstance(found, datetime):
        return (found + timedelta(milliseconds=500)).isoformat(" ", "seconds")
    return found.cause if isinstance(found, Broken) else str(found)


def is_marked(found: Found | None) -> bool:
    """Whether a Void cell strikes its row out."""
    return fold(half_width(cell_text(found))) not in _UNTICKED


def cell_lines(found: Found | None) -> str:
    """Like `cell_text`, with its line breaks."""
    if not isinstance(found, str):
        return cell_text(found)
    return "\n".join(filter(None, map(tidy, found.splitlines())))


def column_text(column: Column, found: Found | None) -> str:
    """A cell as text, with its line breaks if the column keeps them."""
    return cell_lines(found) if column.kind.multiline else cell_text(found)


def read_cell(column: Column, found: Found | None, roster: Roster) -> str:
    """The cell's standard spelling, which is empty for a blank; or `Unreadable`, with what was found."""
    kind, text = column.kind, column_text(column, found)
    if isinstance(found, Broken):
        raise kind.unreadable(f"{column.header} holds {text}. ")
    if not text:
        if column.required:
            raise kind.unreadable(f"{column.header} is blank. ")
        return ""
    if type(found) is date and isinstance(kind, Time):
        raise kind.unreadable(f"{column.header} says {quoted(str(found))}. {NO_HOUR}")
    try:
        return kind.write(read_value(kind, _without_unit(text, column) if kind.numeric else text, roster))
    except Unreadable as error:
        cause = ""
        if isinstance(found, date | time | timedelta) and not isinstance(kind, Time):
            cause = "The spreadsheet has turned it into a date or time, so clear the cell's format first. "
        raise Unreadable(f"{column.header} says {quoted(text)}. {cause}{error}") from None


def read_value(kind: Kind[Any], text: str, roster: Roster) -> Any:
    """Read the text as typed, or else in half-width characters. Names and free text may be meant full-width."""
    try:
        return kind.read(text, roster)
    except Unreadable:
        if half_width(text) == text:
            raise
    return kind.read(half_width(text), roster)


def _without_unit(text: str, column: Column) -> str:
    """The text without its column's name after the number: `3` for `3 alps` under Alps."""
    number = re.fullmatch(r"(.*\d) ?([^\W\d]{3,})", text)
    return number[1] if number and fold(number[2]).rstrip("s") == fold(column.header).rstrip("s") else text
