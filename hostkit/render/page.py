"""Laying messages out in cells: prose across the page, and tables as real cells."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from hostkit.kit.messages import Block, Bullets, Figure, Heading, Table, When
from hostkit.render import look
from hostkit.render.text import number_columns, plain_text, width
from hostkit.sheets import Cell, Sheet, Style

_PAGE_WIDTH = 100
_WIDEST_COLUMN = 26
_LINK_WIDTH = 15
# A row can be only 409 points high, which this much text fills.
_LONGEST_PARAGRAPH = 2000
_FIGURE = re.compile(r"([$]?)(-?[0-9]+(?:\.([0-9]+))?)")


class _Across(NamedTuple):
    """One cell that runs across the page."""

    cell: Cell


class _Links(NamedTuple):
    cells: list[Cell]


class Page:
    """A tab that reads from top to bottom, under a frozen banner."""

    def __init__(self, name: str, theme: look.Theme, banner: str) -> None:
        self._name, self._theme = name, theme
        self._rows: list[_Across | _Links | list[Cell]] = []
        self.across(banner, theme.banner)

    def across(self, text: str, style: Style = look.BODY) -> None:
        for part in wrap(text, _LONGEST_PARAGRAPH) if len(text) > _LONGEST_PARAGRAPH else (text,):
            self._rows.append(_Across(Cell(part, style)))

    def gap(self) -> None:
        if self._rows[-1]:
            self._rows.append([])

    def band(self, text: str) -> None:
        self.gap()
        self.across(text, self._theme.band)

    def links(self, tabs: Iterable[tuple[str, look.Theme]]) -> None:
        self._rows.append(_Links([Cell(name, theme.link, link=name) for name, theme in tabs]))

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

    def table(self, table: Table) -> None:
        left = self._theme.table_header
        styles = [left._replace(align="right") if right else left for right in number_columns(table)]
        self._rows.append([Cell(text, style) for text, style in zip(table.header, styles, strict=True)])
        self._rows += ([_table_cell(value) for value in row] for row in table.rows)

    def sheet(self, frozen_rows: int = 1) -> Sheet:
        widths = self._widths()
        across = next(n for n in range(1, len(widths) + 1) if sum(widths[:n]) >= _PAGE_WIDTH)
        sheet = Sheet(self._name, self._theme.dark, [], widths, frozen_rows=frozen_rows, gridlines=False, signed=True)
        for row in self._rows:
            if isinstance(row, _Across):
                sheet.rows.append([row.cell._replace(span=across)])
            elif isinstance(row, _Links):
                sheet.rows += _flow(row.cells, widths[:across])
            elif row and len(row) < across and _size(row[-1]) > widths[len(row) - 1]:
                sheet.rows.append([*row[:-1], row[-1]._replace(span=across - len(row) + 1)])
            else:
                sheet.rows.append(row)
        sheet.heights = {number: row_height(row, widths) for number, row in enumerate(sheet.rows, 1)}
        return sheet

    def _widths(self) -> list[int]:
        """Columns fit their tables. Long text in a table's last column runs on to the right instead."""
        widths: list[int] = []
        for row in self._rows:
            if isinstance(row, list):
                widths += [6] * (len(row) - len(widths))
                for index, cell in enumerate(row):
                    size = _size(cell)
                    if size <= _WIDEST_COLUMN or index < len(row) - 1:
                        widths[index] = max(widths[index], min(size, _WIDEST_COLUMN))
        # Whatever the tables take, running text has at least this much more.
        widths.append(_LINK_WIDTH)
        while sum(widths) < _PAGE_WIDTH:
            widths.append(_LINK_WIDTH)
        return widths


def row_height(row: Sequence[Cell], widths: Sequence[float]) -> float:
    """LibreOffice clips a wrapped cell unless its row is given a height, and no program fits a merged one."""
    height, column = (15.0 if row else 8.0), 0
    for cell in row:
        if cell.style.wrap and isinstance(cell.value, str):
            scale = cell.style.size / 11 * (1.06 if cell.style.bold else 1)
            room = sum(widths[column : column + cell.span]) - 1
            lines = sum(ceil(width(line) * scale / room) or 1 for line in cell.value.split("\n"))
            height = max(height, lines * (cell.style.size + 4) + 2)
        column += cell.span
    return min(height, 409)


def _size(cell: Cell) -> int:
    return ceil(width(str(cell.value)) * 1.06) + (2 if cell.style.number_format == "General" else 4)


def _table_cell(value: str | int) -> Cell:
    if isinstance(value, Figure) and (figure := _FIGURE.fullmatch(value)):
        return Cell(float(figure[2]), _figure_style(figure[1], len(figure[3] or "")))
    return Cell(value, look.TABLE_NUMBER if isinstance(value, int) else look.TABLE_TEXT)


@cache
def _figure_style(sign: str, decimals: int) -> Style:
    digits = "0." + "0" * decimals if decimals else "0"
    return look.TABLE_NUMBER._replace(number_format=f'"{sign}"{digits}' if sign else digits)


def _flow(cells: list[Cell], widths: Sequence[int]) -> list[list[Cell]]:
    """Fill rows from left to right, giving each cell as many columns as its text needs."""
    rows: list[list[Cell]] = [[]]
    start = 0
    for cell in cells:
        if rows[-1] and sum(widths[start:]) < _size(cell):
            rows.append([])
            start = 0
        span = next(
            (n for n in range(1, len(widths) - start) if sum(widths[start : start + n]) >= _size(cell)),
            len(widths) - start,
        )
        rows[-1].append(cell._replace(span=span))
        start += span
    return rows
