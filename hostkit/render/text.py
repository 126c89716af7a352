"""Messages as plain text."""

from collections.abc import Iterable
from unicodedata import category, east_asian_width

from hostkit.kit.messages import Block, Bullets, Figure, Heading, Sketch, Table, When


def plain_text(blocks: Iterable[Block]) -> str:
    return "\n\n".join(text for block in blocks if (text := _block(block)))


def width(text: str) -> int:
    """How many columns of a fixed-width font the text takes."""
    if text.isascii():
        return len(text)
    return sum(1 + (east_asian_width(char) in "WF") for char in text if category(char) not in ("Mn", "Me", "Cf"))


def number_columns(table: Table) -> list[bool]:
    """Which columns hold only numbers, and so line up on the right."""
    return [
        all(isinstance(cell, int | Figure) or cell == "" for cell in column)
        for _, *column in zip(table.header, *table.rows, strict=True)
    ]


def _block(block: Block) -> str:
    match block:
        case Heading(text):
            return f"== {text} =="
        case Bullets():
            return "\n".join(f"- {item}" for item in block.items)
        case Table():
            return _table(block)
        case When(lead, shown):
            return f"{lead} {shown}."
        case Sketch():
            return ""
    return block


def _table(table: Table) -> str:
    rows = [list(map(str, row)) for row in (table.header, *table.rows)]
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * size for size in widths])
    layout = list(zip(widths, number_columns(table), strict=True))

    def padded(text: str, size: int, right: bool) -> str:
        gap = " " * (size - width(text))
        return gap + text if right else text + gap

    return "\n".join(
        "  ".join(padded(text, *how) for text, how in zip(row, layout, strict=True)).rstrip() for row in rows
    )
