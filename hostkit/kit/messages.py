"""What a message is made of. It is structure, not markup: each medium escapes it in its own way."""

from collections.abc import Iterable
from dataclasses import dataclass

from hostkit.kit.sketches import Mark


class Figure(str):
    """A number as it should be shown, such as `$12.50`. In a table it lines up, and is stored, as a number."""


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True, init=False)
class Bullets:
    items: tuple[str, ...]

    def __init__(self, items: Iterable[str]) -> None:
        object.__setattr__(self, "items", tuple(items))


@dataclass(frozen=True, init=False)
class Table:
    header: tuple[str, ...]
    rows: tuple[tuple[str | int, ...], ...]

    def __init__(self, header: Iterable[str], rows: Iterable[Iterable[str | int]]) -> None:
        object.__setattr__(self, "header", tuple(header))
        object.__setattr__(self, "rows", tuple(tuple(map(_as_cell, row)) for row in rows))


def _as_cell(value: object) -> str | int:
    """Every medium takes a cell for text or a whole number, so anything else, such as True, becomes text."""
    return value if isinstance(value, (str, int)) and not isinstance(value, bool) else str(value)


@dataclass(frozen=True)
class When:
    """A sentence that ends with a time, kept apart so that a medium can show it in each reader's zone."""

    lead: str
    shown: str
    timestamp: int


@dataclass(frozen=True)
class Sketch:
    """A drawing of what the message's words say, and of nothing more. Media without pictures skip it.

    It takes its title from the heading before it, and is drawn in place of all the tables after it.
    """

    marks: tuple[Mark, ...]
    """From back to front."""
    caption: str = ""


Block = str | Heading | Bullets | Table | When | Sketch
"""A plain string is a paragraph."""
