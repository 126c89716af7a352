"""The cells of one worksheet.

openpyxl's parser is driven row by row. Its `load_workbook` would parse every shared string and style first,
and in one pass can give neither merged cells nor whether a blank is a formula that was never calculated.
"""

import re
from collections.abc import Sequence
from io import BytesIO
from typing import Any
from warnings import catch_warnings, simplefilter
from xml.etree.ElementTree import Element

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900
from openpyxl.worksheet._reader import WorkSheetParser

from hostkit.books.xlsx.markup import MAIN
from hostkit.books.xlsx.package import MAX_ELEMENTS, TooLarge, parse
from hostkit.sheets import Broken, Found, Grid

_IN = f"{{{MAIN}}}"
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
# Formatting a column down to the last row can leave a million of each.
_EMPTY_CELL = re.compile(rb"<c r=[^<>]*+(?:(?<=/)>|></c>)")
_EMPTY_ROW = re.compile(rb"<row r=[^<>]*+(?:(?<=/)>|></row>)")
_UNCALCULATED = Broken("a formula with no saved result (open the workbook and save it to get one)")


def read_grid(name: str, xml: bytes, strings: Sequence[Element], dates: set[int], from_1904: bool) -> Grid:
    if len(xml) > 1_000_000:
        xml = _without(_EMPTY_ROW, _without(_EMPTY_CELL, xml))
    sheet = parse(xml)
    epoch = CALENDAR_MAC_1904 if from_1904 else CALENDAR_WINDOWS_1900
    parser: Any = WorkSheetParser(BytesIO(), _Strings(strings), data_only=True, epoch=epoch, date_formats=dates)
    grid = Grid(name)
    with catch_warnings():
        # openpyxl warns of a date out of range, and gives an error cell, which is reported like any other.
        simplefilter("ignore")
        for row in sheet.iterfind(f"{_IN}sheetData/{_IN}row"):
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
    _spread_merged(grid, sheet)
    grid.rows = dict(sorted(grid.rows.items()))
    return grid


def date_styles(styles: Element) -> set[int]:
    """The cell styles that show a number as a date or a time."""
    codes = {str(id): code for id, code in BUILTIN_FORMATS.items()}
    codes |= {each.attrib["numFmtId"]: each.attrib["formatCode"] for each in styles.iterfind(f"{_IN}numFmts/*")}
    dates = {id for id, code in codes.items() if is_date_format(code)}
    return {index for index, xf in enumerate(styles.iterfind(f"{_IN}cellXfs/*")) if xf.get("numFmtId") in dates}


class _Strings:
    """The shared strings, each put together only when a cell that is read asks for it."""

    def __init__(self, items: Sequence[Element]) -> None:
        self._items = items

    def __getitem__(self, index: int) -> str:
        return _text(self._items[index])


def _without(pattern: re.Pattern[bytes], xml: bytes) -> bytes:
    """Like `sub`, but in steps, since `sub` holds every piece between two matches at once."""
    step = 1_000_000
    pieces, start = [], 0
    while start < len(xml):
        end = xml.find(b"<row ", start + step)
        end = len(xml) if end < 0 else end
        pieces.append(pattern.sub(b"", xml[start:end]))
        start = end
    return b"".join(pieces)


def _text(item: Element) -> str:
    """Plain text, or the runs of rich text. Phonetic guides are left out."""
    runs = (child if child.tag == f"{_IN}t" else child.find(f"{_IN}t") for child in item if child.tag != f"{_IN}rPh")
    return "".join(run.text or "" for run in runs if run is not None)


def _take_inline_text(cell: Element) -> str:
    """openpyxl builds an object for each inline string, which would be most of the time spent reading."""
    if (item := cell.find(f"{_IN}is")) is None:
        return ""
    cell.remove(item)
    return _text(item)


def _value(value: Any, data_type: str, is_formula: bool) -> Found | None:
    if data_type == "e":
        return Broken(f"the error {value}")
    if value is None:
        return _UNCALCULATED if is_formula and data_type != "str" else None
    if isinstance(value, str):
        return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), value) or None
    found: Found = value
    return found


def _spread_merged(grid: Grid, sheet: Element) -> None:
    """A merged cell stands for each row that it covers, as when one Round is merged down several rows."""
    budget = MAX_ELEMENTS
    for merged in sheet.iterfind(f"{_IN}mergeCells/*"):
        left, top, right, bottom = (bound or 1 for bound in range_boundaries(merged.attrib["ref"]))
        budget -= (right - left + 1) * (bottom - top + 1)
        if budget < 0:
            raise TooLarge("it has too many merged cells")
        value = grid.rows.get(top, {}).get(left)
        for row in range(top, bottom + 1):
            grid.reserved.update((row, column) for column in range(left, right + 1))
            # LibreOffice can keep what was in the covered cells, though nobody sees it.
            for column in range(left + (row == top), right + 1):
                grid.rows.get(row, {}).pop(column, None)
            if value is not None and grid.rows.get(row):
                grid.rows[row][left] = value
