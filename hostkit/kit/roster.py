"""Who is playing, and what they answer to."""

import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from functools import cached_property
from typing import NewType

from hostkit.kit.words import fold, without_accents

Player = NewType("Player", str)

MAX_PLAYERS = 100

# A list, as under Aliases, takes the closing bracket for a separator.
_PING = re.compile(r"<@!?([0-9]+)>?")
_DISCORD_ID = re.compile(r"[0-9]{17,20}")
_ID_AS_NUMBER = re.compile(r"[1-9]\.[0-9]{9,14}e\+(1[6-9])")
"""A Discord id that was typed into a number cell, which keeps only its first 15 digits."""


def name_key(name: str) -> str:
    """A key under which spellings of one name are equal. That of a Discord ping, `<@id>`, is the id."""
    key = fold(name)
    return ping[1] if (ping := _PING.fullmatch(key)) else key


class Roster:
    """The players in seat order, as they began. A substitute's name may be typed as well."""

    def __init__(self, players: Iterable[str] = (), aliases: Mapping[str, str] | None = None) -> None:
        self.players = tuple(map(Player, players))
        self.names = self.players
        self._by_key = {name_key(alias): Player(player) for alias, player in (aliases or {}).items()}
        self._by_key |= {name_key(player): player for player in self.players}

    @classmethod
    def of_holders(cls, holders: Mapping[Player, Player]) -> "Roster":
        """A roster in which each of these names finds the holder of its seat."""
        roster = cls(holders)
        roster._by_key = {name_key(name): holder for name, holder in holders.items()}
        return roster

    def with_substitutes(self, substitutes: Iterable[str]) -> "Roster":
        """A copy that also finds these names, and has them in `names` but not in `players`."""
        roster = Roster((*self.players, *substitutes), self._by_key)
        roster.players = self.players
        return roster

    def find(self, text: str) -> Player | None:
        """The player with this name or alias, which may be written as a ping.

        Accents may be left out, as long as only one player then fits.
        """
        if player := self.find_exact(text):
            return player
        key = name_key(text).removeprefix("@")
        if _DISCORD_ID.fullmatch(key) or _ID_AS_NUMBER.fullmatch(key):
            fitting = {player for known, player in self._by_key.items() if _is_same_id(key, known)}
        else:
            fitting = self._by_unaccented_key.get(without_accents(key), set())
        return next(iter(fitting)) if len(fitting) == 1 else None

    def find_exact(self, text: str) -> Player | None:
        """Like `find`, with the accents as they are listed. It tells whether a new name is taken."""
        key = name_key(text)
        return self._by_key.get(key) or self._by_key.get(key.removeprefix("@"))

    @cached_property
    def _by_unaccented_key(self) -> dict[str, set[Player]]:
        players: dict[str, set[Player]] = {}
        for key, player in self._by_key.items():
            players.setdefault(without_accents(key), set()).add(player)
        return players


def _is_same_id(first: str, second: str) -> bool:
    """Whether one is a Discord id, and the other what a number cell keeps of it."""
    for whole, shortened in ((first, second), (second, first)):
        if _DISCORD_ID.fullmatch(whole) and (number := _ID_AS_NUMBER.fullmatch(shortened)):
            # Some spreadsheets round the last digit that they keep, and others cut the rest off.
            return bool(abs(int(whole) - Decimal(shortened)) < 10 ** (int(number[1]) - 14))
    return False
