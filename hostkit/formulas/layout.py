"""The rows and the look of a new Results tab."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from hostkit.formulas.counted import COUNTED
from hostkit.formulas.own_tabs import own_tab
from hostkit.formulas.results import RESULTS, Key
from hostkit.grid import Cell, Sheet, Spot, Style, width
from hostkit.kit import fold
from hostkit.render.tabs import look

EXPLANATION = "How this game works"
"""The title of the column that explains the formulas."""

_JOINED_TEXT = re.compile(r'&"[^" ]* |(?<= )"&')
"""Finds words that are joined to a value, and not a criterion such as `">"&A1`."""
_WIDTHS = {"round": 8, "points": 9, "garnets": 10, "message": 44, "refuse": 10, "owes": 8, "matchover": 12}
_WORDS = ("player", "message", "refuse")
_GAP_WIDTH, _USUAL_NAME, _TEXT_WIDTH, _WIDEST_ASIDE = 2, 12, 26, 76
_ASIDE = Style(fill=look.SETUP.light, colour="3B4048", indent=1, align="left")
_ASIDE_TITLE = look.SETUP.banner._replace(wrap=False, indent=1, align="left")


class ResultsLayout(NamedTuple):
    """Where the rows of Results go: first level with those of Counted, then the public posts, then round 0."""

    seats: int
    rounds: int

    @property
    def keys(self) -> list[Key]:
        rounds, seats = range(1, self.rounds + 1), range(self.seats)
        moves = ((round, seat) for round in rounds for seat in seats)
        return [*moves, *((round, None) for round in (*rounds, 0)), *((0, seat) for seat in seats)]

    @property
    def rows(self) -> dict[Key, int]:
        return {key: number for number, key in enumerate(self.keys, 2)}


def whoever_sits(seat: int) -> Cell:
    """In place of a name that is not known yet, a formula that fetches it."""
    return Cell(None, formula=f"={COUNTED}!$B${seat + 2}")


def results_sheet(
    names: Sequence[Cell],
    rounds: int,
    headers: Mapping[int, str],
    content: Callable[[Key, int, int], Cell],
    aside: Mapping[Spot, Cell],
) -> Sheet:
    """Results for these players. `content` gives a cell from its row's key and number, and its column's number.

    `headers` are the table's, by place, and `aside` is what stands in the other columns.
    """
    rows = ResultsLayout(len(names), rounds).rows
    longest_name = max((width(str(name.value)) if name.value else _USUAL_NAME for name in names), default=0)
    known = {fold(column.header): column for column in RESULTS.columns}
    usual = {**_WIDTHS, "player": min(max(longest_name, 6) + 3, 40)}
    cells, widths = _panel(aside)
    for place, header in headers.items():
        key = fold(header)
        column = {
            (round, seat): {"round": Cell(round), "player": Cell(None) if seat is None else names[seat]}.get(key)
            or content((round, seat), number, place)
            for (round, seat), number in rows.items()
        }
        joins_text = any(_JOINED_TEXT.search(cell.formula) for cell in column.values())
        style = Style(align="left" if key in _WORDS or joins_text else "center")
        widths[place] = max(usual.get(key, width(header) + 3), _TEXT_WIDTH if joins_text else 8)
        note = known[key].note if key in known else "Your own working. hostkit never reads it."
        banner = look.SETUP.banner if key in known else look.SETUP.table_header
        cells[1, place] = Cell(header, banner._replace(align=style.align, wrap=False), note=note)
        for (round, seat), cell in column.items():
            fill = look.PUBLIC.light if seat is None else None
            ruled = seat == len(names) - 1 or (seat is None and round in (rounds, 0))
            cells[rows[round, seat], place] = cell._replace(style=style._replace(fill=fill, ruled=ruled))
    all_widths = [widths.get(place, _GAP_WIDTH) for place in range(1, max(widths) + 1)]
    return replace(own_tab(RESULTS.name, cells), colour=look.SETUP.dark, widths=all_widths, heights={1: 18})


def _panel(aside: Mapping[Spot, Cell]) -> tuple[dict[Spot, Cell], dict[int, int]]:
    """The cells beside the table as a panel, and its columns' widths. A line that starts with no space is a heading."""
    cells, widths = {}, {}
    numbers = range(1, max((number for number, _ in aside), default=0) + 1)
    for place in {place for _, place in aside}:
        column = [aside.get((number, place), Cell(None)) for number in numbers]
        widths[place] = min(max(10, *(width(str(cell.value or "")) + 2 for cell in column)), _WIDEST_ASIDE)
        for number, cell in enumerate(column, 1):
            is_heading = isinstance(cell.value, str) and not cell.value.startswith(" ")
            style = _ASIDE._replace(bold=True, colour=look.SETUP.dark) if is_heading else _ASIDE
            cells[number, place] = cell._replace(style=_ASIDE_TITLE if number == 1 else style)
    return cells, widths
