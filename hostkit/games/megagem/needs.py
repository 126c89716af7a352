"""What a mission needs: how it is written in a cell, and when a collection meets it."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Self

from hostkit.games.megagem.pieces import ALL_GEMS, COPIES, GEMS, Gem
from hostkit.kit import Choice, Kind, ListOf, Roster, Unreadable, did_you_mean, fold


@dataclass(frozen=True)
class Needs:
    text: str
    gems: tuple[Gem, ...] = ()
    """The gems that it names."""
    sets: tuple[int, ...] = ()
    """The sizes of the sets that it takes, largest first, each of a different gem of the player's choice."""

    @classmethod
    def named(cls, *gems: Gem) -> Self:
        return cls(", ".join(sorted(gems)), gems=tuple(sorted(gems)))

    @classmethod
    def any_same(cls, count: int) -> Self:
        return cls(f"any {count} same", sets=(count,))

    @classmethod
    def any_different(cls, count: int) -> Self:
        return cls(f"any {count} different", sets=(1,) * count)

    def __str__(self) -> str:
        return self.text

    def met_by(self, collection: list[Gem]) -> bool:
        for gem in self.gems:
            if collection.count(gem) < self.gems.count(gem):
                return False
        if not self.sets:
            return True
        largest_first = sorted(map(collection.count, GEMS), reverse=True)
        return all(held >= size for held, size in zip(largest_first, self.sets, strict=False))


TWO_PAIRS = Needs("two pairs", sets=(2, 2))

_PHRASES = (
    TWO_PAIRS,
    *(Needs.any_same(count) for count in range(1, COPIES + 1)),
    *(Needs.any_different(count) for count in range(1, len(GEMS) + 1)),
)
_BY_PHRASE = {fold(needs.text): needs for needs in _PHRASES} | {"2pairs": TWO_PAIRS}
_ANY = re.compile("any[0-9]+(same|different)")


class NeedsKind(Kind[Needs]):
    wanted = 'gems with commas between (such as "Blue, Pink"), "two pairs", "any 3 same" or "any 4 different"'
    width = 26

    def read(self, text: str, roster: Roster) -> Needs:
        if needs := _BY_PHRASE.get(fold(text)):
            return needs
        if _ANY.fullmatch(fold(text)):
            raise Unreadable(f"Use a number from 1 to {COPIES} for same, or from 1 to {len(GEMS)} for different.")
        try:
            gems = ListOf(Choice(GEMS)).read(text, roster)
        except Unreadable:
            if re.search("[,;>]", text):
                raise
            raise self.unreadable(did_you_mean(text, (*map(str, _PHRASES), *GEMS))) from None
        if not Counter(gems) <= ALL_GEMS:
            raise Unreadable(f"There are only {COPIES} of each gem, so name no more than that.")
        return Needs.named(*gems)
