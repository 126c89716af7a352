"""One web page that needs nothing else: no scripts, fonts or pictures."""

from collections.abc import Iterator
from html import escape
from importlib.resources import files

from hostkit.render.exports.document import Section, document
from hostkit.render.exports.frames import Data
from hostkit.render.exports.marks import COLOURS, Mark
from hostkit.render.text.plain import number_columns


def render(data: Data) -> str:
    title, status, sections = document(data)
    return "\n".join(
        (
            "<!doctype html>",
            '<html lang="en">',
            '<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{escape(title)}</title>",
            f"<style>\n{_style()}</style>",
            "<main>",
            f"<header><h1>{escape(title)}</h1><p>{escape(status)}</p></header>",
            *(line for section in sections for line in _section(section)),
            "</main>",
            "</html>",
        )
    )


def _style() -> str:
    marks = (
        f".{mark.name.lower()} {{ --fill: #{each.fill}; --ink: #{each.ink}; }}\n" for mark, each in COLOURS.items()
    )
    return "".join(marks) + (files(__package__) / "page.css").read_text(encoding="utf-8")


def _section(section: Section) -> Iterator[str]:
    name, table, notes = section
    classes = [' class="number"' if right else "" for right in number_columns(table)]
    header = (f'<th scope="col"{kind}>{escape(text)}</th>' for text, kind in zip(table.header, classes, strict=True))
    yield f'<section id="{name.lower()}">'
    yield f"<h2>{name}</h2>"
    yield '<div class="scroll" tabindex="0"><table>'
    yield f"<thead><tr>{''.join(header)}</tr></thead>"
    for row in table.rows:
        yield f"<tr>{''.join(f'<td{kind}>{_cell(value)}</td>' for value, kind in zip(row, classes, strict=True))}</tr>"
    yield "</table></div>"
    yield from (f"<p>{escape(note)}</p>" for note in notes)
    yield "</section>"


def _cell(value: str | int) -> str:
    return f'<span class="mark {value.name.lower()}">{value}</span>' if isinstance(value, Mark) else escape(str(value))
