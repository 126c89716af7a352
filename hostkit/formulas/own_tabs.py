"""Writing a tab of the host's own into a new workbook. Its look is left behind."""

from collections.abc import Mapping
from datetime import date

from hostkit.grid import Broken, Cell, Found, Grid, Sheet, Spot
from hostkit.parsing.cells import cell_text

OWN_WIDTH = 14
_OWN_COLOUR = "9AA0A6"


def own_tab(name: str, cells: Mapping[Spot, Cell]) -> Sheet:
    sheet = Sheet(name, _OWN_COLOUR, [[] for _ in range(max((number for number, _ in cells), default=0))])
    for (number, place), cell in sorted(cells.items()):
        row = sheet.rows[number - 1]
        row += [*[Cell(None)] * (place - 1 - len(row)), cell]
    sheet.widths = [OWN_WIDTH] * max(map(len, sheet.rows), default=0)
    return sheet


def as_values(grid: Grid) -> dict[Spot, Cell]:
    """A tab's cells, with each formula's saved result in its place."""
    return {(n, place): holding(Cell(None), found) for n, row in grid.rows.items() for place, found in row.items()}


def as_typed(grid: Grid, formulas: Mapping[Spot, str]) -> dict[Spot, Cell]:
    """A tab's cells as they were typed, with no saved result of any formula."""
    ticks = {
        (number, place): Cell(None, formula=f"={cell_text(found)}()")
        for number, row in grid.rows.items()
        for place, found in row.items()
        if isinstance(found, bool)
    }
    return as_values(grid) | ticks | {spot: Cell(None, formula=formula) for spot, formula in formulas.items()}


def holding(model: Cell, found: Found | None) -> Cell:
    """A cell like the model, with this value.

    A spreadsheet tells a date from a number only by its format, so the format goes with the value.
    """
    # Imported late, since making any match imports this module, and openpyxl is slow to load.
    from openpyxl.utils.datetime import to_excel

    if isinstance(found, bool | Broken):
        return model._replace(value=cell_text(found))
    if found is None or isinstance(found, str):
        return model._replace(value=found)
    if isinstance(found, int | float):
        value, code = found, "General"
    elif type(found) is date:
        value, code = to_excel(found), "yyyy\\-mm\\-dd"
    else:
        value, code = to_excel(found), "yyyy\\-mm\\-dd\\ hh:mm" if isinstance(found, date) else "hh:mm:ss"
    return model._replace(value=value, style=model.style._replace(number_format=code))
