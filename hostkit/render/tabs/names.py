"""The names of the output tabs."""

import re
from collections.abc import Iterable
from itertools import count

from hostkit.kit import Player, fold

HOST, PROBLEMS, PUBLIC, STANDINGS, LEDGER, JOURNAL = ("Host", "Problems", "Public", "Standings", "Ledger", "Journal")

REWRITTEN = "hostkit rewrites this tab."
"""Ends the banner of every output tab."""

_LONGEST_NAME = 31


def dm_tabs(players: Iterable[Player]) -> dict[Player, str]:
    """A tab for each player. Those who come first keep theirs."""
    names: dict[Player, str] = {}
    for player in players:
        names[player] = free_name(f"DM {player}", names.values())
    return names


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """The nearest name that xlsx allows a tab, and that no other has."""
    plain, keys = re.sub(r"[\\/?*\[\]:]|_(?=x[0-9A-Fa-f]{4}_)", "-", wanted), set(map(fold, taken))
    candidates = (_fit(plain, f" ({number})" if number > 1 else "") for number in count(1))
    return next(name for name in candidates if name and fold(name) not in keys)


def _fit(name: str, suffix: str) -> str:
    """A name cut to fit a tab.

    The length is counted in UTF-16 units, and a name may not begin or end with an apostrophe.
    """
    units = name.encode("utf-16-le")[: 2 * (_LONGEST_NAME - len(suffix))]
    return units.decode("utf-16-le", errors="ignore").lstrip("'").rstrip("' ") + suffix
