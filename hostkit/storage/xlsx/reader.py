"""The cells of one worksheet.

openpyxl's parser is driven row by row. Its `load_workbook` would parse every shared string and style first,
and in one pass can give neither merged cells nor whether a blank is a formula that was never calculated.
"""

import re
from collections.abc import Mapping
from datetime import datetime, time
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from itertools import pairwise
from threading import Lock
from typing import Any, NamedTuple
from warnings import catch_warnings, simplefilter
from xml.etree.ElementTree import Element, fromstring

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900
from openpyxl.worksheet._reader import WorkSheetParser

from hostkit.grid import Broken, Found, Grid
from hostkit.storage.merged import spread_merged
from hostkit.storage.xlsx.caches import XmlCache
from hostkit.storage.xlsx.markup import MAIN
from hostkit.storage.xlsx.package import Package
from hostkit.storage.xlsx.text import struck_styles, text_runs, unescape

_IN = f"{{{MAIN}}}"
_HUNDREDTH_ROW = re.compile(rb'<row r="\d+00"')
_DIMENSION = re.compile(rb'<dimension ref="[\w:]*"\s*/>')
_LONGEST_TEXT = 50_000
_BYTES_PER_MERGED_CELL = 20
_LOCAL_DATE_FORMATS = (*range(27, 37), *range(50, 59), *range(71, 82))
"""The built-in formats of Chinese, Japanese, Korean and Thai dates and times, which openpyxl does not list."""
_UNCALCULATED = Broken("a formula with no saved result (open the workbook and save it to get one)")


class _Parsed(NamedTuple):
    grid: Grid
    merged_cells: int


_parsed: XmlCache[_Parsed] = XmlCache()
_warning_filters = Lock()
"""Two threads in `catch_warnings` at once could leave the process's warnings switched off."""


class Reader:
    """Reads worksheets, with the shared strings, the styles and the calendar of their workbook."""

    def __init__(self, package: Package, main: str, workbook: Element) -> None:
        self._package = package
        parts = [package.related(main, kind) for kind in ("sharedStrings", "styles")]
        strings, styles = (package.tree(part) if part and part in package else Element("") for part in parts)
        self._strings, self._date_formats = _SharedStrings(strings), _date_formats(styles)
        self.struck_styles = struck_styles(styles)
        self._has_strikethrough = bool(self.struck_styles) or _has_struck_runs(strings)
        properties = workbook.find(f"{_IN}workbookPr")
        from_1904 = properties is not None and properties.get("date1904") in ("1", "true")
        self._epoch = CALENDAR_MAC_1904 if from_1904 else CALENDAR_WINDOWS_1900
        strings_hash = sha256(package.data(parts[0])).digest() if parts[0] and len(strings) else None
        self._context = strings_hash, tuple(self._date_formats.items()), self.struck_styles, from_1904
        """All that a worksheet's cells depend on, outside its own XML."""

    def grid(self, name: str, part: str, rows: int | None = None) -> Grid:
        """The cells of the worksheet in this part, or of its first `rows` rows. Other runs share the grid."""
        parsed = self._recall_or_parse(name, part, self._package.xml(part, rows))
        self._package.count_merged(part, parsed.merged_cells)
        return parsed.grid

    def _recall_or_parse(self, name: str, part: str, xml: bytes) -> _Parsed:
        key = name, sha256(xml).digest(), self._context
        if (parsed := _parsed.get(key)) is None:
            parsed = self._parse(name, part, xml)
            _parsed.put(key, parsed, len(xml) + _BYTES_PER_MERGED_CELL * parsed.merged_cells)
        return parsed

    def _parse(self, name: str, part: str, xml: bytes) -> _Parsed:
        ends, blocks = _split_into_blocks(xml)
        sheet = fromstring(ends)
        seeks_strikethrough = self._has_strikethrough or _has_struck_runs(sheet)
        strings: Any = self._strings
        dates = set(self._date_formats)
        parser = WorkSheetParser(BytesIO(), strings, data_only=True, epoch=self._epoch, date_formats=dates)
        grid = Grid(name)
        with _warning_filters, catch_warnings():
            # openpyxl warns of a date out of range, and gives an error cell, which is reported like any other.
            simplefilter("ignore")
            for row in sheet.iterfind(f"{_IN}sheetData/{_IN}row"):
                self._read_row(parser, row, grid, seeks_strikethrough)
        for block in blocks:
            cells = self._recall_or_parse(name, part, block).grid
            grid.rows |= {number: dict(row) for number, row in cells.rows.items()}
            grid.reserved |= cells.reserved
            grid.struck |= cells.struck
        covered = 0
        for merged in sheet.iterfind(f"{_IN}mergeCells/*"):
            left, top, right, bottom = (bound or 1 for bound in range_boundaries(merged.attrib["ref"]))
            covered += (right - left + 1) * (bottom - top + 1)
            self._package.count_merged(part, covered)
            spread_merged(grid, range(top, bottom + 1), range(left, right + 1))
        grid.rows = dict(sorted(grid.rows.items()))
        return _Parsed(grid, covered)

    def _read_row(self, parser: Any, row: Element, grid: Grid, seeks_strikethrough: bool) -> None:
        strings = [_take_inline_string(element) for element in row]
        number, cells = parser.parse_row(row)
        found = {}
        for element, string, cell in zip(row, strings, cells, strict=True):
            is_formula = element.find(f"{_IN}f") is not None
            if is_formula:
                grid.reserved.add((number, cell["column"]))
            stored = cell["value"] if string is None else _text(string)
            if string is None and element.get("t") == "str" and stored:
                stored = unescape(stored)
            if isinstance(stored, datetime) and stored.time() == time() and not self._shows_hour(cell["style_id"]):
                stored = stored.date()
            if (value := _value(stored, cell["data_type"], is_formula)) is not None:
                found[cell["column"]] = value
                if seeks_strikethrough:
                    grid.note_strikethrough((number, cell["column"]), self._runs(element, string, value))
        if found:
            grid.rows[number] = found

    def _shows_hour(self, style: int) -> bool:
        """Whether a style's date format has an hour, outside its quoted text and its locale."""
        return "h" in re.sub(r'"[^"]*"|\[[^]]*]|\\.', "", self._date_formats.get(style, "h")).lower()

    def _runs(self, cell: Element, string: Element | None, value: Found) -> list[tuple[str, bool]]:
        """Each run of a filled cell's text, and whether it is struck. A number is one run."""
        is_struck = int(cell.get("s") or 0) in self.struck_styles
        if cell.get("t") == "s":
            string = self._strings.items[int(cell.findtext(f"{_IN}v", ""))]
        return [(str(value), is_struck)] if string is None else text_runs(string, is_struck)


class _SharedStrings:
    """The shared strings, each put together only when a cell that is read asks for it."""

    def __init__(self, items: Element) -> None:
        self.items = items
        self._texts: dict[int, str] = {}

    def __getitem__(self, index: int) -> str:
        if index not in self._texts:
            self._texts[index] = _text(self.items[index])
        return self._texts[index]


def _split_into_blocks(xml: bytes) -> tuple[bytes, list[bytes]]:
    """A worksheet without its middle rows, and those as worksheets of a hundred rows each.

    A long tab mostly grows at its end, so its blocks have usually been parsed before.
    """
    cuts = [found.start() for found in _HUNDREDTH_ROW.finditer(xml)]
    head, opening, _ = xml.partition(b"<sheetData>")
    if len(cuts) < 2 or not opening:
        return xml, []
    # The tab's size changes with every new row, and would make each block look new.
    head = _DIMENSION.sub(b"", head)
    blocks = [head + opening + xml[start:end] + b"</sheetData></worksheet>" for start, end in pairwise(cuts)]
    return xml[: cuts[0]] + xml[cuts[-1] :], blocks


@lru_cache(maxsize=16)
def _date_formats(styles: Element) -> Mapping[int, str]:
    """The format code of each cell style that shows a number as a date or a time. A local format's is empty."""
    codes = {str(id): code for id, code in BUILTIN_FORMATS.items()}
    codes |= {each.attrib["numFmtId"]: each.attrib["formatCode"] for each in styles.iterfind(f"{_IN}numFmts/*")}
    dates = {id for id, code in codes.items() if is_date_format(code)}
    dates |= set(map(str, _LOCAL_DATE_FORMATS)) - codes.keys()
    ids = (xf.get("numFmtId", "") for xf in styles.iterfind(f"{_IN}cellXfs/*"))
    return {index: codes.get(id, "") for index, id in enumerate(ids) if id in dates}


def _text(item: Element) -> str:
    """Plain text, or the runs of rich text. Phonetic guides are left out."""
    runs = (child if child.tag == f"{_IN}t" else child.find(f"{_IN}t") for child in item if child.tag != f"{_IN}rPh")
    return unescape("".join(run.text or "" for run in runs if run is not None)[:_LONGEST_TEXT])


def _take_inline_string(cell: Element) -> Element | None:
    """Remove a cell's inline string and return it. openpyxl would spend most of the time building its object."""
    if (item := cell.find(f"{_IN}is")) is not None:
        cell.remove(item)
    return item


def _has_struck_runs(root: Element) -> bool:
    return next(root.iter(f"{_IN}strike"), None) is not None


def _value(value: Found | None, data_type: str, is_formula: bool) -> Found | None:
    """What a cell holds: None for a blank, and `Broken` for an error or a formula that was never calculated."""
    if data_type == "e":
        return Broken(f"the error {value}")
    if value is None:
        return _UNCALCULATED if is_formula and data_type != "str" else None
    return None if value == "" else value
