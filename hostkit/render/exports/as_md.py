"""Markdown, with pipe tables that also line up as plain text."""

import html
import re
from collections.abc import Iterator

from hostkit.grid import width
from hostkit.kit import Table
from hostkit.render.exports.document import document
from hostkit.render.exports.frames import Data
from hostkit.render.exports.marks import COLOURS, Mark
from hostkit.render.text.plain import number_columns

# A colon may open an emoji or a link, and a dollar sign a formula, but not as they are used in prose and prices.
_MARKUP = re.compile(r"[\\`*_\[\]|~#^]|:(?=\S)|\$(?!\d)|(?<=www)\.")


def render(data: Data) -> str:
    title, status, sections = document(data)
    parts = [f"# {_escaped(title)}", _escaped(status)]
    for name, table, notes in sections:
        parts += [f"## {name}", "\n".join(_lines(table)), *map(_escaped, notes)]
    return "\n\n".join(parts)


def _lines(table: Table) -> Iterator[str]:
    header, *rows = ([_cell(value) for value in row] for row in (table.header, *table.rows))
    sizes = [max(3, *map(width, column)) for column in zip(header, *rows, strict=True)]
    layout = list(zip(sizes, number_columns(table), strict=True))
    rule = ["-" * (size - 1) + (":" if right else "-") for size, right in layout]
    for row in (header, rule, *rows):
        yield f"| {' | '.join(_padded(text, *how) for text, how in zip(row, layout, strict=True))} |"


def _padded(text: str, size: int, right: bool) -> str:
    gap = " " * (size - width(text))
    return gap + text if right else text + gap


def _cell(value: str | int) -> str:
    return f"{COLOURS[value].emoji} {value}" if isinstance(value, Mark) else _escaped(str(value))


def _escaped(text: str) -> str:
    """Text with its markup and its pings made harmless.

    No escape stops a ping everywhere, but an invisible space does.
    """
    return html.escape(_MARKUP.sub(r"\\\g<0>", text), quote=False).replace("@", "@\N{ZERO WIDTH SPACE}")
