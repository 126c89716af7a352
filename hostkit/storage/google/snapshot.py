"""A sheet as one request reads it, and its cells as `Grid`s."""

import re
from collections.abc import Iterator
from datetime import timedelta, timezone, tzinfo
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
    f"sheets(properties(sheetId,title,gridProperties(rowCount,columnCount)),merges,{_MARKS},"
    "data(rowData(values(userEnteredValue,effectiveValue,effectiveFormat(numberFormat(type))))))"
)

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


class Tab:
    """Google leaves out every field that is zero or empty, hence all the defaults."""

    def __init__(self, sheet: Json) -> None:
        self._sheet = sheet
        properties = sheet["properties"]
        size = properties.get("gridProperties", {})
        self.id: int = properties.get("sheetId", 0)
        self.name: str = properties["title"]
        self.row_count: int = size.get("rowCount", 0)
        self.column_count: int = size.get("columnCount", 0)
        self.marks: dict[str, str] = {
            mark["metadataKey"]: mark.get("metadataValue", "") for mark in sheet.get("developerMetadata", ())
        }

    def typed(self) -> dict[Spot, Json]:
        """What was put into each cell. Unlike a formula's result, it changes only when someone edits it."""
        return {spot: cell["userEnteredValue"] for spot, cell in self._cells() if "userEnteredValue" in cell}

    def grid(self) -> Grid:
        grid = Grid(self.name)
        for (row, column), cell in self._cells():
            value, typed = _value(cell), cell.get("userEnteredValue", {})
            # A value that nobody typed has spilled from an array formula, unless it is a box never ticked.
            if "formulaValue" in typed or (not typed and value is not None and value is not False):
                grid.reserved.add((row, column))
            if value is not None:
                grid.rows.setdefault(row, {})[column] = value
        merges = [(_span(merge, "Row"), _span(merge, "Column")) for merge in self._sheet.get("merges", ())]
        if sum(len(rows) * len(columns) for rows, columns in merges) > _MOST_MERGED_CELLS:
            raise too_large(f'The tab "{self.name}"', f"over {_MOST_MERGED_CELLS:,} of its cells are merged")
        for rows, columns in merges:
            spread_merged(grid, rows, columns)
        return grid

    def _cells(self) -> Iterator[tuple[Spot, Json]]:
        for data in self._sheet.get("data", ()):
            for number, row in enumerate(data.get("rowData", ()), 1):
                for column, cell in enumerate(row.get("values", ()), 1):
                    if "effectiveValue" in cell or "userEnteredValue" in cell:
                        yield (number, column), cell


class Snapshot:
    def __init__(self, spreadsheet: Json) -> None:
        self.tabs = [Tab(sheet) for sheet in spreadsheet["sheets"]]
        self.marks: list[Json] = spreadsheet.get("developerMetadata", [])
        self.time_zone = _zone(spreadsheet.get("properties", {}).get("timeZone", ""))

    def find(self, name: str) -> Tab | None:
        """Two tabs may not differ only in case, so one that the host has respelled is still the same tab."""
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
    shown_as = cell.get("effectiveFormat", {}).get("numberFormat", {}).get("type")
    if "numberValue" in result and shown_as in ("DATE", "TIME", "DATE_TIME"):
        try:
            found = from_excel(result["numberValue"])
        except (OverflowError, ValueError):
            return Broken(f"the error {_ERRORS['VALUE']}")
    return None if found == "" else found


def _zone(name: str) -> tzinfo | None:
    if offset := re.fullmatch(r"GMT([+-])(\d\d?):(\d\d)", name):
        return timezone(int(f"{offset[1]}1") * timedelta(hours=int(offset[2]), minutes=int(offset[3])))
    try:
        return ZoneInfo(name)
    except (KeyError, OSError, ValueError):
        return None
