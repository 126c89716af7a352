"""Sharing things out: a pot by stakes, and places by priority lists."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TypeVar

from hostkit.kit.roster import Player

T = TypeVar("T")


def split_pot(pot: int | Fraction, stakes: Mapping[T, int] | Iterable[T]) -> dict[T, Fraction]:
    """Exact shares, in proportion to the stakes, or equal among a list. Whoever staked nothing is left out."""
    weights = stakes if isinstance(stakes, Mapping) else dict.fromkeys(stakes, 1)
    total = sum(weights.values())
    return {holder: Fraction(pot * stake, total) for holder, stake in weights.items() if stake}


def allot(wishes: Mapping[Player, Iterable[T]], *, room: int = 1, fallback: Sequence[T] = ()) -> dict[Player, T]:
    """In the order of `wishes`, give each player the first on their list that fewer than `room` players have.

    Everyone tries their own list before anyone tries the `fallback`. A player who gets nothing is left out.
    """
    allotted: dict[Player, T] = {}
    takers: Counter[T] = Counter()
    for player, options in (*wishes.items(), *((player, fallback) for player in wishes)):
        if player not in allotted and (free := [option for option in options if takers[option] < room]):
            allotted[player] = free[0]
            takers[free[0]] += 1
    return allotted
