"""BBCode, in the tags that most forums share."""

from hostkit.render.exports.document import document
from hostkit.render.exports.frames import Data
from hostkit.render.exports.marks import COLOURS, Mark
from hostkit.render.text.bbcode import bbcode_table, escaped


def render(data: Data) -> str:
    title, status, sections = document(data)
    parts = [f"[b]{escaped(title)}[/b]\n{escaped(status)}"]
    for name, table, notes in sections:
        lines = f"[b]{name}[/b]", bbcode_table(table, _cell), *(f"[i]{escaped(note)}[/i]" for note in notes)
        parts.append("\n".join(lines))
    return "\n\n".join(parts)


def _cell(value: str | int) -> str:
    if not isinstance(value, Mark):
        return escaped(value)
    text = value if value is Mark.SAFE else f"[b]{value}[/b]"
    return f"[color=#{COLOURS[value].forum}]{text}[/color]"
