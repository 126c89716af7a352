"""What follows from points, whoever awards them: totals, reveals, places and prizes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from hostkit.games.scoresheet.points import figure, in_words
from hostkit.games.scoresheet.tabs import MOST_ROUNDS, Rulings
from hostkit.kit import (
    BANK,
    Block,
    Game,
    Heading,
    Host,
    Player,
    Setup,
    Table,
    best_first,
    counted,
    ranked,
    standard_outcome,
)


@dataclass(frozen=True, order=True)
class Total:
    """A score that ranks above a worse one, whether the highest or the lowest is best."""

    merit: Fraction
    points: Fraction

    def __add__(self, other: "Total") -> "Total":
        return Total(self.merit + other.merit, self.points + other.points)

    def __float__(self) -> float:
        return float(self.points)


class PointsGame(Game[Rulings]):
    """A game in which every player scores some points in each round, and the totals decide."""

    rounds = range(1, MOST_ROUNDS + 1)
    score_name = "Points"

    def __init__(self, host: Host, setup: Setup[Rulings]) -> None:
        super().__init__(host, setup)
        self.totals = dict.fromkeys(self.players, Fraction(0))

    def start(self) -> None:
        for player in self.players:
            garnets = counted(self.host.garnets(player), "garnet")
            self.host.tell(player, Heading("Welcome to the match"), f"You start with {garnets}.")

    def add_points(self, points: Mapping[Player, Fraction]) -> None:
        """Add a round's points to the totals, and begin its DMs and its public post."""
        round = self.host.round
        for player, scored in points.items():
            self.totals[player] += scored
            statement = f"You scored {in_words(scored)}, and have {in_words(self.totals[player])} in all."
            self.host.tell(player, Heading(f"Your round {round}"), statement)
        self.host.show_working(self._round_table(points))
        self.host.announce(Heading(f"Round {round} results"))

    def reveal_points(self, points: Mapping[Player, Fraction], is_last: bool = False) -> None:
        """End the round's public post with what the rulings show of its points, and end the match if it is over."""
        round = self.host.round
        self.host.announce(self._reveal(points))
        if is_last or round >= self.rulings.rounds:
            self.host.end_match()
        else:
            self.host.announce(f"Round {round + 1} of {self.rulings.rounds} is open.")

    def finish(self) -> None:
        groups = ranked(self.scores())
        self.host.outcome.place(groups)
        self.host.announce(Heading("Final standings"), self._final_table())
        self._pay_prizes()
        standard_outcome(self.host, groups)

    def scores(self) -> dict[Player, Total]:
        return {player: Total(self._merit(points), points) for player, points in self.totals.items()}

    def fix_scores(self, final: Mapping[Player, Any]) -> None:
        self.totals = {player: total.points for player, total in final.items()}

    def as_score(self, number: Decimal, like: Total) -> Total:
        return Total(self._merit(Fraction(number)), Fraction(number))

    def public_scores(self) -> dict[Player, Total] | None:
        return self.scores() if self.rulings.scores_shown == "each round" else None

    def show_score(self, score: Total) -> str:
        return figure(score.points)

    def secrets(self) -> Iterator[Block]:
        yield Table(
            ("Player", "Total"), ((player, figure(self.totals[player])) for player in best_first(self.scores()))
        )

    def _reveal(self, points: Mapping[Player, Fraction]) -> Block:
        if self.rulings.scores_shown == "each round":
            return self._round_table(points)
        if self.rulings.scores_shown == "without names":
            # Seat order would name the scorers, and totals would link one round's points to the next's.
            in_order = sorted(points.values(), key=self._merit, reverse=True)
            return f"This round's points, best first and without names: {', '.join(map(figure, in_order))}."
        return "Everyone has been told their own points."

    def _round_table(self, points: Mapping[Player, Fraction]) -> Table:
        rows = ((player, figure(points[player]), figure(self.totals[player])) for player in best_first(self.scores()))
        return Table(("Player", "This round", "Total"), rows)

    def _final_table(self) -> Table:
        header = ("Place", "Player", "Points")
        rows = [(place, player, figure(self.totals[player])) for player, place in self.host.outcome.places.items()]
        if prizes := self._prizes():
            return Table((*header, "Garnets won"), ((*row, prizes[row[1]]) for row in rows))
        return Table(header, rows)

    def _pay_prizes(self) -> None:
        for player, prize in self._prizes().items():
            total = in_words(self.totals[player])
            self.host.pay(BANK, player, prize, f"prize for {total}")
            garnets = counted(prize, "garnet")
            self.host.tell(player, f"Your total of {total} earns {garnets}, so you have {self.host.garnets(player)}.")

    def _prizes(self) -> dict[Player, int]:
        price = self.rulings.points_per_garnet
        return {player: max(total // price, 0) for player, total in self.totals.items()} if price else {}

    def _merit(self, points: Fraction) -> Fraction:
        return points if self.rulings.best == "highest" else -points
