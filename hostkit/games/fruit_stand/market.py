"""How one fruit sells in one round."""

from collections.abc import Mapping
from dataclasses import dataclass

from hostkit.kit import Player


@dataclass(frozen=True)
class Sale:
    fruit: str
    licences: Mapping[Player, int]
    asked: Mapping[Player, int]
    hidden: bool

    @property
    def price(self) -> int:
        return min(self.asked.values())

    @property
    def revenue(self) -> int:
        return self.price * sum(self.licences.values())

    def income(self, player: Player) -> int:
        """The licences at the lowest price share the revenue, and each licence's share is rounded down."""
        cheapest = {seller: count for seller, count in self.licences.items() if self.asked[seller] == self.price}
        return self.revenue // sum(cheapest.values()) * cheapest.get(player, 0)
