"""The performers' order, drawn. The steps are even, since the scores behind the order are secret."""

from collections.abc import Collection, Mapping, Sequence

from hostkit.games.performance_corruption.tabs import Letter
from hostkit.kit import Box, Label, Mark, Sketch, ordinal

_WIDTH, _GROUND, _HIGHEST, _STEP = 25, 66, 10, 5


def podium(
    places: Sequence[Sequence[Letter]], pots: Mapping[Letter, str], backed: Collection[Letter], caption: str
) -> Sketch:
    marks: list[Mark] = []
    ahead = 0
    for group in places:
        top = _HIGHEST + ahead * _STEP
        for column, letter in enumerate(group, ahead):
            prize = f"\n{pots[letter]}{'' if letter in backed else ' lost'}" if letter in pots else ""
            left, paid = column * _WIDTH + 1, letter in pots and letter in backed
            marks += (
                Label("faint", (left, top - 9, _WIDTH - 2, 8), ordinal(ahead + 1)),
                Box("strong" if paid else "plain", (left, top, _WIDTH - 2, _GROUND - top), f"{letter}{prize}"),
            )
        ahead += len(group)
    return Sketch(tuple(marks), caption)
