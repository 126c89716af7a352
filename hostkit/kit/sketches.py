"""The marks that a sketch is made of. They lie on a grid of whole numbers, counted from the top left."""

from typing import Literal, NamedTuple

WIDTH, HEIGHT = 200, 100

Tone = Literal["strong", "plain", "faint"]
"""How much a mark matters. The colours are the picture's to choose."""


class Shape(NamedTuple):
    """A line through points, given as x, y, x, y. One that ends where it began is filled."""

    tone: Tone
    path: tuple[int, ...]


class Label(NamedTuple):
    """Lines of text, centred in an area and fitted to it. The first is a title, in bold."""

    tone: Tone
    area: tuple[int, int, int, int]
    """Left, top, width and height."""
    text: str


class Box(NamedTuple):
    """A label on a filled panel."""

    tone: Tone
    area: tuple[int, int, int, int]
    text: str


Mark = Shape | Label | Box
