"""Messages as Discord's markdown. Any text may be a player's, so all of it is escaped."""

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from textwrap import wrap

from hostkit.kit.messages import Block, Bullets, Heading, Sketch, Table, When
from hostkit.kit.words import tidy
from hostkit.render.text.narrow import Panel, panels

LONGEST_PART = 2000
# Short of a whole part, so that a heading can stay with what follows it.
_LONGEST_PIECE = 1850
_FENCE, _HEADING = "```", "### "

# Markdown; a colon that starts a link or an emoji; and what begins a list, a quotation or a command.
_MARKUP = re.compile(r"[\\*_~`|<\[\]]|:(?=\S)|^[-+#>/]|(?<=^s)/")
_NUMBERED = re.compile(r"^\d+(?=\.(?: |$))")
# A backslash stops no ping, and in a code block it stops nothing. An invisible space does.
_MENTION = re.compile(r"[@#](?=\S)")
_LIVE_IN_CODE = re.compile(r"[@`]")
_DEFUSED = "\\g<0>\N{ZERO WIDTH SPACE}"


def discord_parts(blocks: Iterable[Block]) -> list[str]:
    """The messages to send, in order. Each fits Discord's limit, and stands by itself."""
    parts: list[str] = []
    for piece in _under_headings(piece for block in blocks for piece in _pieces(block) if piece):
        if parts and _units(joined := f"{parts[-1]}{_gap(parts[-1], piece)}{piece}") <= LONGEST_PART:
            parts[-1] = joined
        else:
            parts.append(piece)
    return parts


def _gap(before: str, after: str) -> str:
    """The line breaks between two blocks. Discord leaves its own space around headings and code blocks."""
    return "\n" if before.endswith(_FENCE) or after.startswith((_FENCE, _HEADING)) else "\n\n"


def _under_headings(pieces: Iterable[str]) -> Iterator[str]:
    headings = ""
    for piece in pieces:
        if headings and _units(headings + piece) > LONGEST_PART:
            yield headings.rstrip()
            headings = ""
        if piece.startswith(_HEADING):
            headings += f"{piece}\n"
        else:
            yield headings + piece
            headings = ""
    if headings:
        yield headings.rstrip()


def _pieces(block: Block) -> Iterable[str]:
    match block:
        case str():
            return _prose(block)
        case Heading(text):
            return [_HEADING + line for line in _prose(text)]
        case Bullets():
            return _list(block.items)
        case Table():
            return _table(block)
        case When(lead, _, timestamp):
            *earlier, last = _prose(lead) or [""]
            return [*earlier, f"{last} <t:{timestamp}:F> (<t:{timestamp}:R>).".lstrip()]
        case Sketch():
            return []


def _prose(text: str) -> list[str]:
    """One line, unless it has to be cut. It is cut before it is escaped, so that no escape is cut in two."""
    text = tidy(text)
    escaped = _MENTION.sub(_DEFUSED, _NUMBERED.sub(r"\g<0>\\", _MARKUP.sub(r"\\\g<0>", text)))
    if _units(escaped) <= _LONGEST_PIECE:
        return [escaped] if escaped else []
    return [line for shorter in wrap(text, min(len(text) * 2 // 3, _LONGEST_PIECE)) for line in _prose(shorter)]


def _list(items: Iterable[str]) -> list[str]:
    pieces: list[str] = []
    for line in (f"- {line}" for item in items for line in _prose(item)):
        if pieces and _units(pieces[-1] + line) < _LONGEST_PIECE:
            pieces[-1] += f"\n{line}"
        else:
            pieces.append(line)
    return pieces


def _table(table: Table) -> list[str]:
    table = Table(map(tidy, table.header), ([_one_line(cell) for cell in row] for row in table.rows))
    pieces = [piece for panel in panels(table) for piece in _code_blocks(panel)]
    if pieces and max(map(_units, pieces)) <= LONGEST_PART:
        return pieces
    return _list(
        "; ".join(
            f"{name}: {cell}" if name else str(cell) for name, cell in zip(table.header, row, strict=True) if cell != ""
        )
        for row in table.rows
    )


def _one_line(cell: str | int) -> str | int:
    """A cell that is already tidy keeps its type, which says how it lines up."""
    return cell if isinstance(cell, int) or (tidied := tidy(cell)) == cell else tidied


def _code_blocks(panel: Panel) -> Iterator[str]:
    """A panel too long for one block carries on in another, under the same header."""
    head = "\n".join(panel.head)
    body, group_above = "", None
    room = _LONGEST_PIECE - _units(_fenced(head))
    left = room
    for row, group in zip_longest(panel.rows, panel.groups):
        lines = f"\n{row}" if group == group_above else f"\n{group}\n{row}"
        if body and _units(_in_code(lines)) > left:
            yield _fenced(head + body)
            body, left, lines = "", room, f"\n{group}\n{row}" if group else lines
        body, group_above = body + lines, group
        left -= _units(_in_code(lines))
    yield _fenced(head + body)


def _fenced(text: str) -> str:
    return f"{_FENCE}\n{_in_code(text)}\n{_FENCE}"


def _in_code(text: str) -> str:
    return _LIVE_IN_CODE.sub(_DEFUSED, text) if "@" in text or "`" in text else text


def _units(text: str) -> int:
    """Discord counts as JavaScript does, so that most emoji are two."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2
