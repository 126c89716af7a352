"""Drawing a sketch."""

from hostkit.kit import sketches
from hostkit.kit.messages import Sketch
from hostkit.kit.sketches import Box, Label, Shape
from hostkit.pictures.canvas import INK, MARGIN, MUTED, NOTE, PANEL, PAPER, ROOM, RULE, STRIPE, TOP, Canvas
from hostkit.pictures.lettering import Type

_UNIT = ROOM / sketches.WIDTH
_SIZES = range(36, 21, -2)
_PADDING = 8


def draw_sketch(title: str, sketch: Sketch, to: str | None) -> bytes:
    caption = NOTE.wrap(sketch.caption, ROOM)
    bottom = TOP + round(max(map(_bottom, sketch.marks), default=0) * _UNIT) + 12
    caption_height = len(caption) * NOTE.line_height
    canvas = Canvas(title, to, bottom + caption_height + 16)
    for mark in sketch.marks:
        if isinstance(mark, Shape):
            _shape(canvas, mark)
        else:
            _words(canvas, mark)
    canvas.lines(MARGIN, bottom + caption_height / 2, caption, NOTE, MUTED)
    return canvas.png()


def _bottom(mark: sketches.Mark) -> int:
    return max(mark.path[1::2]) if isinstance(mark, Shape) else mark.area[1] + mark.area[3]


def _point(x: int, y: int) -> tuple[float, float]:
    return MARGIN + x * _UNIT, TOP + y * _UNIT


def _shape(canvas: Canvas, shape: Shape) -> None:
    points = list(map(_point, shape.path[::2], shape.path[1::2]))
    colour = {"strong": canvas.accent, "plain": MUTED, "faint": RULE}[shape.tone]
    canvas.path(points, colour, PANEL if points[0] == points[-1] else None)


def _words(canvas: Canvas, mark: Label | Box) -> None:
    (x, y), width, height = _point(*mark.area[:2]), mark.area[2] * _UNIT, mark.area[3] * _UNIT
    colour = {"strong": canvas.accent, "plain": INK, "faint": MUTED}[mark.tone]
    if isinstance(mark, Box):
        canvas.panel(x, y, width, height, {"strong": canvas.accent, "plain": PANEL, "faint": STRIPE}[mark.tone], 14)
        colour = PAPER if mark.tone == "strong" else colour
        x, y, width, height = x + _PADDING, y + _PADDING / 2, width - 2 * _PADDING, height - _PADDING
    lines = _fitted(mark.text, width, height)
    y += (height - _height(lines)) / 2
    for line, type in lines:
        canvas.text(x + width / 2, y + type.line_height / 2, line, type, colour, "m")
        y += type.line_height


def _fitted(text: str, width: float, height: float) -> list[tuple[str, Type]]:
    """The largest type that fits. What the smallest legible type cannot hold is left to the message's words."""
    title, *rest = text.split("\n")
    for size in _SIZES:
        parts = [(title, Type(size, bold=True)), *((each, Type(max(size - 6, _SIZES[-1]))) for each in rest)]
        lines = [(line, type) for part, type in parts for line in type.wrap(part, width)]
        if _height(lines) <= height and parts[0][1].width(title) <= width:
            return lines
    while _height(lines) > height and len(lines) > 2:
        lines[-2:] = [("\u2026 see the message", lines[-1][1])]
    return lines


def _height(lines: list[tuple[str, Type]]) -> int:
    return sum(type.line_height for _, type in lines)
