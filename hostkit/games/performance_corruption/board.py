"""The board: who holds what, and how bids and performances change it. It words nothing and tells nobody."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from hostkit.games.performance_corruption import judging
from hostkit.games.performance_corruption.tabs import LETTERS, Bid, Letter, Performance, Performer, Query, Rulings, Stat
from hostkit.kit import Player, Setup, split_pot

CHIP_INCOME = {1: 10, 2: 2, 3: 2, 4: 2, 5: 4, 6: 4}
"""The chips that each player gets as a round opens."""
FREE_QUERIES = 6
QUERY_PRICE = 2
DOLLARS_A_GARNET = 20


@dataclass
class Seat:
    in_hand: int = 0
    placed: Counter[Letter] = field(default_factory=Counter)
    money: Fraction = Fraction(0)
    asked: list[Query] = field(default_factory=list)
    free_queries: int = FREE_QUERIES

    def place(self, bid: Bid) -> None:
        self.placed.update(bid.chips)
        self.in_hand -= sum(bid.chips.values())


class Payout(NamedTuple):
    """A pot that a performer has won, and how it is shared. With no backers it is lost."""

    performer: Letter
    pot: Fraction
    backers: dict[Player, int]
    """Each one's chips on the performer."""
    shares: dict[Player, Fraction]


class Show(NamedTuple):
    """A performance that has been judged and paid. Its stats and scores are secret."""

    performance: Performance
    pressure: Counter[Letter]
    stats: dict[Letter, dict[Stat, int]]
    scores: dict[Letter, int]
    order: list[Letter]
    payouts: list[Payout]


class FinalPrizes(NamedTuple):
    averages: dict[Letter, Fraction]
    places: list[list[Letter]]
    payouts: list[Payout]


class Board:
    def __init__(self, setup: Setup[Rulings]) -> None:
        self._setup = setup
        self.stats = {row.performer: row.stats for row in setup.rows(Performer)}
        """The original stats, before any pressure."""
        self.performances = sorted(setup.rows(Performance), key=lambda row: row.performance)
        self.seats = {player: Seat() for player in setup.players}
        self._orders: list[list[Letter]] = []

    def money(self) -> dict[Player, Fraction]:
        return {player: seat.money for player, seat in self.seats.items()}

    def chips_on_performers(self) -> Counter[Letter]:
        return Counter({letter: sum(seat.placed[letter] for seat in self.seats.values()) for letter in LETTERS})

    def performances_in(self, round: int) -> list[Performance]:
        return [row for row in self.performances if row.round == round]

    def stats_under(self, pressure: Counter[Letter]) -> dict[Letter, dict[Stat, int]]:
        """Each performer's stats under this many chips."""
        floor = self._setup.rulings.stat_floor == "zero"
        return {each: judging.under_pressure(self.stats[each], pressure[each], floor_at_zero=floor) for each in LETTERS}

    def perform(self, performance: Performance, pressure: Counter[Letter]) -> Show:
        """Rank the performers, and pay the backers of the first two."""
        stats = self.stats_under(pressure)
        scores = {letter: performance.score(stats[letter]) for letter in LETTERS}
        order = judging.order_by_score(scores)
        self._orders.append(order)
        payouts = self._pay_out([[letter] for letter in order], judging.PERFORMANCE_POTS)
        return Show(performance, pressure, stats, scores, order, payouts)

    def pay_final_prizes(self) -> FinalPrizes:
        """Rank the performers by average placement, and pay the backers of the first two."""
        averages = judging.average_placements(self._orders)
        places = judging.final_places(averages, split_ties=self._setup.rulings.average_tie == "split")
        return FinalPrizes(averages, places, self._pay_out(places, judging.FINAL_POTS))

    def _pay_out(self, places: Sequence[list[Letter]], prizes: Sequence[int]) -> list[Payout]:
        payouts = []
        for letter, pot in judging.pots_won(places, prizes).items():
            backers = {player: seat.placed[letter] for player, seat in self.seats.items() if seat.placed[letter]}
            shares = split_pot(pot, backers) if backers else {}
            for player, share in shares.items():
                self.seats[player].money += share
            payouts.append(Payout(letter, pot, backers, shares))
        return payouts
