"""What the host is bound to at the start, and its hash for the opening post. See docs/fairness.md."""

import json
from collections.abc import Mapping
from hashlib import sha256
from itertools import dropwhile, takewhile
from typing import Any

from hostkit.engine.journal import Journal, chain
from hostkit.kit.rows import RowReading
from hostkit.kit.tabs import Tab
from hostkit.parsing.overrides import OVERRIDES
from hostkit.parsing.standard import PLAYERS, TRANSFERS

_SEAT = ("Player", "Garnets", "Left after round", "Substitute")


def committed(journal: Journal, tabs: Mapping[str, Tab]) -> dict[str, Any]:
    """The first setup in the journal, and the rows that were read with it, whatever has been edited since."""
    entries = dropwhile(lambda entry: entry["entry"] != "setup", chain.entries(journal.chain))
    setup = next(entries)
    rows = takewhile(lambda entry: entry["entry"] == "row", entries)
    return {
        "salt": setup["salt"],
        "settings": setup["settings"],
        "setup": [
            {"tab": row["tab"], "values": publishable(row["tab"], row["reading"])}
            for row in rows
            if "tab" in row and tabs[row["tab"]].timing == "setup"
        ],
    }


def commitment(terms: object) -> str:
    """Players hold hashes made this way, so the form can never change."""
    return sha256(json.dumps(terms, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def publishable(tab: str, reading: RowReading) -> RowReading:
    """A row without what stays private even after the match. None of that can affect a result."""
    if tab == PLAYERS.name:
        return {header: text for header, text in reading.items() if header in _SEAT}
    if tab in (TRANSFERS.name, OVERRIDES):
        return {header: text for header, text in reading.items() if header != "Reason"}
    return reading
