"""Messages and facts as JSON values."""

import json
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from hostkit.engine.journal.chain import Entry
from hostkit.kit.messages import Block, Bullets, Figure, Heading, Sketch, Table, When
from hostkit.kit.sketches import Box, Label, Shape

_MARKS = {"shape": Shape, "label": Label, "box": Box}


def encode_blocks(blocks: Iterable[Block]) -> list[Any]:
    return [_encode(block) for block in blocks]


def decode_blocks(values: Iterable[Any]) -> tuple[Block, ...]:
    return tuple(map(_decode, values))


def read_entry(text: str) -> Entry:
    """An entry from its JSON, with a message's blocks decoded."""
    return _read_message(text) if text.startswith('{"entry":"said"') else decode_entry(json.loads(text))


def decode_entry(entry: Entry) -> Entry:
    """The entry with a message's `preface` and `body` as blocks. Any other entry is returned as it is."""
    if entry["entry"] != "said":
        return entry
    return entry | {part: decode_blocks(entry.get(part, ())) for part in ("preface", "body")}


@lru_cache(maxsize=4096)
def _read_message(text: str) -> Entry:
    """Decode a message's entry. Messages are most of a journal and cannot be changed, so runs share them."""
    return decode_entry(json.loads(text))


def encode_facts(value: Any, fraction: Callable[[Fraction], str | float] = str) -> Any:
    """Facts as JSON gives them back. Fractions stay exact, as text, unless told otherwise."""
    if isinstance(value, Mapping):
        return {str(key): encode_facts(item, fraction) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [encode_facts(item, fraction) for item in value]
    return fraction(value) if isinstance(value, Fraction) else value


def _encode(block: Block) -> Any:
    match block:
        case Heading(text):
            return {"heading": text}
        case Bullets():
            return {"bullets": block.items}
        case Table():
            rows = ([[cell] if isinstance(cell, Figure) else cell for cell in row] for row in block.rows)
            return {"table": [block.header, *rows]}
        case When(lead, shown, timestamp):
            return {"when": [lead, shown, timestamp]}
        case Sketch(marks, caption):
            return {"sketch": [caption, *([type(mark).__name__.lower(), *mark] for mark in marks)]}
    return block


def _decode(value: Any) -> Block:
    match value:
        case {"heading": text}:
            return Heading(text)
        case {"bullets": items}:
            return Bullets(items)
        case {"table": [header, *rows]}:
            return Table(header, ((Figure(*c) if isinstance(c, list) else c for c in row) for row in rows))
        case {"when": [lead, shown, timestamp]}:
            return When(lead, shown, timestamp)
        case {"sketch": [caption, *marks]}:
            return Sketch(tuple(_MARKS[kind](tone, tuple(at), *text) for kind, tone, at, *text in marks), caption)
    return str(value)
