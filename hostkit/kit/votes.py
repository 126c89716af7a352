"""Counting a vote."""

from collections import Counter
from collections.abc import Mapping
from typing import TypeVar

from hostkit.kit.outcome import ranked
from hostkit.kit.roster import Player

T = TypeVar("T")


def most_voted(votes: Mapping[Player, T], *, casting: Player | None = None) -> list[T]:
    """The options with the most votes. If the `casting` player voted for one of those, it wins alone."""
    leaders = ranked(Counter(votes.values()))[0] if votes else []
    return [votes[casting]] if casting and casting in votes and votes[casting] in leaders else leaders
