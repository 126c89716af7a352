"""Measuring and wrapping text, in the one typeface that hostkit ships."""

import re
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple
from unicodedata import category, normalize

from anyascii import anyascii
from PIL import ImageFont

_NO_SUCH_CHARACTER = "\uffff"
_SHORT_ITEM = 20


class TextStyle(NamedTuple):
    size: int
    """In pixels, of which a preview shows half."""
    bold: bool = False

    @property
    def line_height(self) -> int:
        return round(self.size * 1.2)

    def font(self, scale: int = 1) -> ImageFont.FreeTypeFont:
        return _font(self.size * scale, self.bold)

    def width(self, text: str) -> float:
        return self.font().getlength(drawable(text))

    def wrap(self, text: str, room: float) -> list[str]:
        """Break text into lines that fit. Nothing is ever cut off, since two long names may differ only at the end."""
        lines: list[str] = []
        for word in self._pieces(drawable(text), room):
            if lines and self.width(joined := f"{lines[-1]} {word}") <= room:
                lines[-1] = joined
                continue
            while len(word) > 1 and self.width(word) > room:
                fits = next((n for n in range(len(word) - 1, 1, -1) if self.width(word[:n]) <= room), 1)
                lines.append(word[:fits])
                word = word[fits:]
            lines.append(word)
        return lines

    def _pieces(self, text: str, room: float) -> list[str]:
        """What to keep together: the items of a list where they are short, such as `2 Purple,`, or else words."""
        items = re.split("(?<=,) ", text)
        whole = (len(item) <= _SHORT_ITEM and self.width(item) <= room for item in items)
        return [p for item, keep in zip(items, whole, strict=True) for p in ([item] if keep else item.split()) if p]


def drawable(text: str) -> str:
    """The text on one line, with whatever the font lacks spelled in Latin letters."""
    return "".join(map(_drawable, normalize("NFC", text)))


@cache
def _drawable(char: str) -> str:
    if category(char) in ("Cc", "Cf"):
        return " " if char.isspace() else ""
    if _glyph(char) != _glyph(_NO_SUCH_CHARACTER):
        return char
    return anyascii(char) or ("" if category(char)[0] in "LM" else f"U+{ord(char):X}")


def _glyph(char: str) -> tuple[float, bytes]:
    font = TextStyle(24).font()
    return font.getlength(char), bytes(font.getmask(char))


@cache
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    file = files(__package__) / "fonts" / f"Roboto-{'Bold' if bold else 'Regular'}.ttf"
    # The other layout engine is there only on some machines.
    return ImageFont.truetype(BytesIO(file.read_bytes()), size, layout_engine=ImageFont.Layout.BASIC)
