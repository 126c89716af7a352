"""Chance that comes out the same on every machine.

Python's `random` changes its algorithms between versions, so draws come from SHA-256 instead.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


class Draws:
    """A stream of draws, fixed by the match's seed and by what they are for."""

    def __init__(self, seed: str, purpose: str) -> None:
        self._prefix = sha256(seed.encode()).digest() + sha256(purpose.encode()).digest()
        self._drawn = 0

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit - 1`. With 256 bits to draw from, the bias is too small to matter."""
        self._drawn += 1
        return int.from_bytes(sha256(self._prefix + self._drawn.to_bytes(8)).digest()) % limit

    def between(self, least: int, most: int) -> int:
        return least + self.below(most - least + 1)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(count)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        every = list(items)
        return self.sample(every, len(every))
