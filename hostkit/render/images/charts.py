"""Drawing a chart: a row of coloured badges for each player, and a key to them."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from hostkit.render.images.canvas import HEIGHT, INK, MARGIN, MUTED, ROOM, STRIPE, TOP, WIDTH, Canvas
from hostkit.render.images.lettering import TextStyle
from hostkit.render.images.paging import paged

_SMALL, _STRONG = TextStyle(24), TextStyle(24, bold=True)
_MOST_COLUMNS = 13
_HEADER, _KEY_LINE, _FOOT = 34, 34, 24
_PLACE, _TOTAL, _MOST_PADDING = 62, 100, 20
_NARROWEST_BADGE, _WIDEST_BADGE, _KEY_BADGE = 40, 110, 44


class Badge(NamedTuple):
    sign: str
    """A letter or two, for those who cannot tell the colours apart."""
    meaning: str
    fill: str
    colour: str


class ChartRow(NamedTuple):
    place: str
    name: str
    badges: Sequence[Badge | None]
    total: str


class Chart(NamedTuple):
    title: str
    headers: tuple[str, Sequence[str], str]
    """Over the names, the badges and the totals."""
    rows: Sequence[ChartRow]
    key: Sequence[Badge]


def draw_chart(chart: Chart) -> Iterator[bytes]:
    key = _key_lines(chart.key)
    columns = paged([1] * len(chart.headers[1]), _MOST_COLUMNS)
    most = ROOM - _PLACE - _TOTAL - len(columns[0]) * _NARROWEST_BADGE - 32
    name_width = min(max(map(_STRONG.width, (chart.headers[0], *(row.name for row in chart.rows)))), most)
    heights = [len(_STRONG.wrap(row.name, name_width)) * _STRONG.line_height + 4 for row in chart.rows]
    room = HEIGHT - TOP - _HEADER - len(key) * _KEY_LINE - _FOOT
    pages = list(product(columns, paged(heights, room)))
    for number, (shown, indexes) in enumerate(pages, 1):
        spare = min((room - sum(heights[index] for index in indexes)) // len(indexes), _MOST_PADDING)
        rows = [(chart.rows[index], heights[index] + spare) for index in indexes]
        bottom = TOP + _HEADER + sum(height for _, height in rows)
        part = f"{number} of {len(pages)}" if len(pages) > 1 else ""
        canvas = Canvas(chart.title, None, bottom + len(key) * _KEY_LINE + _FOOT, part)
        _grid(canvas, chart, shown, rows, name_width)
        for index, line in enumerate(key):
            y = bottom + 12 + (index + 0.5) * _KEY_LINE
            for x, badge in line:
                _badge(canvas, badge, x, y, _KEY_BADGE, _KEY_LINE)
                canvas.text(x + _KEY_BADGE + 6, y, badge.meaning, _SMALL, MUTED)
        yield canvas.png()


def _key_lines(key: Sequence[Badge]) -> list[list[tuple[float, Badge]]]:
    lines: list[list[tuple[float, Badge]]] = []
    x = float(WIDTH)
    for badge in key:
        width = _KEY_BADGE + 6 + _SMALL.width(badge.meaning)
        if x + width > WIDTH - MARGIN:
            lines.append([])
            x = MARGIN
        lines[-1].append((x, badge))
        x += width + 22
    return lines


def _grid(canvas: Canvas, chart: Chart, columns: range, rows: list[tuple[ChartRow, int]], name_width: float) -> None:
    names, right = MARGIN + _PLACE + 8, WIDTH - MARGIN - 10
    left = names + name_width + 14
    width = min((right - _TOTAL - left) / len(columns), _WIDEST_BADGE)
    over_names, over_badges, over_totals = chart.headers
    y = TOP + _HEADER / 2 - 4
    canvas.text(left - 14, y, over_names, _STRONG, canvas.accent, "r")
    canvas.text(right, y, over_totals, _STRONG, canvas.accent, "r")
    for slot, column in enumerate(columns):
        canvas.text(left + (slot + 0.5) * width, y, over_badges[column], _STRONG, canvas.accent, "m")
    top = TOP + _HEADER
    for index, (row, height) in enumerate(rows):
        y, top = top + height / 2, top + height
        if index % 2 == 0:
            canvas.panel(MARGIN, y - height / 2, ROOM, height, STRIPE, radius=8)
        canvas.text(MARGIN + 10, y, row.place, _SMALL, MUTED)
        canvas.lines(names, y, _STRONG.wrap(row.name, name_width), _STRONG)
        canvas.text(right, y, row.total, _STRONG, INK, "r")
        for slot, column in enumerate(columns):
            if badge := row.badges[column]:
                _badge(canvas, badge, left + slot * width, y, width, height)


def _badge(canvas: Canvas, badge: Badge, x: float, middle: float, width: float, height: float) -> None:
    canvas.panel(x + 2, middle - height / 2 + 2, width - 4, height - 4, badge.fill, radius=6)
    canvas.text(x + width / 2, middle, badge.sign, _STRONG, badge.colour, "m")
