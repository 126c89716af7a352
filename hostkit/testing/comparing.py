"""Comparing two results, and showing where they part."""

import json
import re
from difflib import unified_diff
from itertools import islice
from typing import Any

_HASH = re.compile("[0-9a-f]{16,}")
_MOST_LINES = 30


def as_text(value: Any) -> str:
    """Long hexadecimal numbers are masked, since each workbook has a salt of its own."""
    return _HASH.sub("<hash>", json.dumps(value, indent=1, default=repr, ensure_ascii=False))


def require_same(one: Any, other: Any, fault: str) -> None:
    first, second = (as_text(each).replace("\\n", "\n").splitlines() for each in (one, other))
    if first != second:
        lines = islice(unified_diff(first, second, lineterm="", n=2), 2, _MOST_LINES)
        raise AssertionError("\n".join((fault, *lines)))


def without(result: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in result.items() if key not in keys}


def told(result: dict[str, Any], audience: str | None) -> list[str]:
    return [message["text"] for message in result["messages"] if message["to"] == audience]
