"""Random moves for a practice match, within what Columns allows."""

from collections.abc import Iterator, Sequence
from math import ceil, floor

from hostkit.games.custom.columns import MoveColumn
from hostkit.games.scoresheet.points import figure
from hostkit.kit import Draws
from hostkit.kit.rows import RowReading

_OPEN_RANGE = 10
"""How far the numbers go from the one bound that a column has, or from 0."""
_WORDS = ("apple", "bridge", "candle", "dragon", "ember")


def random_moves(
    columns: Sequence[MoveColumn], players: Sequence[str], rounds: int, draws: Draws
) -> Iterator[RowReading]:
    """A row of Moves for each player and round."""
    for round in range(1, rounds + 1):
        for player in players:
            others = [other for other in players if other != player]
            cells = {each.header: _random_cell(each, others, draws) for each in columns}
            yield {"Round": str(round), "Player": player, **cells}


def _random_cell(column: MoveColumn, others: Sequence[str], draws: Draws) -> str:
    if column.kind != "number":
        return draws.choice({"player": others, "choice": column.choices, "text": _WORDS}[column.kind])
    if column.least is not None:
        least = ceil(column.least)
        most = least + _OPEN_RANGE if column.most is None else floor(column.most)
    else:
        most = _OPEN_RANGE if column.most is None else floor(column.most)
        least = min(0, most - _OPEN_RANGE) if most <= 0 else 0
    if column.least is not None and least > most:
        return str(figure(column.least))
    # Low numbers come more often, since what Refuse turns down is mostly more than a player may spend.
    return str(draws.between(least, draws.between(least, most)))
