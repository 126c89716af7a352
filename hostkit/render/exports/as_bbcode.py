"""BBCode, in the tags that most forums share."""

from hostkit.render.exports.document import document
from hostkit.render.exports.frames import Data
from hostkit.render.exports.marks import COLOURS, RED, Mark
from hostkit.render.exports.recap import Recap
from hostkit.render.text.bbcode import bbcode_table, bbcode_text, escaped


def render(data: Data) -> str:
    title, status, sections = document(data)
    parts = [f"[b]{escaped(title)}[/b]\n{escaped(status)}"]
    for name, table, notes in sections:
        lines = f"[b]{name}[/b]", bbcode_table(table, _cell), *(f"[i]{escaped(note)}[/i]" for note in notes)
        parts.append("\n".join(lines))
    return "\n\n".join(parts)


def render_recap(recap: Recap) -> str:
    """A recap as BBCode, without the long secrets, since forums limit the length of a post."""
    parts = [f"[b]{escaped(recap.title)}[/b]\n{escaped(recap.summary)} What was secret at the time is in spoilers."]
    for title, public, secrets in recap.chapters:
        parts += f"[b][color=#{RED.forum}]{title.upper()}[/color][/b]", bbcode_text(public)
        parts += (
            f"[b]{escaped(each.title)}[/b]\n[spoiler]{bbcode_text(each.blocks)}[/spoiler]"
            for each in secrets
            if not each.is_long
        )
    return "\n\n".join(filter(None, parts))


def _cell(value: str | int) -> str:
    if not isinstance(value, Mark):
        return escaped(value)
    text = value if value is Mark.SAFE else f"[b]{value}[/b]"
    return f"[color=#{COLOURS[value].forum}]{text}[/color]"
