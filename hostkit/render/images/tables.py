"""Drawing a table. One that is too wide or too long is split over several pictures, and never shrunk to fit."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from hostkit.kit.messages import Table
from hostkit.render.exports.marks import Colour
from hostkit.render.images.canvas import HEIGHT, INK, MARGIN, MUTED, NOTE, ROOM, STRIPE, TOP, Align, Canvas
from hostkit.render.images.lettering import TextStyle
from hostkit.render.images.paging import paged
from hostkit.render.text.plain import number_columns

_SIZES = (36, 32, 28, 26)
_HEADER = TextStyle(24, bold=True)
_GAP, _WIDEST_GAP = 24, 240
_FOOT = 18
_LONGEST_PREAMBLE = 4
_TALLEST = HEIGHT - TOP - _FOOT
# A column of text is wrapped to make room, but to no less than this.
_NARROWEST_TEXT = 180
_NAMES, _PLACES = "Player", "Place"


class _Column(NamedTuple):
    header: str
    cells: list[str]
    type: TextStyle
    align: Align
    width: float


class _Page(NamedTuple):
    columns: list[_Column]
    rows: dict[int, int]
    """The height of each, by its index."""

    @property
    def height(self) -> int:
        return _header_height(self.columns) + sum(self.rows.values())


def draw_table(
    title: str,
    table: Table,
    to: str | None,
    *,
    before: list[str],
    after: list[str],
    badges: Mapping[str, Colour] | None = None,
) -> Iterator[bytes]:
    """The table as PNGs. The words before and after it are each shown whole, or left out if they do not fit.

    `badges` gives a colour to texts of the last column.
    """
    above, below = _notes(before), _notes(after)
    above = above if len(above) <= _LONGEST_PREAMBLE else []
    layouts = [_pages(table, size) for size in _SIZES]
    least = min(map(_cost, layouts))
    pages, above, below = next(
        (pages, *notes)
        for notes in ((above, below), ([], below), (above, []), ([], []))
        for pages in layouts
        if _cost(pages) == least and (not any(notes) or max(p.height for p in pages) + _height(*notes) <= _TALLEST)
    )
    for number, page in enumerate(pages, 1):
        height = TOP + page.height + _height(above, below) + _FOOT
        canvas = Canvas(title, to, height, f"{number} of {len(pages)}" if len(pages) > 1 else "")
        canvas.lines(MARGIN, TOP + _height(above) / 2 - 6, above, NOTE, MUTED)
        is_last = page.columns[-1].header == table.header[-1]
        _draw(canvas, page, TOP + _height(above), badges if badges and is_last else {})
        canvas.lines(MARGIN, height - _FOOT - _height(below) / 2 + 6, below, NOTE, MUTED)
        yield canvas.png()


def _cost(pages: list[_Page]) -> tuple[int, bool]:
    """How bad a layout is: its number of pictures, and then whether it breaks a word."""
    words = ((column, word) for page in pages for column in page.columns for word in " ".join(column.cells).split())
    return len(pages), any(column.type.width(word) > column.width for column, word in words)


def _notes(paragraphs: list[str]) -> list[str]:
    """Paragraphs run on, to save room, unless there are bullets among them."""
    listed = any(each.startswith("\u2022") for each in paragraphs)
    return [line for each in (paragraphs if listed else [" ".join(paragraphs)]) for line in NOTE.wrap(each, ROOM)]


def _height(*notes: list[str]) -> int:
    return sum(len(lines) * NOTE.line_height + 14 for lines in notes if lines)


def _pages(table: Table, size: int) -> list[_Page]:
    return [page for columns in _split_columns(_columns(table, size)) for page in _split_rows(columns, size)]


def _columns(table: Table, size: int) -> list[_Column]:
    columns = []
    for (header, *values), numbers in zip(
        zip(table.header, *table.rows, strict=True), number_columns(table), strict=True
    ):
        header, cells, type = str(header), list(map(str, values)), TextStyle(size, bold=header == _NAMES)
        width = max([*map(type.width, cells), *map(_HEADER.width, header.split())])
        columns.append(_Column(header, cells, type, "r" if numbers and header != _PLACES else "l", width))
    return columns


def _split_columns(columns: list[_Column]) -> Iterator[list[_Column]]:
    """Share the columns among pictures. Those that say whose row it is are in all of them."""
    keys = next((index for index, column in enumerate(columns[:2]) if column.header == _NAMES), 0) + 1
    group = columns[:keys]
    for column in columns[keys:]:
        if len(group) > keys and _width([*group, column], _NARROWEST_TEXT) > ROOM:
            yield _spread(group)
            group = columns[:keys]
        group.append(column)
    yield _spread(group)


def _width(columns: Sequence[_Column], cap: float) -> float:
    return sum(min(column.width, cap) + _GAP for column in columns)


def _spread(columns: list[_Column]) -> list[_Column]:
    """Narrow the widest columns until all fit, or else share out the room that is left, headers first."""
    cap = next(cap for cap in range(ROOM, 0, -4) if _width(columns, cap) <= ROOM)
    columns = [column._replace(width=min(column.width, cap)) for column in columns]
    roomy = [column._replace(width=max(column.width, _HEADER.width(column.header))) for column in columns]
    columns = roomy if _width(roomy, ROOM) <= ROOM else columns
    spare = (ROOM - _width(columns, ROOM)) / (sum(column.header != _PLACES for column in columns) or 1)
    spare = min(spare, _WIDEST_GAP)
    return [column._replace(width=column.width + spare * (column.header != _PLACES)) for column in columns]


def _split_rows(columns: list[_Column], size: int) -> Iterator[_Page]:
    lines = [[len(column.type.wrap(cell, column.width)) for cell in column.cells] for column in columns]
    heights = [max(1, *row) * TextStyle(size).line_height + size - 20 for row in zip(*lines, strict=True)]
    for page in paged(heights, _TALLEST - _header_height(columns)):
        yield _Page(columns, {index: heights[index] for index in page})


def _header_height(columns: Sequence[_Column]) -> int:
    return max(len(_HEADER.wrap(column.header, column.width)) for column in columns) * _HEADER.line_height + 12


def _draw(canvas: Canvas, page: _Page, top: int, badges: Mapping[str, Colour]) -> None:
    lefts = accumulate((column.width + _GAP for column in page.columns), initial=MARGIN + _GAP / 2)
    placed = [
        (left + column.width * (column.align == "r"), column) for left, column in zip(lefts, page.columns, strict=False)
    ]
    y = top + _header_height(page.columns)
    for x, column in placed:
        lines = _HEADER.wrap(column.header, column.width)
        canvas.lines(x, y - 8 - len(lines) * _HEADER.line_height / 2, lines, _HEADER, canvas.accent, column.align)
    for count, (index, height) in enumerate(page.rows.items()):
        if count % 2 == 0:
            canvas.panel(MARGIN, y, ROOM, height, STRIPE, radius=8)
        wins = any(column.header == _PLACES and column.cells[index] == "1" for column in page.columns)
        for x, column in placed:
            lines = column.type.wrap(column.cells[index], column.width)
            ink = canvas.accent if wins else INK
            if column is page.columns[-1] and (badge := badges.get(column.cells[index])):
                widest, ink = max(map(column.type.width, lines)), f"#{badge.ink}"
                canvas.panel(x - 10, y + 2, widest + 20, height - 4, f"#{badge.fill}", radius=8)
            canvas.lines(x, y + height / 2, lines, column.type, ink, column.align)
        y += height
