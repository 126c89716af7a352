"""The map and the houses, drawn. Each is given only what its message says in words."""

from collections.abc import Iterator, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from hostkit.games.triangular_trade.map import AF, AN, AS, AU, EU, NA, NEIGHBOURS, SA, Continent
from hostkit.kit import Box, Label, Mark, Player, Shape, Sketch, Tone

_CENTRES = {NA: (31, 18), EU: (100, 18), AS: (169, 18), SA: (31, 51), AF: (100, 51), AU: (169, 51), AN: (100, 84)}
_BOX_WIDTH, _BOX_HEIGHT = 62, 28
_BENDS = {(NA, AS): (31, 0, 169, 0), (SA, AN): (31, 84), (AU, AN): (169, 84)}
_BORDERS = {
    (one, other): (*_CENTRES[one], *_BENDS.get((one, other), ()), *_CENTRES[other])
    for index, one in enumerate(Continent)
    for other in list(Continent)[index:]
    if other in NEIGHBOURS[one]
}

_PLOTS = ((0, 0), (101, 0), (0, 52), (101, 52))
_PLOT_WIDTH, _PLOT_HEIGHT = 99, 50
_HOUSES_A_PLOT = 4
_HOUSE_WIDTH, _LONGEST_SIDE = 24, 22


class Built(NamedTuple):
    word: str
    lengths: Sequence[int]
    score: str

    @property
    def sides(self) -> str:
        return ", ".join(map(str, self.lengths))


def map_marks(notes: Mapping[Continent, str], here: Continent | None = None) -> tuple[Mark, ...]:
    """The map, with a note on each continent.

    Continents with no note are dimmed. `here` stands out, and so do its borders.
    """
    marks: list[Mark] = [Shape("strong" if here in ends else "faint", path) for ends, path in _BORDERS.items()]
    for continent, (x, y) in _CENTRES.items():
        tone: Tone = "strong" if continent is here else "plain" if continent in notes else "faint"
        area = x - _BOX_WIDTH // 2, y - _BOX_HEIGHT // 2, _BOX_WIDTH, _BOX_HEIGHT
        marks.append(Box(tone, area, f"{continent}\n{notes.get(continent, '')}".rstrip()))
    return tuple(marks)


def estates(built: Mapping[Player, Sequence[Built]]) -> Iterator[Sketch]:
    """A plot for each player who built, or more than one for a great builder."""
    plots = [
        (player, houses[start : start + _HOUSES_A_PLOT])
        for player, houses in built.items()
        for start in range(0, len(houses), _HOUSES_A_PLOT)
    ]
    longest = max((max(house.lengths) for _, houses in plots for house in houses), default=1)
    for start in range(0, len(plots), len(_PLOTS)):
        placed = zip(_PLOTS, plots[start:], strict=False)
        marks = (mark for corner, plot in placed for mark in _plot(*corner, *plot, _LONGEST_SIDE / longest))
        yield Sketch(tuple(marks), "All to one scale. Under each house are its word, its sides and its score.")


def _plot(left: int, top: int, player: Player, houses: Sequence[Built], scale: float) -> Iterator[Mark]:
    yield Box("faint", (left, top, _PLOT_WIDTH, _PLOT_HEIGHT), "")
    yield Label("strong", (left + 1, top, _PLOT_WIDTH - 2, 11), player)
    ground = top + 30
    for index, house in enumerate(houses):
        x = left + (_PLOT_WIDTH - len(houses) * _HOUSE_WIDTH) // 2 + index * _HOUSE_WIDTH
        yield Shape("strong", _triangle([side * scale for side in house.lengths], x + _HOUSE_WIDTH // 2, ground))
        words = f"{house.word}\n{house.sides}\n{house.score}"
        yield Label("plain", (x, ground + 1, _HOUSE_WIDTH, 18), words)


def _triangle(sides: Sequence[float], middle: int, ground: int) -> tuple[int, ...]:
    """Standing on its longest side, so that its peak is over its base."""
    short, medium, base = sorted(sides)
    along = (base**2 + medium**2 - short**2) / (2 * base)
    left, rise = round(middle - base / 2), max(round(sqrt(medium**2 - along**2)), 1)
    return left, ground, left + round(along), ground - rise, left + max(round(base), 1), ground, left, ground
