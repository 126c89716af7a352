"""BBCode, in the tags that most forums share."""

import re

from hostkit.exports.document import document
from hostkit.exports.frames import Data
from hostkit.exports.marks import COLOURS, Mark
from hostkit.kit import Table


def render(data: Data) -> str:
    title, status, sections = document(data)
    parts = [f"[b]{_escaped(title)}[/b]\n{_escaped(status)}"]
    for name, table, notes in sections:
        parts.append("\n".join((f"[b]{name}[/b]", _table(table), *(f"[i]{_escaped(note)}[/i]" for note in notes))))
    return "\n\n".join(parts)


def _table(table: Table) -> str:
    # Some forums have tables but no [th].
    header = [f"[b]{_escaped(text)}[/b]" for text in table.header]
    rows = ("".join(f"[td]{cell}[/td]" for cell in row) for row in (header, *(map(_cell, row) for row in table.rows)))
    return "\n".join(("[table]", *(f"[tr]{row}[/tr]" for row in rows), "[/table]"))


def _cell(value: str | int) -> str:
    if not isinstance(value, Mark):
        return _escaped(str(value))
    text = value if value is Mark.SAFE else f"[b]{value}[/b]"
    return f"[color=#{COLOURS[value].forum}]{text}[/color]"


def _escaped(text: str) -> str:
    """Forums share no escape, but in all of them an invisible space breaks a tag or a ping."""
    return re.sub(r"[\[<@]", "\\g<0>\N{ZERO WIDTH SPACE}", text)
