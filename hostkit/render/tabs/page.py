"""Laying messages out in cells: prose across the page, and tables as real cells."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from hostkit.grid import TALLEST_ROW, Cell, Sheet, Style, line_count, width
from hostkit.kit.messages import Block, Bullets, Figure, Heading, Table, When
from hostkit.render.tabs import look
from hostkit.render.text.plain import number_columns, plain_text

_PAGE_WIDTH = 100
_NARROWEST_COLUMN, _USUAL_COLUMN, _WIDEST_COLUMN = 6, 15, 26
# A row can be only 409 points high, which this much text fills.
_LONGEST_PARAGRAPH = 2000
_FOLDED = Style(colour=look.ASIDE.colour, fill="EBEDF0", align="left", wrap=True, ruled=True)
_ONE_LINE = 14
_FIGURE = re.compile(r"([$]?)(-?[0-9]+(?:\.([0-9]+))?)")


class _Grid(NamedTuple):
    """A table's cells, and how wide each of its columns would like to be."""

    rows: list[list[Cell]]
    sizes: list[int]


class _Links(NamedTuple):
    cells: list[Cell]


class Page:
    """A tab that reads from top to bottom, under a frozen banner."""

    def __init__(self, name: str, theme: look.Theme, banner: str, way_back: Cell | None = look.TO_HOST) -> None:
        self._name, self._theme, self._way_back = name, theme, way_back
        self._parts: list[Cell | _Grid | _Links | None] = [Cell(banner, theme.banner)]
        """A lone cell runs across the page, and None is a gap."""

    def across(self, text: str, style: Style = look.BODY) -> None:
        paragraphs = wrap(text, _LONGEST_PARAGRAPH) if len(text) > _LONGEST_PARAGRAPH else [text]
        self._parts += [Cell(paragraph, style) for paragraph in paragraphs]

    def folded(self, text: str) -> None:
        """Text that is for copying rather than reading: whole in one cell, which is only a line high."""
        self._parts.append(Cell(text, _FOLDED))

    def gap(self) -> None:
        if self._parts[-1]:
            self._parts.append(None)

    def band(self, text: str) -> None:
        self.gap()
        self.across(text, self._theme.band)

    def links(self, tabs: Iterable[str], theme: look.Theme) -> None:
        self._parts.append(_Links([Cell(name, theme.link, link=name) for name in tabs]))

    def add(self, blocks: Iterable[Block]) -> None:
        for block in blocks:
            match block:
                case Heading(text):
                    self.gap()
                    self.across(text, self._theme.heading)
                case Bullets():
                    for item in block.items:
                        self.across(f"\u2022 {item}")
                case Table():
                    self.table(block)
                    self.gap()
                case When() | str():
                    self.across(plain_text([block]))

    def table(self, table: Table, style_of: Callable[[str, str], Style | None] | None = None) -> None:
        """Add a table. `style_of` takes a cell's header and text, and may give it a style of its own."""
        styles = self._theme.table_header, self._theme.number_header
        header = [Cell(text, styles[right]) for text, right in zip(table.header, number_columns(table), strict=True)]
        sizes = [_width_for(max(map(str, column), key=width)) for column in zip(table.header, *table.rows, strict=True)]
        rows = [[_table_cell(value) for value in row] for row in table.rows]
        if style_of:
            for row in rows:
                for index, (title, cell) in enumerate(zip(table.header, row, strict=True)):
                    row[index] = cell._replace(style=style_of(title, str(cell.value)) or cell.style)
        self._parts.append(_Grid([header, *rows], sizes))

    def sheet(self, frozen_rows: int = 1) -> Sheet:
        widths = self._widths()
        page = widths[: _columns_for(_PAGE_WIDTH, widths)]
        rows = [row for part in self._parts for row in _rows(part, page, widths)]
        heights = {number: row_height(row, widths) for number, row in enumerate(rows, 1)}
        if self._way_back:
            rows[0].append(self._way_back)
        return Sheet(
            self._name, self._theme.dark, rows, widths, heights, frozen_rows=frozen_rows, gridlines=False, signed=True
        )

    def _widths(self) -> list[int]:
        """Columns fit their tables. Long text in a table's last column runs on to the right instead."""
        widths: list[int] = []
        for part in self._parts:
            if isinstance(part, _Grid):
                *sizes, last = part.sizes
                widths += [_NARROWEST_COLUMN] * (len(part.sizes) - len(widths))
                for index, size in enumerate([*sizes, min(last, _USUAL_COLUMN) if last > _WIDEST_COLUMN else last]):
                    widths[index] = max(widths[index], min(size, _WIDEST_COLUMN))
        while sum(widths) < _PAGE_WIDTH:
            widths.append(_USUAL_COLUMN)
        return [*widths, _USUAL_COLUMN]


def row_height(row: Sequence[Cell], widths: Sequence[float]) -> float:
    """The height in points that a row's text needs. No spreadsheet program fits a merged cell by itself."""
    height, column = (17 if row else 8), 0
    for value, style, span, *_ in row:
        if style is _FOLDED:
            return _ONE_LINE
        if style.wrap and isinstance(value, str) and value:
            scale = style.size / 11 * (1.05 if style.bold else 1)
            room = (sum(widths[column : column + span]) - 1) / scale
            if len(value) * 2 > room or "\n" in value or style.size > 11:
                height = max(height, line_count(value, room) * (style.size + 4) + 2)
        column += span
    return min(height, TALLEST_ROW)


def _rows(part: Cell | _Grid | _Links | None, page: Sequence[int], widths: Sequence[int]) -> Iterable[list[Cell]]:
    """A part as rows of cells. `page` has the widths of the columns that prose runs across."""
    if isinstance(part, Cell):
        return [[Cell(part.value, part.style, len(page))]]
    if isinstance(part, _Links):
        return _flow(part.cells, page)
    if part is None:
        return [[]]
    last = len(part.sizes) - 1
    span = _columns_for(min(part.sizes[last], max(sum(page[last:]), _WIDEST_COLUMN)), widths[last:])
    return ([*row[:-1], row[-1]._replace(span=span)] for row in part.rows) if span > 1 else part.rows


def _flow(cells: list[Cell], page: Sequence[int]) -> Iterator[list[Cell]]:
    """Fill rows from left to right, giving each cell as many columns as its text needs."""
    row: list[Cell] = []
    start = 0
    for cell in cells:
        size = _width_for(str(cell.value))
        if row and sum(page[start:]) < size:
            yield row
            row, start = [], 0
        row.append(cell._replace(span=_columns_for(size, page[start:])))
        start += row[-1].span
    yield row


def _columns_for(size: int, widths: Sequence[int]) -> int:
    """How many of these columns it takes to hold so many characters, or all of them."""
    return next((count for count, total in enumerate(accumulate(widths), 1) if total >= size), len(widths))


def _width_for(text: str) -> int:
    """How wide a column must be to hold this text on one line."""
    return ceil(width(text) * 1.05) + 3


@lru_cache(maxsize=4096, typed=True)
def _table_cell(value: str | int) -> Cell:
    """A figure such as `$12.50` becomes a number, in a format that shows it the same way."""
    if isinstance(value, Figure) and (figure := _FIGURE.fullmatch(value)):
        return Cell(float(figure[2]), _figure_style(figure[1], len(figure[3] or "")))
    return Cell(value, look.TABLE_NUMBER if isinstance(value, int) else look.TABLE_TEXT)


@cache
def _figure_style(sign: str, decimals: int) -> Style:
    digits = "0." + "0" * decimals if decimals else "0"
    return look.TABLE_NUMBER._replace(number_format=f'"{sign}"{digits}' if sign else digits)
