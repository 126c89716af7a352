"""Places, Tokens of Life and the Elimination Candidate, as far as they are settled."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, Protocol, TypeVar

from hostkit.kit.holdings import OverrideValue
from hostkit.kit.roster import Player

T = TypeVar("T")

STAKES_WORDS = re.compile("(?i)tokens? of life|elimination candidate|death match opponent")


class Score(Protocol):
    """An exact number. It becomes a float only in an export."""

    def __float__(self) -> float: ...

    def __lt__(self, other: Any, /) -> bool: ...


def ranked(values: Mapping[T, Any], *, lowest_first: bool = False) -> list[list[T]]:
    """The keys in groups of equal value, highest first. A tuple of values is a chain of tiebreaks."""
    order = sorted(values, key=values.__getitem__, reverse=not lowest_first)
    return [list(group) for _, group in groupby(order, key=values.__getitem__)]


def best_first(values: Mapping[T, Any]) -> list[T]:
    """The keys as `ranked` has them, in one list: those that tie stay in the order given."""
    return sorted(values, key=values.__getitem__, reverse=True)


@dataclass
class Outcome:
    places: dict[Player, int] = field(default_factory=dict)
    """A player whose place is undecided is left out."""
    tokens: dict[Player, int] = field(default_factory=dict)
    candidate: Player | None = None
    opponent: Player | None = None

    has_stakes: bool = True
    """False in a Death Match or a final, where `finish` gives no token and names no candidate."""
    absent: set[Player] = field(default_factory=set)
    named_candidate: Player | None = None
    """The host's choice, which stands whatever the scores."""
    token_changes: list[tuple[Player, OverrideValue]] = field(default_factory=list)
    """The host's overrides that are yet to be applied."""

    @property
    def winners(self) -> list[Player]:
        return [player for player, place in self.places.items() if place == 1]

    def contenders(self, groups: Iterable[list[Player]]) -> list[list[Player]]:
        """The groups without those who have left."""
        return [kept for group in groups if (kept := [player for player in group if player not in self.absent])]

    def place(self, groups: Iterable[list[Player]], *, ties_stand: bool = True) -> None:
        """Give out places, best group first: 1, 2, 2, 4. Unless `ties_stand`, tied players get none yet.

        Those who have left share the last place, whatever they scored.
        """
        groups = list(groups)
        self.places = {}
        place = 1
        for group in self.contenders(groups):
            if ties_stand or len(group) == 1:
                self.places |= dict.fromkeys(group, place)
            place += len(group)
        self.places |= {player: place for group in groups for player in group if player in self.absent}

    def tokens_as_ruled(self) -> dict[Player, int]:
        """The tokens, once the host's overrides are applied. Nobody goes below 0, and the candidate holds none."""
        tokens = dict(self.tokens)
        for player, change in self.token_changes:
            tokens[player] = max(change.applied_to(tokens.get(player, 0)), 0)
        return {player: count for player, count in tokens.items() if count and player != self.candidate}

    def overrule_tokens(self) -> None:
        self.tokens, self.token_changes = self.tokens_as_ruled(), []

    def settle(self) -> None:
        """Have the last word after the game's `finish`: first the match's stakes, and then the host's overrides."""
        if not self.has_stakes:
            self.tokens, self.candidate, self.opponent = {}, None, None
        self.candidate = self.named_candidate or self.candidate
        self.overrule_tokens()
