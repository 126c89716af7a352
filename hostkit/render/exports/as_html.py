"""One web page that needs nothing else: no scripts, fonts or pictures."""

from collections.abc import Iterable, Iterator
from html import escape
from importlib.resources import files

from hostkit.kit import Block, Bullets, Heading, Table
from hostkit.render.exports.document import Section, document
from hostkit.render.exports.frames import Data
from hostkit.render.exports.marks import COLOURS, Mark
from hostkit.render.exports.recap import Chapter, Recap
from hostkit.render.text.plain import number_columns, plain_text


def render(data: Data) -> str:
    title, status, sections = document(data)
    return _page(title, status, (line for section in sections for line in _section(section)), "page.css")


def render_recap(recap: Recap) -> str:
    chapters = {chapter.title.lower().replace(" ", "-"): chapter for chapter in recap.chapters}
    links = "".join(f'<a href="#{id}">{chapter.title}</a>' for id, chapter in chapters.items())
    lines = (line for id, chapter in chapters.items() for line in _chapter(id, chapter))
    summary = f"{recap.summary} What is set in red was secret at the time."
    return _page(recap.title, summary, (f"<nav>{links}</nav>", *lines), "page.css", "recap.css")


def _page(title: str, subtitle: str, body: Iterable[str], *style_sheets: str) -> str:
    return "\n".join(
        (
            "<!doctype html>",
            '<html lang="en">',
            '<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{escape(title)}</title>",
            f"<style>\n{_style(style_sheets)}</style>",
            "<main>",
            f"<header><h1>{escape(title)}</h1><p>{escape(subtitle)}</p></header>",
            *body,
            "</main>",
            "</html>",
        )
    )


def _style(style_sheets: Iterable[str]) -> str:
    marks = (
        f".{mark.name.lower()} {{ --fill: #{each.fill}; --ink: #{each.ink}; }}\n" for mark, each in COLOURS.items()
    )
    return "".join((*marks, *((files(__package__) / name).read_text(encoding="utf-8") for name in style_sheets)))


def _section(section: Section) -> Iterator[str]:
    name, table, notes = section
    yield f'<section id="{name.lower()}">'
    yield f"<h2>{name}</h2>"
    yield from _blocks([table, *notes])
    yield "</section>"


def _chapter(id: str, chapter: Chapter) -> Iterator[str]:
    yield f'<section id="{id}">'
    yield f"<h2>{chapter.title}</h2>"
    yield from _blocks(chapter.public)
    for title, blocks, is_long in chapter.secrets:
        yield f"<details{'' if is_long else ' open'}><summary>{escape(title)}</summary>"
        yield from _blocks(blocks)
        yield "</details>"
    yield "</section>"


def _blocks(blocks: Iterable[Block]) -> Iterator[str]:
    for block in blocks:
        if isinstance(block, Heading):
            yield f"<h3>{escape(block.text)}</h3>"
        elif isinstance(block, Bullets):
            yield f"<ul>{''.join(f'<li>{escape(item)}</li>' for item in block.items)}</ul>"
        elif isinstance(block, Table):
            yield from _table(block)
        elif text := plain_text([block]):
            yield f"<p>{escape(text)}</p>"


def _table(table: Table) -> Iterator[str]:
    classes = [' class="number"' if right else "" for right in number_columns(table)]
    header = (f'<th scope="col"{kind}>{escape(text)}</th>' for text, kind in zip(table.header, classes, strict=True))
    yield '<div class="scroll" tabindex="0"><table>'
    yield f"<thead><tr>{''.join(header)}</tr></thead>"
    for row in table.rows:
        yield f"<tr>{''.join(f'<td{kind}>{_cell(value)}</td>' for value, kind in zip(row, classes, strict=True))}</tr>"
    yield "</table></div>"


def _cell(value: str | int) -> str:
    return f'<span class="mark {value.name.lower()}">{value}</span>' if isinstance(value, Mark) else escape(str(value))
