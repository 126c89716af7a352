"""Cells that name another workbook."""

import re
from collections.abc import Collection
from dataclasses import replace

from hostkit.grid import Grid
from hostkit.kit import Roster, Text

# A link that lacks its https:// is let through, since delivery has advice for just that.
_LOCATION = re.compile(r"https?://.*|(docs|sheets)\.google\.com/.*|.*\.xls[xm]", re.IGNORECASE)


class Location(Text):
    """The link of a Google Sheet, or the path of an xlsx file."""

    def __init__(self) -> None:
        super().__init__()
        self.wanted = "a link that starts with https://, or the name of a file that ends in .xlsx"

    def read(self, text: str, roster: Roster) -> str:
        if not _LOCATION.fullmatch(text):
            raise self.unreadable("That is neither a link nor a workbook. ")
        return super().read(text, roster)


def with_link_targets(grid: Grid, columns: Collection[int], below: int) -> Grid:
    """The grid with each smart chip or titled link in these columns, below a row, replaced by its URL."""
    rows = dict(grid.rows)
    for (number, column), url in grid.links.items():
        shown = rows[number].get(column)
        # A link outlasts typing over its text, so a URL that is shown is the newer of the two.
        if column in columns and number > below and isinstance(shown, str) and "://" not in shown:
            rows[number] = rows[number] | {column: url}
    return replace(grid, rows=rows)
