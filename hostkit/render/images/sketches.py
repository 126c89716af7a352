"""Drawing a sketch."""

from collections.abc import Iterator

from hostkit.kit import sketches
from hostkit.kit.messages import Sketch, Table
from hostkit.kit.sketches import Box, Label, Mark, Shape
from hostkit.render.images.canvas import INK, MARGIN, MUTED, NOTE, PANEL, PAPER, ROOM, RULE, STRIPE, TOP, Canvas
from hostkit.render.images.lettering import TextStyle
from hostkit.render.images.tables import draw_table

_UNIT = ROOM / sketches.WIDTH
_SIZES = range(36, 21, -2)
_PADDING = 12

_Lines = list[tuple[str, TextStyle]]


def draw_sketch(title: str, sketch: Sketch, to: str | None, part: str) -> Iterator[bytes]:
    """Words that cannot be both legible and in their place follow in a table."""
    caption = NOTE.wrap(sketch.caption, ROOM)
    bottom = TOP + round(max(map(_bottom, sketch.marks), default=0) * _UNIT) + 12
    caption_height = len(caption) * NOTE.line_height
    canvas = Canvas(title, to, bottom + caption_height + 16, part)
    crowded = []
    for mark in sketch.marks:
        if isinstance(mark, Shape):
            _shape(canvas, mark)
            continue
        lines = _fitted(mark)
        if lines is None:
            first, _, rest = mark.text.partition("\n")
            crowded.append((first, rest))
            lines = _fitted(mark._replace(text=f"{first}\nSee the next picture")) or [("\u2026", NOTE)]
        _words(canvas, mark, lines)
    canvas.lines(MARGIN, bottom + caption_height / 2, caption, NOTE, MUTED)
    yield canvas.png()
    if crowded:
        yield from draw_table(title, Table(("", ""), crowded), to, before=[], after=[])


def _bottom(mark: Mark) -> int:
    return max(mark.path[1::2]) if isinstance(mark, Shape) else mark.area[1] + mark.area[3]


def _point(x: int, y: int) -> tuple[float, float]:
    return MARGIN + x * _UNIT, TOP + y * _UNIT


def _size(mark: Label | Box) -> tuple[float, float]:
    return mark.area[2] * _UNIT, mark.area[3] * _UNIT


def _shape(canvas: Canvas, shape: Shape) -> None:
    points = list(map(_point, shape.path[::2], shape.path[1::2]))
    colour = {"strong": canvas.accent, "plain": MUTED, "faint": RULE}[shape.tone]
    canvas.path(points, colour, PANEL if points[0] == points[-1] else None)


def _words(canvas: Canvas, mark: Label | Box, lines: _Lines) -> None:
    (x, y), (width, height) = _point(*mark.area[:2]), _size(mark)
    colour = {"strong": canvas.accent, "plain": INK, "faint": MUTED}[mark.tone]
    if isinstance(mark, Box):
        canvas.panel(x, y, width, height, {"strong": canvas.accent, "plain": PANEL, "faint": STRIPE}[mark.tone], 14)
        colour = PAPER if mark.tone == "strong" else colour
    y += (height - _height(lines)) / 2
    for line, type in lines:
        canvas.text(x + width / 2, y + type.line_height / 2, line, type, colour, "m")
        y += type.line_height


def _fitted(mark: Label | Box) -> _Lines | None:
    """The mark's text in the largest type that fits, if any does. Only the smallest may break a word or the title."""
    width, height = _size(mark)
    if isinstance(mark, Box):
        width, height = width - 2 * _PADDING, height - _PADDING
    title, *rest = mark.text.split("\n")
    for size in _SIZES:
        bold, plain = TextStyle(size, bold=True), TextStyle(max(size - 6, _SIZES[-1]))
        widest = max([bold.width(title), *(plain.width(word) for each in rest for word in each.split())])
        lines = [(line, bold) for line in bold.wrap(title, width)]
        lines += [(line, plain) for each in rest for line in plain.wrap(each, width)]
        if _height(lines) <= height and (widest <= width or size == _SIZES[-1]):
            return lines
    return None


def _height(lines: _Lines) -> int:
    return sum(type.line_height for _, type in lines)
