"""What comes in the box: gems, coins, value charts and auction cards."""

from collections import Counter
from enum import StrEnum
from functools import cached_property
from typing import Literal, get_args

Gem = Literal["Blue", "Green", "Pink", "Purple", "Yellow"]
Chart = Literal["A", "B", "C", "D", "E"]

GEMS: tuple[Gem, ...] = get_args(Gem)
COPIES = 6
ALL_GEMS = Counter(dict.fromkeys(GEMS, COPIES))
FACE_UP = 2

# By the number of players.
STARTING_COINS = {3: 35, 4: 25, 5: 20}
HAND_SIZE = {3: 5, 4: 4, 5: 3}

CHARTS: dict[Chart, tuple[int, ...]] = {
    "A": (0, 4, 8, 12, 16, 20, 20),
    "B": (20, 16, 12, 8, 4, 0, 0),
    "C": (0, 2, 5, 9, 14, 20, 20),
    "D": (20, 18, 15, 11, 6, 0, 0),
    "E": (0, 4, 10, 18, 6, 0, 0),
}
"""What one gem is worth at each count from 0 to 6."""


def by_gem(gems: list[Gem]) -> dict[Gem, int]:
    """How many there are of each, in a fixed order."""
    return {gem: gems.count(gem) for gem in GEMS}


class Card(StrEnum):
    """An auction card."""

    ONE_GEM = "1 gem"
    TWO_GEMS = "2 gems"
    LOAN_10 = "loan 10"
    LOAN_20 = "loan 20"
    INVEST_5 = "invest 5"
    INVEST_10 = "invest 10"

    @cached_property
    def gems(self) -> int:
        return {Card.ONE_GEM: 1, Card.TWO_GEMS: 2}.get(self, 0)

    @cached_property
    def loan(self) -> int:
        return {Card.LOAN_10: 10, Card.LOAN_20: 20}.get(self, 0)

    @cached_property
    def bonus(self) -> int:
        """What an investment returns on top of the bid."""
        return {Card.INVEST_5: 5, Card.INVEST_10: 10}.get(self, 0)


AUCTION_DECK = Counter(
    {Card.ONE_GEM: 12, Card.TWO_GEMS: 5, Card.LOAN_10: 2, Card.LOAN_20: 2, Card.INVEST_5: 2, Card.INVEST_10: 2}
)
MONEY_CARDS = tuple(card for card in Card if not card.gems)
"""The loans and investments."""
