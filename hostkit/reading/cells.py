"""One cell: from whatever a spreadsheet stored to a standard spelling."""

from datetime import date, datetime, time, timedelta

from hostkit.kit import Roster, Unreadable, fold
from hostkit.kit.kinds import Time
from hostkit.kit.rows import Column
from hostkit.kit.words import quoted, tidy
from hostkit.sheets import Broken, Found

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
    if isinstance(found, datetime):
        return (found + timedelta(milliseconds=500)).isoformat(" ", "seconds")
    return found.cause if isinstance(found, Broken) else str(found)


def is_marked(found: Found | None) -> bool:
    """Whether a Void cell strikes its row out."""
    return fold(cell_text(found)) not in _UNTICKED


def read_cell(column: Column, found: Found | None, roster: Roster) -> str:
    """The cell's standard spelling, which is empty for a blank; or `Unreadable`, with what was found."""
    kind, text = column.kind, cell_text(found)
    if isinstance(found, Broken):
        raise kind.unreadable(f"{column.header} holds {text}. ")
    if not text:
        if column.required:
            raise kind.unreadable(f"{column.header} is blank. ")
        return ""
    try:
        return kind.write(kind.read(text, roster))
    except Unreadable as error:
        cause = ""
        if isinstance(found, date | time | timedelta) and not isinstance(kind, Time):
            cause = "The spreadsheet has turned it into a date or time, so clear the cell's format first. "
        raise Unreadable(f"{column.header} says {quoted(text)}. {cause}{error}") from None
