"""Places, Tokens of Life and the Elimination Candidate, as far as they are settled."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, Protocol, TypeVar

from hostkit.kit.roster import Player

T = TypeVar("T")


class Score(Protocol):
    """An exact number. It becomes a float only in an export."""

    def __float__(self) -> float: ...

    def __lt__(self, other: Any, /) -> bool: ...


def ranked(values: Mapping[T, Any], *, lowest_first: bool = False) -> list[list[T]]:
    """The keys in groups of equal value, highest first. A tuple of values is a chain of tiebreaks."""
    order = sorted(values, key=values.__getitem__, reverse=not lowest_first)
    return [list(group) for _, group in groupby(order, key=values.__getitem__)]


@dataclass
class Outcome:
    places: dict[Player, int] = field(default_factory=dict)
    """A player whose place is undecided is left out."""
    tokens: dict[Player, int] = field(default_factory=dict)
    candidate: Player | None = None
    opponent: Player | None = None

    @property
    def winners(self) -> list[Player]:
        return [player for player, place in self.places.items() if place == 1]

    def place(self, groups: Iterable[list[Player]], *, ties_stand: bool = True) -> None:
        """Give out places, best group first: 1, 2, 2, 4. Unless `ties_stand`, tied players get none yet."""
        self.places = {}
        place = 1
        for group in groups:
            if ties_stand or len(group) == 1:
                self.places |= dict.fromkeys(group, place)
            place += len(group)
