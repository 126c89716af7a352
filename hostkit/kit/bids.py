"""Sealed bids: who wins, and who pays."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hostkit.kit.outcome import ranked
from hostkit.kit.roster import Player


class Award(NamedTuple):
    winner: Player | None
    paid: dict[Player, int]
    """Those who pay their bids. The game takes the payments."""


def settle_bids(
    bids: Mapping[Player, int], *, unique: bool = False, all_pay: bool = False, tie_order: Sequence[Player] = ()
) -> Award:
    """The highest bid wins. A tie goes to the first of the tied in `tie_order`, and failing that to nobody.

    With `unique`, equal bids cancel out, and the highest that nobody matched wins.
    """
    if unique:
        winner = next((group[0] for group in ranked(bids) if len(group) == 1), None)
    else:
        winner = _highest(bids, tie_order) if bids else None
    return Award(winner, dict(bids) if all_pay else {winner: bids[winner]} if winner else {})


def _highest(bids: Mapping[Player, int], tie_order: Sequence[Player]) -> Player | None:
    highest = max(bids.values())
    for player in tie_order:
        if bids.get(player) == highest:
            return player
    best = [player for player, bid in bids.items() if bid == highest]
    return best[0] if len(best) == 1 else None
