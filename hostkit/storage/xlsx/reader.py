"""The cells of one worksheet.

openpyxl's parser is driven row by row. Its `load_workbook` would parse every shared string and style first,
and in one pass can give neither merged cells nor whether a blank is a formula that was never calculated.
"""

import re
from io import BytesIO
from typing import Any
from warnings import catch_warnings, simplefilter
from xml.etree.ElementTree import Element

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900
from openpyxl.worksheet._reader import WorkSheetParser

from hostkit.grid import Broken, Found, Grid
from hostkit.storage.merged import spread_merged
from hostkit.storage.xlsx.markup import MAIN
from hostkit.storage.xlsx.package import Package

_IN = f"{{{MAIN}}}"
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_LONGEST_TEXT = 50_000
_STEP = 1_000_000
_EMPTY_CELL = re.compile(rb"<c r=[^<>]*+(?:(?<=/)>|></c>)")
_EMPTY_ROW = re.compile(rb"<row r=[^<>]*+(?:(?<=/)>|></row>)")
_UNCALCULATED = Broken("a formula with no saved result (open the workbook and save it to get one)")


class Reader:
    def __init__(self, package: Package, main: str, workbook: Element) -> None:
        self._package = package
        strings, styles = (package.related(main, kind) for kind in ("sharedStrings", "styles"))
        self._strings = _Strings(package.tree(strings) if strings and strings in package else Element(""))
        self._dates = _date_styles(package.tree(styles)) if styles else set()
        properties = workbook.find(f"{_IN}workbookPr")
        from_1904 = properties is not None and properties.get("date1904") in ("1", "true")
        self._epoch = CALENDAR_MAC_1904 if from_1904 else CALENDAR_WINDOWS_1900

    def grid(self, name: str, part: str) -> Grid:
        xml = self._package.data(part)
        sheet = self._package.parse(_without_empty(xml) if len(xml) > _STEP else xml)
        strings: Any = self._strings
        parser = WorkSheetParser(BytesIO(), strings, data_only=True, epoch=self._epoch, date_formats=self._dates)
        grid = Grid(name)
        with catch_warnings():
            # openpyxl warns of a date out of range, and gives an error cell, which is reported like any other.
            simplefilter("ignore")
            for row in sheet.iterfind(f"{_IN}sheetData/{_IN}row"):
                _read_row(parser, row, grid)
        for merged in sheet.iterfind(f"{_IN}mergeCells/*"):
            left, top, right, bottom = (bound or 1 for bound in range_boundaries(merged.attrib["ref"]))
            self._package.spend((right - left + 1) * (bottom - top + 1))
            spread_merged(grid, range(top, bottom + 1), range(left, right + 1))
        grid.rows = dict(sorted(grid.rows.items()))
        return grid


class _Strings:
    """The shared strings, each put together only when a cell that is read asks for it."""

    def __init__(self, table: Element) -> None:
        self._table = table
        self._texts: dict[int, str] = {}

    def __getitem__(self, index: int) -> str:
        if index not in self._texts:
            self._texts[index] = _text(self._table[index])
        return self._texts[index]


def _read_row(parser: Any, row: Element, grid: Grid) -> None:
    inline = [_take_inline_text(cell) for cell in row]
    number, cells = parser.parse_row(row)
    found = {}
    for element, text, cell in zip(row, inline, cells, strict=True):
        is_formula = element.find(f"{_IN}f") is not None
        if is_formula:
            grid.reserved.add((number, cell["column"]))
        if (value := _value(text or cell["value"], cell["data_type"], is_formula)) is not None:
            found[cell["column"]] = value
    if found:
        grid.rows[number] = found


def _date_styles(styles: Element) -> set[int]:
    """The cell styles that show a number as a date or a time."""
    codes = {str(id): code for id, code in BUILTIN_FORMATS.items()}
    codes |= {each.attrib["numFmtId"]: each.attrib["formatCode"] for each in styles.iterfind(f"{_IN}numFmts/*")}
    dates = {id for id, code in codes.items() if is_date_format(code)}
    return {index for index, xf in enumerate(styles.iterfind(f"{_IN}cellXfs/*")) if xf.get("numFmtId") in dates}


def _without_empty(xml: bytes) -> bytes:
    """Formatting a column to the last row can leave a million empty cells. They go in steps, to spare memory."""
    pieces, start = [], 0
    while start < len(xml):
        end = xml.find(b"<row ", start + _STEP)
        end = min(len(xml) if end < 0 else end, start + 2 * _STEP)
        pieces.append(_EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", xml[start:end])))
        start = end
    return b"".join(pieces)


def _text(item: Element) -> str:
    """Plain text, or the runs of rich text. Phonetic guides are left out."""
    runs = (child if child.tag == f"{_IN}t" else child.find(f"{_IN}t") for child in item if child.tag != f"{_IN}rPh")
    text = "".join(run.text or "" for run in runs if run is not None)[:_LONGEST_TEXT]
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)


def _take_inline_text(cell: Element) -> str:
    """openpyxl builds an object for each inline string, which would be most of the time spent reading."""
    if (item := cell.find(f"{_IN}is")) is None:
        return ""
    cell.remove(item)
    return _text(item)


def _value(value: Found | None, data_type: str, is_formula: bool) -> Found | None:
    if data_type == "e":
        return Broken(f"the error {value}")
    if value is None:
        return _UNCALCULATED if is_formula and data_type != "str" else None
    return None if value == "" else value
