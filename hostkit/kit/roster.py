"""Who is playing, and what they answer to."""

from collections.abc import Iterable, Mapping
from typing import NewType

from hostkit.kit.words import fold

Player = NewType("Player", str)

MAX_PLAYERS = 100


class Roster:
    """The players in seat order, as they began. A substitute's name may be typed as well."""

    def __init__(self, players: Iterable[str] = (), aliases: Mapping[str, str] | None = None) -> None:
        self.players = tuple(map(Player, players))
        self.names = self.players
        self._by_key = {fold(alias): Player(player) for alias, player in (aliases or {}).items()}
        self._by_key |= {fold(player): player for player in self.players}

    @classmethod
    def of_holders(cls, holders: Mapping[Player, Player]) -> "Roster":
        """A roster in which each of these names finds the holder of its seat."""
        roster = cls(holders)
        roster._by_key = {fold(name): holder for name, holder in holders.items()}
        return roster

    def with_substitutes(self, substitutes: Iterable[str]) -> "Roster":
        roster = Roster((*self.players, *substitutes), self._by_key)
        roster.players = self.players
        return roster

    def find(self, text: str) -> Player | None:
        """The player with this name or alias, which may be written as a ping."""
        key = fold(text)
        return self._by_key.get(key) or self._by_key.get(key.removeprefix("@"))
