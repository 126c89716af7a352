"""Messages as plain text."""

from collections.abc import Iterable

from hostkit.grid import width
from hostkit.kit.messages import Block, Bullets, Figure, Heading, Sketch, Table, When


def plain_text(blocks: Iterable[Block]) -> str:
    return "\n\n".join(text for block in blocks if (text := _block(block)))


def number_columns(table: Table) -> list[bool]:
    """Which columns hold only numbers, and so line up on the right."""
    return [
        all(isinstance(cell, int | Figure) or cell == "" for cell in column)
        for _, *column in zip(table.header, *table.rows, strict=True)
    ]


def column_widths(table: Table) -> list[int]:
    return [max(map(width, map(str, column))) for column in zip(table.header, *table.rows, strict=True)]


def aligned(table: Table, gap: int = 2) -> list[str]:
    """The header, a rule and the rows, as lines for a fixed-width font."""
    widths = column_widths(table)
    layout = list(zip(widths, number_columns(table), strict=True))

    def line(row: Iterable[str | int]) -> str:
        cells = (
            (str.rjust if right else str.ljust)(text, size + len(text) - width(text))
            for text, (size, right) in zip(map(str, row), layout, strict=True)
        )
        return (" " * gap).join(cells).rstrip()

    return [line(table.header), line("-" * size for size in widths), *map(line, table.rows)]


def _block(block: Block) -> str:
    match block:
        case Heading(text):
            return f"== {text} =="
        case Bullets():
            return "\n".join(f"- {item}" for item in block.items)
        case Table():
            return "\n".join(aligned(block))
        case When(lead, shown):
            return f"{lead} {shown}."
        case Sketch():
            return ""
    return block
