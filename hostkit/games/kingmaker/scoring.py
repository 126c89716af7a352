"""What the fingers in each group score, and what that makes of the round."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from hostkit.games.kingmaker.tabs import FINGERS, Bot, Move
from hostkit.kit import Player

MOST, MEDIAN, LEAST = 0, 1, 3
"""The points for a finger, by how common it is in its group."""
BONUS_GAPS = range(2, 5)
RIGGING_PENALTY = 2


def move_points(moves: Iterable[Move], *, rank_absent: bool) -> dict[Move, int]:
    """What each of the moves made is worth. Fingers that tie both count as the more common."""
    counts = Counter(moves)
    points = {}
    for move, count in counts.items():
        rivals = [counts[Move(finger, move.group)] for finger in FINGERS if finger != move.finger]
        ranks = (MOST, MEDIAN, LEAST) if rank_absent or all(rivals) else (MOST, LEAST)
        points[move] = ranks[sum(rival > count for rival in rivals)]
    return points


@dataclass(frozen=True)
class Result:
    """A round as everyone sees it. It knows nothing of bribes or helped bots, so a reveal cannot leak them."""

    round: int
    kingmaker: Player
    bots: Mapping[Bot, Move]
    accounts: Mapping[Player, tuple[Move, ...]]
    """In seat order. A player who sits the round out has no moves."""
    rank_absent: bool

    @cached_property
    def worth(self) -> dict[Move, int]:
        by_accounts = (move for moves in self.accounts.values() for move in moves)
        return move_points((*self.bots.values(), *by_accounts), rank_absent=self.rank_absent)

    @cached_property
    def account_points(self) -> dict[Player, int]:
        return {player: sum(self.worth[move] for move in moves) for player, moves in self.accounts.items()}

    @property
    def rivals(self) -> dict[Player, int]:
        """The account points of the two players who are not the kingmaker."""
        return {player: points for player, points in self.account_points.items() if player != self.kingmaker}

    @property
    def gap(self) -> int:
        return max(self.rivals.values()) - min(self.rivals.values())

    @property
    def rigged(self) -> bool:
        return self.gap > BONUS_GAPS[-1]

    @property
    def bonus(self) -> int:
        return max(self.rivals.values()) if self.gap in BONUS_GAPS else 0

    @property
    def points(self) -> dict[Player, int]:
        """What each player gains in public."""
        if self.rigged:
            return dict.fromkeys(self.accounts, 0) | {self.kingmaker: -RIGGING_PENALTY}
        return self.account_points | {self.kingmaker: self.account_points[self.kingmaker] + self.bonus}

    def bot_points(self, bots: Iterable[Bot]) -> dict[Bot, int]:
        """What these bots' final moves score, rigged round or not."""
        return {bot: self.worth[self.bots[bot]] for bot in bots}
