"""How journal entries are kept in a tab, so that any damage shows.

Each entry is ASCII JSON, because raw text and floats shift when another program saves the workbook.
Each row carries a hash of itself and all the rows before it, and row 0 seals the count.
"""

import json
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Any, NamedTuple

from hostkit.grid import Grid

Entry = dict[str, Any]

# Excel cuts a cell at 32,767 characters.
_CELL_LENGTH = 30_000
# Marks both sides of a join, so that no cell starts or ends with a space or an equals sign.
_JOIN = "~"


class Link(NamedTuple):
    """A row of the Journal tab."""

    number: int
    check: str
    text: str


class BrokenChain(ValueError):
    """Says where the journal is damaged."""


def extend(chain: list[Link], entry: Entry) -> None:
    """Append an entry, as one row or several."""
    # In xlsx, `_x000D_` and its like are escapes, which programs handle unevenly.
    text = json.dumps(entry, separators=(",", ":")).replace("_x", "\\u005fx")
    parts = [text[start : start + _CELL_LENGTH] for start in range(0, len(text), _CELL_LENGTH)]
    for index, part in enumerate(parts):
        joined = f"{_JOIN if index > 0 else ''}{part}{_JOIN if index < len(parts) - 1 else ''}"
        chain.append(Link(len(chain) + 1, _check(chain, joined), joined))


def sealed(chain: Sequence[Link]) -> list[Link]:
    """The rows with row 0 in front, which holds their count and the hash of them all."""
    text = json.dumps({"entry": "seal", "rows": len(chain)}, separators=(",", ":"))
    return [Link(0, _check(chain, text), text), *chain]


def read_chain(grid: Grid) -> list[Link]:
    """The rows of a Journal tab, in their own order however the tab is sorted."""
    found = sorted(
        (Link(int(number), str(row.get(2)), str(row.get(3))), shown)
        for shown, row in grid.rows.items()
        if isinstance(number := row.get(1), int | float)
    )
    chain: list[Link] = []
    for link, shown in found:
        if link.number == 0:
            continue
        if link.number != len(chain) + 1 or link.check != _check(chain, link.text):
            raise BrokenChain(f"row {shown} has been changed, or a row before it deleted")
        chain.append(link)
    if not found or found[0][0] != sealed(chain)[0]:
        raise BrokenChain("rows are missing from its top or its end")
    return chain


def entries(chain: Sequence[Link]) -> Iterator[Entry]:
    return map(json.loads, entry_texts(chain))


def entry_texts(chain: Sequence[Link]) -> Iterator[str]:
    """The JSON of each entry. A long one is put together from its rows."""
    text = ""
    for link in chain:
        text += link.text.removeprefix(_JOIN).removesuffix(_JOIN)
        if not link.text.endswith(_JOIN):
            yield text
            text = ""


def _check(before: Sequence[Link], text: str) -> str:
    """The hash of a row's text and of the last check before it."""
    return sha256(((before[-1].check if before else "") + text).encode(errors="replace")).hexdigest()[:16]
