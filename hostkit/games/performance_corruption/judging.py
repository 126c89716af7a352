"""How performers are weakened and ranked, and what their places pay."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from hostkit.games.performance_corruption.tabs import LETTERS, Letter, Stat
from hostkit.kit import ranked, split_pot

PERFORMANCE_POTS = (30, 10)
FINAL_POTS = (100, 80)


def under_pressure(stats: Mapping[Stat, int], chips: int, *, floor_at_zero: bool) -> dict[Stat, int]:
    """A performer's stats under this many chips.

    Each chip takes 1 from the next stat, from the originally highest to the lowest and round again.
    """
    cycles, extra = divmod(chips, len(stats))
    highest_first = sorted(stats, key=lambda stat: -stats[stat])
    lowered = {stat: value - cycles - (stat in highest_first[:extra]) for stat, value in stats.items()}
    return {stat: max(value, 0) for stat, value in lowered.items()} if floor_at_zero else lowered


def order_by_score(scores: Mapping[Letter, int]) -> list[Letter]:
    """Best first; a tie goes to the earlier letter."""
    return sorted(LETTERS, key=lambda letter: (-scores[letter], letter))


def average_placements(orders: Sequence[list[Letter]]) -> dict[Letter, Fraction]:
    return {letter: Fraction(sum(each.index(letter) + 1 for each in orders), len(orders)) for letter in LETTERS}


def final_places(averages: Mapping[Letter, Fraction], *, split_ties: bool) -> list[list[Letter]]:
    groups = ranked(averages, lowest_first=True)
    return groups if split_ties else [[letter] for group in groups for letter in sorted(group)]


def pots_won(places: Sequence[list[Letter]], prizes: Sequence[int]) -> dict[Letter, Fraction]:
    """Performers who share a place share the prizes of all the places that they cover."""
    pots: dict[Letter, Fraction] = {}
    ahead = 0
    for group in places:
        if prize := sum(prizes[ahead : ahead + len(group)]):
            pots |= split_pot(prize, group)
        ahead += len(group)
    return pots
