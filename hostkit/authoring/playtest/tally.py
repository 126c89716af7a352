"""What a number of matches came to."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

from hostkit.authoring.playtest.playout import Playout
from hostkit.kit import Player, ranked


class Spread(NamedTuple):
    mean: float
    deviation: float
    lowest: float
    median: float
    """Of an even number of scores, the lower of the middle two."""
    highest: float


@dataclass
class Tally:
    """Everything is a count, so that tallies add up to the same however the matches were shared out."""

    matches: int = 0
    wins: Counter[tuple[Player, int]] = field(default_factory=Counter)
    """By seat, and by how many shared the win."""
    scores: Counter[tuple[Player, float]] = field(default_factory=Counter)
    ties: Counter[str] = field(default_factory=Counter)
    decisions: Counter[str] = field(default_factory=Counter)
    fallbacks: Counter[Player] = field(default_factory=Counter)
    """The moves for which a seat's bot gave no usable answer."""
    first_troubles: dict[Player, str] = field(default_factory=dict)

    def count(self, match: Playout) -> None:
        scores, winners = match.game.scores(), match.host.outcome.winners
        groups = ranked(scores)
        self.matches += 1
        self.wins.update((winner, len(winners)) for winner in winners)
        self.scores.update((player, float(score)) for player, score in scores.items())
        self.ties["the best score"] += len(groups[0]) > 1
        self.ties["the worst score"] += len(groups[-1]) > 1
        self.ties["any score"] += len(groups) < len(scores)
        self.decisions.update(match.host.decisions.keys())

    def add(self, other: "Tally") -> None:
        self.matches += other.matches
        self.wins.update(other.wins)
        self.scores.update(other.scores)
        self.ties.update(other.ties)
        self.decisions.update(other.decisions)
        self.fallbacks.update(other.fallbacks)
        self.first_troubles = other.first_troubles | self.first_troubles

    def share_of_wins(self, player: Player) -> float:
        """The fraction of the matches that a player won. A shared win is split."""
        won = sum(Fraction(times, sharers) for (seat, sharers), times in self.wins.items() if seat == player)
        return float(won / self.matches)

    def spread(self, player: Player) -> Spread:
        scores = sorted(score for seat, score in self.scores.elements() if seat == player)
        mean = sum(scores) / len(scores)
        deviation = sqrt(sum((score - mean) ** 2 for score in scores) / len(scores))
        return Spread(mean, deviation, scores[0], scores[(len(scores) - 1) // 2], scores[-1])
