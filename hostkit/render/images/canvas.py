"""The card that every picture is drawn on: its size, its colours and its title."""

from collections.abc import Sequence
from io import BytesIO
from typing import Literal

from PIL import Image, ImageDraw

from hostkit.render.images.lettering import TextStyle, drawable

# Twice the size of a preview in Discord, which shrinks anything taller.
WIDTH, HEIGHT = 1100, 700
MARGIN = 28
ROOM = WIDTH - 2 * MARGIN
TOP = 84
"""Where the title ends."""
NOTE = TextStyle(26)

PAPER, STRIPE, PANEL, RULE = "#161B26", "#202736", "#33405A", "#566482"
INK, MUTED = "#F4F6FA", "#AEB8CC"
_PUBLIC, _PRIVATE = "#F5C451", "#FF8FA3"

# Pillow's shapes have jagged edges, so all is drawn larger and then reduced.
_SCALE = 2

Align = Literal["l", "m", "r"]


class Canvas:
    def __init__(self, title: str, to: str | None, height: int, part: str = "") -> None:
        self.accent = _PRIVATE if to else _PUBLIC
        self._image = Image.new("RGB", (WIDTH * _SCALE, height * _SCALE), PAPER)
        self._draw = ImageDraw.Draw(self._image)
        self.panel(0, 0, WIDTH, 6, self.accent, radius=0)
        right = float(WIDTH - MARGIN)
        if to:
            tag, type = f"Private: {to}", TextStyle(24, bold=True)
            width = min(type.width(tag) + 30, ROOM * 0.4)
            self.panel(right - width, 20, width, 52, self.accent)
            self._fitted(tag, right - width + 14, width - 28, (24, 22), PAPER)
            right -= width + 16
        if part:
            self.text(right, 46, part, NOTE, MUTED, "r")
            right -= NOTE.width(part) + 16
        self._fitted(title, MARGIN, right - MARGIN, (42, 36, 30, 26), INK)

    def text(self, x: float, middle: float, text: str, type: TextStyle, colour: str = INK, align: Align = "l") -> None:
        at = x * _SCALE, middle * _SCALE
        self._draw.text(at, drawable(text), colour, type.font(_SCALE), anchor=f"{align}m")

    def lines(
        self, x: float, middle: float, lines: Sequence[str], type: TextStyle, colour: str = INK, align: Align = "l"
    ) -> None:
        for index, line in enumerate(lines):
            self.text(x, middle + (index - (len(lines) - 1) / 2) * type.line_height, line, type, colour, align)

    def panel(self, x: float, y: float, width: float, height: float, colour: str, radius: int = 10) -> None:
        corners = [round(each * _SCALE) for each in (x, y, x + width, y + height)]
        self._draw.rounded_rectangle(corners, radius * _SCALE, colour)

    def path(self, points: Sequence[tuple[float, float]], colour: str, fill: str | None = None) -> None:
        scaled = [(x * _SCALE, y * _SCALE) for x, y in points]
        if fill:
            self._draw.polygon(scaled, fill)
            scaled.append(scaled[1])  # Round the last corner too.
        self._draw.line(scaled, colour, 4 * _SCALE, joint="curve")

    def png(self) -> bytes:
        file = BytesIO()
        self._image.reduce(_SCALE).save(file, "PNG")
        return file.getvalue()

    def _fitted(self, text: str, x: float, room: float, sizes: Sequence[int], colour: str) -> None:
        """Part of the title row: on one line at the largest size that fits, or else on two."""
        type = TextStyle(
            next((size for size in sizes if TextStyle(size, True).width(text) <= room), sizes[-1]), bold=True
        )
        lines = type.wrap(text, room)
        self.lines(x, 46, lines if len(lines) < 3 else [lines[0], f"{lines[1][:-2]}\u2026"], type, colour)
