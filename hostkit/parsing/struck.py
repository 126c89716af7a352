"""Strikethrough: what is struck out is not played, unless it had been played already."""

from collections.abc import Collection

from hostkit.grid import Broken, Found, Grid

STRUCK = Broken("struck-through text (type over it and take the strikethrough off, or strike the whole row)")
"""Stands for a cell that is struck out in a row that is not. Reading it as blank could turn a bid into a pass."""


def standing_cells(
    grid: Grid, number: int, content: Collection[int], envelope: Collection[int]
) -> dict[int, Found] | None:
    """A row without its struck-through text, or None if the row as a whole is struck out.

    It is when all of its `content` columns are. The `envelope` columns, such as Round, need not be struck with them.
    """
    row = dict(grid.rows[number])
    for place in (*content, *envelope):
        if (number, place) in grid.struck and place in row:
            row[place] = grid.struck[number, place] or STRUCK
    filled = [row[place] for place in content if row.get(place, False) is not False]
    return None if filled and all(found is STRUCK for found in filled) else row
