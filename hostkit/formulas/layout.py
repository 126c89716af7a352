"""The rows and the look of a new Results tab."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from hostkit.formulas.results import RESULTS, Key
from hostkit.grid import Cell, Sheet, Spot, Style, width
from hostkit.kit import fold
from hostkit.render.tabs import look

_WIDTHS = {"round": 8, "points": 9, "garnets": 10, "message": 38, "refuse": 10, "owes": 8, "matchover": 12}
_WORDS = ("player", "message", "refuse")
_GAP_WIDTH, _WIDEST_ASIDE = 2, 76
_ASIDE = Style(fill=look.SETUP.light, colour="3B4048", indent=1, align="left")
_ASIDE_TITLE = look.SETUP.banner._replace(wrap=False, indent=1, align="left")


class Layout(NamedTuple):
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


def results_sheet(
    names: Sequence[str],
    rounds: int,
    headers: Sequence[str],
    content: Callable[[Key, int, int], Cell],
    aside: Mapping[Spot, Cell],
) -> Sheet:
    """Results for these players. `content` gives a cell from its row's key and number, and its column's number.

    `aside` is what stands to the right of the table, past a blank column.
    """
    known = {fold(column.header): column for column in RESULTS.columns}
    keys = [fold(header) for header in headers]
    styles = [Style(align="left" if key in _WORDS else "center") for key in keys]
    sheet = Sheet(RESULTS.name, look.SETUP.dark, [[]], heights={1: 18})
    longest_name = max(map(width, names), default=0)
    widths = {**_WIDTHS, "player": min(max(longest_name, 6) + 3, 40)}
    sheet.widths = [widths.get(key, max(width(header) + 3, 8)) for key, header in zip(keys, headers, strict=True)]
    for key, header, style in zip(keys, headers, styles, strict=True):
        note = known[key].note if key in known else "Your own working. hostkit never reads it."
        banner = look.SETUP.banner if key in known else look.SETUP.table_header
        sheet.rows[0].append(Cell(header, banner._replace(align=style.align, wrap=False), note=note))

    for (round, seat), number in Layout(len(names), rounds).rows.items():
        given = {"round": Cell(round), "player": Cell(None if seat is None else names[seat])}
        cells = (given.get(key) or content((round, seat), number, place) for place, key in enumerate(keys, 1))
        fill = look.PUBLIC.light if seat is None else None
        ruled = seat == len(names) - 1 or (seat is None and round in (rounds, 0))
        looks = (style._replace(fill=fill, ruled=ruled) for style in styles)
        sheet.rows.append([cell._replace(style=style) for cell, style in zip(cells, looks, strict=True)])
    _add_aside(sheet, aside)
    return sheet


def _add_aside(sheet: Sheet, aside: Mapping[Spot, Cell]) -> None:
    """Draw the cells beside the table as a panel. A line that starts with no space is a heading."""
    if not aside:
        return
    table_width, places = len(sheet.widths), {place for _, place in aside}
    last_row = max(number for number, _ in aside)
    sheet.rows += [[] for _ in range(last_row - len(sheet.rows))]
    for place in range(table_width + 1, max(places) + 1):
        longest = max((width(str(cell.value or "")) for (_, at), cell in aside.items() if at == place), default=0)
        sheet.widths = [*sheet.widths, min(max(longest + 2, 10), _WIDEST_ASIDE) if place in places else _GAP_WIDTH]
        for number, row in enumerate(sheet.rows[:last_row], 1):
            cell = aside.get((number, place), Cell(None))
            is_heading = isinstance(cell.value, str) and not cell.value.startswith(" ")
            style = _ASIDE._replace(bold=True, colour=look.SETUP.dark) if is_heading else _ASIDE
            row += [Cell(None)] * (place - 1 - len(row))
            row.append(cell._replace(style=_ASIDE_TITLE if number == 1 else style) if place in places else cell)
