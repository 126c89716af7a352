"""Random values and rows, drawn from nothing but a row class."""

import re
from contextlib import suppress
from math import floor
from random import Random
from typing import Any, TypeVar

from hostkit.kit import Draws, Kind, ListOf, Roster, Row, Unreadable, Whole
from hostkit.kit.kinds import AccountName, PlayerName
from hostkit.kit.rows import Column

R = TypeVar("R", bound=Row)

# A row class does not say whether a number is of chips or of thousands, so each row tries one size.
_SIZES = (2, 3, 5, 10, 10, 30, 100, 1000, 10_000)
# Nor does it say whether the rules want every cell filled in, or only a few.
_PERCENT_FILLED = (100, 100, 60, 25)


class Dice(Draws):
    """Quicker draws, for where nothing is at stake. `random()` is the one method that Python keeps stable."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random

    def below(self, limit: int) -> int:
        return floor(self._random() * limit)


def random_row(kind: type[R], roster: Roster, draws: Draws) -> R:
    """A row that is readable, and may well be illegal."""
    size, filled = draws.choice(_SIZES), draws.choice(_PERCENT_FILLED)
    columns = (each for each in kind.columns if each.required or draws.below(100) < filled)
    return kind(**{each.name: random_cell(each, roster, draws, size) for each in columns})


def random_cell(column: Column, roster: Roster, draws: Draws, size: int = 10) -> Any:
    with suppress(Unreadable):
        return _random_value(column.kind, roster, draws, size)
    if column.required:
        raise ValueError(f'No value can be made up for {column.header}. End its kind\'s `wanted` with "such as" one.')
    return column.default


def _random_value(kind: Kind[Any], roster: Roster, draws: Draws, size: int) -> Any:
    if kind.choices:
        return kind.read(draws.choice(kind.choices), roster)
    if isinstance(kind, Whole):
        most = max(kind.least or 0, 0) + size if kind.most is None else kind.most
        return draws.between(min(most, 0) - size if kind.least is None else kind.least, most)
    if isinstance(kind, PlayerName | AccountName):
        return draws.choice(roster.players)
    if isinstance(kind, ListOf):
        items = [_random_value(kind.item, roster, draws, size) for _ in range(draws.between(1, 8))]
        return tuple(dict.fromkeys(items))
    # Any other kind is tried on a number, and on the examples that it gives the host.
    examples = re.split(r", or |, | or ", kind.wanted.partition("such as ")[2].replace('"', ""))
    for text in draws.shuffled([str(draws.between(0, size)), *filter(None, examples)]):
        with suppress(Unreadable):
            return kind.read(text, roster)
    raise kind.unreadable()
