"""A simple Megagem bot, to start your own from. It takes every gem to be worth the same."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hostkit.games.megagem.controller import Controller

COINS_A_GEM = 5


class Simple:
    def main(self, ct: "Controller") -> tuple[int, int]:
        auction = ct.get_auction()
        bid = COINS_A_GEM * len(auction["gems"]) + auction["bonus"] // 2
        return min(bid, ct.max_bid()), 0
