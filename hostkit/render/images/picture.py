"""A finished picture, and what it is called."""

import re
from dataclasses import dataclass

from anyascii import anyascii

PRIVATE = "PRIVATE-"
"""How the name of a player's own picture begins."""


@dataclass(frozen=True)
class Picture:
    """A PNG picture of a table or a sketch."""

    name: str
    """A file name that is safe on any system, ending in `.png`."""
    alt: str
    """A line for those who cannot see it."""
    png: bytes


def slug(text: str) -> str:
    """The text as part of a file name."""
    return "-".join(re.findall("[a-z0-9]+", anyascii(text).lower()))[:50].rstrip("-")
