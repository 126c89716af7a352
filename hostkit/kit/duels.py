"""What every game for two shares: a leader, rounds that close by themselves, and one winner."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeVar

from hostkit.kit.game import Game
from hostkit.kit.host import Host
from hostkit.kit.messages import Block, Heading, Table
from hostkit.kit.outcome import Score, ranked
from hostkit.kit.roster import Player
from hostkit.kit.rows import Row, column
from hostkit.kit.setup import Setup
from hostkit.kit.stakes import announce_winners, break_tie


class DuelRulings(Row):
    """The rulings that every duel has."""

    first_leader: Player | None = column(
        "Who leads the first round. Blank is the first seat, and a season fills in the Death Match opponent.",
        default=None,
    )
    moves_shown: Literal["at the end", "never"] = column(
        "When the secret moves are made public.",
        default="at the end",
        meanings={
            "at the end": "Whatever was hidden in play is shown when the match ends.",
            "never": "Whatever was hidden in play stays hidden.",
        },
    )


Rulings = TypeVar("Rulings", bound=DuelRulings)


class Duel(Game[Rulings]):
    """A game for two, such as a Death Match. It gives no token and names no candidate, and a leaver forfeits."""

    match_type = "death-match"
    least_players = most_players = 2
    closes_itself = True
    rulings_row = DuelRulings

    def __init__(self, host: Host, setup: Setup[Rulings]) -> None:
        super().__init__(host, setup)
        self.leader = self.rulings.first_leader or self.players[0]

    def other(self, player: Player) -> Player:
        """The player's opponent."""
        first, second = self.players
        return second if player == first else first

    def higher(self, values: Mapping[Player, int]) -> Player | None:
        """The player with the higher value, or None if the two are equal."""
        best = ranked(values)[0]
        return best[0] if len(best) == 1 else None

    def public_scores(self) -> Mapping[Player, Score]:
        return self.scores()

    def disclose(self) -> Iterable[Block]:
        """What was hidden in play. The host always sees it, and everyone does at the end if `moves shown` says so."""
        return ()

    def secrets(self) -> Iterable[Block]:
        return [*super().secrets(), *self.disclose()]

    def finish(self) -> None:
        """Name the winner: the player who is left, or has the higher score, or wins the tiebreaker."""
        host, scores = self.host, self.scores()
        rows = ((player, self.show_score(score)) for player, score in scores.items())
        host.announce(Heading("Final score"), Table(("Player", self.score_name), rows))
        if self.rulings.moves_shown == "at the end":
            host.announce(*self.disclose())
        groups = ranked(scores)
        if len(host.present) == 1:
            host.announce(f"{self.other(host.present[0])} forfeits.")
        elif len(groups) == 1:
            groups = [[player] for player in break_tie(host, self.players)]
        host.outcome.place(groups)
        announce_winners(host)
