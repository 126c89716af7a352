"""Edits to Counted that writing it again would not put right.

It would wipe out what the host has added. And where rows or columns were inserted or deleted, the spreadsheet has
moved every reference along with them, so that the formulas would quietly read other cells.
"""

from collections.abc import Iterator
from itertools import count, takewhile
from typing import NamedTuple

from hostkit.formulas.counted import FIRST_HEADERS, LAST_HEADER
from hostkit.grid import Grid, Spot, cell_name
from hostkit.report import Problem

_OWN = "This tab is written afresh with every move, which would wipe this out. Cut it, and paste it into Results."
_SHIFTED = (
    "A {0} has been inserted, deleted or changed here, and your formulas may have moved with it. Put it back. "
    "Or clear every cell of this tab, which is then written afresh, and check what your formulas read."
)


class CountedShape(NamedTuple):
    seats: int
    move_columns: int


def intrusion(grid: Grid | None, shape: CountedShape | None) -> Problem | None:
    """The first such edit. The tab's `shape` is known once the match has started."""
    if grid is None or not grid.rows:
        return None
    for spot, text in _intrusions(grid, shape):
        return Problem("unreadable", text, grid.name, spot[0], cell_name(*spot))
    return None


def _intrusions(grid: Grid, shape: CountedShape | None) -> Iterator[tuple[Spot, str]]:
    header = grid.rows.get(1, {})
    last = next((place for place, text in header.items() if text == LAST_HEADER), max(header, default=0))
    beside = ((number, place) for number, row in grid.rows.items() for place in row if header and place > last)
    yield from ((spot, _OWN) for spot in sorted({*grid.reserved, *beside}))

    if not header:
        yield (1, 1), _SHIFTED.format("row")
    width = len(FIRST_HEADERS) + shape.move_columns + 1 if shape else last
    fixed = {**dict(enumerate(FIRST_HEADERS, 1)), width: LAST_HEADER}
    for place in range(1, width + 1):
        if place not in header or header[place] != fixed.get(place, header[place]):
            yield (1, place), _SHIFTED.format("column")

    rounds = [grid.rows.get(number, {}).get(1) for number in range(2, max(grid.rows) + 1)]
    seats = shape.seats if shape else max(rounds.count(1), 1)
    whole = list(takewhile(lambda round: rounds.count(round) == seats, count(1)))
    # Sorting moves no reference, so the order of the rows is free.
    yield from (((n, 1), _SHIFTED.format("row")) for n, found in enumerate(rounds, 2) if found not in whole)
