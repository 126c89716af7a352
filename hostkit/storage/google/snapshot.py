"""A sheet as one request reads it, and its cells as `Grid`s."""

import re
from collections.abc import Iterator
from datetime import datetime, time, timedelta, timezone, tzinfo
from functools import cached_property
from itertools import pairwise
from typing import Any
from zoneinfo import ZoneInfo

from openpyxl.utils.datetime import from_excel

from hostkit.grid import Broken, Found, Grid, Spot
from hostkit.storage.files import too_large
from hostkit.storage.google.service import Json
from hostkit.storage.merged import spread_merged

_MARKS = "developerMetadata(metadataId,metadataKey,metadataValue)"
FIELDS = (
    f"properties(timeZone),{_MARKS},"
    f"sheets(properties(sheetId,title,gridProperties(rowCount,columnCount)),merges,tables(tableId),{_MARKS},"
    "data(rowData(values(userEnteredValue,effectiveValue,effectiveFormat(numberFormat),"
    # The effective format would include conditional strikethrough, with which hosts show what is void or done.
    "userEnteredFormat(textFormat(strikethrough)),textFormatRuns(startIndex,format(strikethrough)),"
    "hyperlink,chipRuns(chip(richLinkProperties(uri)))))))"
)

_GOOGLE_FILE = re.compile(r"https?://(?:docs|drive)\.google\.com/")
_MOST_MERGED_CELLS = 1_000_000
_ERRORS = {
    "DIVIDE_BY_ZERO": "#DIV/0!",
    "N_A": "#N/A",
    "NAME": "#NAME?",
    "NULL_VALUE": "#NULL!",
    "NUM": "#NUM!",
    "REF": "#REF!",
    "VALUE": "#VALUE!",
}


class TabSnapshot:
    """One tab of the reply. Google leaves out every field that is zero or empty, hence all the defaults."""

    def __init__(self, sheet: Json) -> None:
        self._sheet = sheet
        properties = sheet["properties"]
        size = properties.get("gridProperties", {})
        self.id: int = properties.get("sheetId", 0)
        self.name: str = properties["title"]
        self.row_count: int = size.get("rowCount", 0)
        self.column_count: int = size.get("columnCount", 0)
        self.has_table = bool(sheet.get("tables"))
        self.marks: dict[str, str] = {
            mark["metadataKey"]: mark.get("metadataValue", "") for mark in sheet.get("developerMetadata", ())
        }

    def typed(self) -> dict[Spot, Json]:
        """What was put into each cell. Unlike a formula's result, it changes only when someone edits it."""
        return {spot: cell["userEnteredValue"] for spot, cell in self._filled.items() if "userEnteredValue" in cell}

    def formulas(self) -> dict[Spot, str]:
        """As `Book.formulas` gives them."""
        typed = self.typed()
        spilled = {spot: "" for spot, cell in self._filled.items() if spot not in typed and _value(cell) is not False}
        return spilled | {spot: each["formulaValue"] for spot, each in typed.items() if "formulaValue" in each}

    def struck_formats(self) -> set[Spot]:
        """The cells, blank ones too, whose own format is strikethrough."""
        return {spot for spot, cell in self._cells() if _is_struck(cell)}

    def grid(self) -> Grid:
        grid = Grid(self.name)
        for (row, column), cell in self._filled.items():
            value, typed = _value(cell), cell.get("userEnteredValue", {})
            # A value that nobody typed has spilled from an array formula, unless it is a box never ticked.
            if "formulaValue" in typed or (not typed and value is not None and value is not False):
                grid.reserved.add((row, column))
            if value is not None:
                grid.rows.setdefault(row, {})[column] = value
                grid.note_strikethrough((row, column), _runs(cell, value))
                if link := _link(cell):
                    grid.links[row, column] = link
        merges = [(_span(merge, "Row"), _span(merge, "Column")) for merge in self._sheet.get("merges", ())]
        if sum(len(rows) * len(columns) for rows, columns in merges) > _MOST_MERGED_CELLS:
            raise too_large(f'The tab "{self.name}"', f"over {_MOST_MERGED_CELLS:,} of its cells are merged")
        for rows, columns in merges:
            spread_merged(grid, rows, columns)
        return grid

    def edits(self) -> tuple[object, ...]:
        """All that a person can change and hostkit reads: typing, strikethrough, links and merges."""
        typed = ((spot, cell) for spot, cell in self._filled.items() if "userEnteredValue" in cell)
        looks = {spot: (_is_struck(cell), cell.get("textFormatRuns"), _link(cell)) for spot, cell in typed}
        return self.typed(), looks, self._sheet.get("merges")

    @cached_property
    def _filled(self) -> dict[Spot, Json]:
        return {spot: cell for spot, cell in self._cells() if "effectiveValue" in cell or "userEnteredValue" in cell}

    def _cells(self) -> Iterator[tuple[Spot, Json]]:
        for data in self._sheet.get("data", ()):
            for number, row in enumerate(data.get("rowData", ()), 1):
                for column, cell in enumerate(row.get("values", ()), 1):
                    yield (number, column), cell


class Snapshot:
    """The whole reply: the tabs, the hidden marks and the time zone."""

    def __init__(self, spreadsheet: Json) -> None:
        self.tabs = [TabSnapshot(sheet) for sheet in spreadsheet["sheets"]]
        self.marks: list[Json] = spreadsheet.get("developerMetadata", [])
        self.time_zone = _zone(spreadsheet.get("properties", {}).get("timeZone", ""))

    def find(self, name: str) -> TabSnapshot | None:
        """The tab of this name in any case, since no two tabs may differ only in that."""
        return next((tab for tab in self.tabs if tab.name.casefold() == name.casefold()), None)


def _span(area: Json, dimension: str) -> range:
    return range(area.get(f"start{dimension}Index", 0) + 1, area[f"end{dimension}Index"] + 1)


def _value(cell: Json) -> Found | None:
    result: dict[str, Any] = cell.get("effectiveValue", {})
    if error := result.get("errorValue"):
        if error.get("type") == "LOADING":
            return Broken("a formula that is still loading")
        return Broken(f"the error {_ERRORS.get(error.get('type'), '#ERROR!')}")
    found: Found | None = next(iter(result.values()), None)
    shown_as = cell.get("effectiveFormat", {}).get("numberFormat", {})
    if "numberValue" in result and shown_as.get("type") in ("DATE", "TIME", "DATE_TIME"):
        try:
            found = from_excel(result["numberValue"])
        except (OverflowError, ValueError):
            return Broken(f"the error {_ERRORS['VALUE']}")
        shows_hour = shown_as["type"] != "DATE" or "h" in re.sub('".*?"', "", shown_as.get("pattern", "")).lower()
        if isinstance(found, datetime) and found.time() == time.min and not shows_hour:
            return found.date()
    return None if found == "" else found


def _is_struck(cell: Json) -> bool:
    return bool(cell.get("userEnteredFormat", {}).get("textFormat", {}).get("strikethrough"))


def _runs(cell: Json, value: Found) -> list[tuple[str, bool]]:
    """Each run of a cell's text, and whether it is struck. A run that does not say follows the cell."""
    whole = _is_struck(cell)
    if "textFormatRuns" not in cell:
        return [(str(value), True)] if whole else []
    # Google counts UTF-16 units, of two bytes each.
    units = str(value).encode("utf-16-le", errors="replace")
    runs: list[Json] = [{}, *cell["textFormatRuns"]]
    bounds = pairwise([*(2 * run.get("startIndex", 0) for run in runs), len(units)])
    return [
        (units[start:end].decode("utf-16-le", errors="ignore"), run.get("format", {}).get("strikethrough", whole))
        for run, (start, end) in zip(runs, bounds, strict=True)
    ]


def _link(cell: Json) -> str | None:
    """Where a cell's one link to a Google file leads, be it a smart chip or a titled link."""
    if "chipRuns" not in cell and "hyperlink" not in cell:
        return None
    chips = (run.get("chip", {}).get("richLinkProperties", {}).get("uri", "") for run in cell.get("chipRuns", ()))
    links = set(filter(_GOOGLE_FILE.match, chips)) or set(filter(_GOOGLE_FILE.match, [cell.get("hyperlink", "")]))
    return links.pop() if len(links) == 1 else None


def _zone(name: str) -> tzinfo | None:
    if offset := re.fullmatch(r"GMT([+-])(\d\d?):(\d\d)", name):
        return timezone(int(f"{offset[1]}1") * timedelta(hours=int(offset[2]), minutes=int(offset[3])))
    try:
        return ZoneInfo(name)
    except (KeyError, OSError, ValueError):
        return None
