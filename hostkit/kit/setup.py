"""What a match is played with: its players, rulings and setup tabs."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from hostkit.kit.draws import Draws
from hostkit.kit.roster import Player
from hostkit.kit.rows import Row

R = TypeVar("R", bound=Row)
Rulings = TypeVar("Rulings", bound=Row)


class Fault(NamedTuple):
    """What is wrong with a setup, and how to put it right.

    `where` is a row, the rulings, or a row class for the whole tab; `field` narrows it to one cell.
    """

    text: str
    where: Row | type[Row]
    field: str = ""


@dataclass
class Setup(Generic[Rulings]):
    players: tuple[Player, ...]
    rulings: Rulings
    seed: str
    tabs: dict[type[Row], list[Row]] = field(default_factory=dict)
    _supplied: Mapping[int, object] = field(default_factory=dict)
    """By round, values that were worked out outside the game, as the journal has them."""

    def rows(self, kind: type[R]) -> list[R]:
        """The rows of a setup or host tab, in the order in which they were first read."""
        return [row for row in self.tabs.get(kind, ()) if isinstance(row, kind)]

    def draws(self, purpose: str) -> Draws:
        return Draws(self.seed, purpose)

    def deal(self, kind: type[R], dealer: Callable[[Draws], Iterable[R]]) -> None:
        """Fill a setup tab, unless the host has typed rows of their own there."""
        if not self.tabs.get(kind):
            self.tabs[kind] = list(dealer(self.draws(kind.tab)))
