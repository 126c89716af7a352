"""Messages as BBCode, in the tags that most forums share."""

import re
from collections.abc import Callable, Iterable

from hostkit.kit.messages import Block, Bullets, Heading, Table
from hostkit.render.text.plain import plain_text


def bbcode_text(blocks: Iterable[Block]) -> str:
    return "\n\n".join(text for block in blocks if (text := _block(block)))


def escaped(value: str | int) -> str:
    """Forums share no escape, but in all of them an invisible space breaks a tag or a ping."""
    return re.sub(r"[\[<@]", "\\g<0>\N{ZERO WIDTH SPACE}", str(value))


def bbcode_table(table: Table, cell: Callable[[str | int], str] = escaped) -> str:
    # Some forums have tables but no [th].
    header = [f"[b]{escaped(text)}[/b]" for text in table.header]
    rows = ("".join(f"[td]{text}[/td]" for text in row) for row in (header, *(map(cell, row) for row in table.rows)))
    return "\n".join(("[table]", *(f"[tr]{row}[/tr]" for row in rows), "[/table]"))


def _block(block: Block) -> str:
    match block:
        case Heading(text):
            return f"[b][u]{escaped(text)}[/u][/b]"
        case Bullets() if block.items:
            return "\n".join(("[list]", *(f"[*]{escaped(item)}" for item in block.items), "[/list]"))
        case Table():
            return bbcode_table(block)
    return escaped(plain_text([block]))
