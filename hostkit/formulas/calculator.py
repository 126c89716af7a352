"""The host's spreadsheet as a calculator: Counted goes in, and Results comes out once it has been recalculated."""

from collections.abc import Mapping
from functools import cached_property

from hostkit.formulas.counted import (
    CALCULATION,
    COUNTED,
    Counted,
    is_calculated,
    looks_like_counted,
    written_version,
)
from hostkit.formulas.results import RESULTS, Results
from hostkit.formulas.seats import Seats
from hostkit.grid import Grid, Sheet, Spot
from hostkit.kit import fold
from hostkit.report import Problem
from hostkit.storage import Book


class Calculator:
    def __init__(self, book: Book, may_write: bool) -> None:
        """If the run `may_write`, a book that recalculates by itself is given a new Counted at once."""
        self._book = book
        self.may_write, self.is_live = may_write, book.recalculates
        self.unwritten: list[Sheet] = []
        """The tabs that the run's commit must write, for the formulas to see what was last asked."""

    def tabs_in_the_way(self) -> list[Problem]:
        """The host's own tabs that have the name of Counted or of Calculation."""
        is_ours = {COUNTED: looks_like_counted, CALCULATION: written_version}
        grids = ((name, grid) for name in is_ours if (grid := self._grid(name)))
        return [
            Problem("unreadable", f'hostkit needs the name "{name}", and this tab is yours. Rename it.', grid.name)
            for name, grid in grids
            if not self._book.is_signed(grid.name) and not is_ours[name](grid)
        ]

    def saved(self, seats: Seats) -> Results:
        """Results as it stands, which may be out of date."""
        grid = self._grid(RESULTS.name)
        return Results(grid, self._formulas, seats)

    def calculate(self, counted: Counted, seats: Seats) -> Results | None:
        """Results for just these rows of Counted, or None if the formulas have yet to see them."""
        self.unwritten = []
        is_written = counted.is_in(self._grid(COUNTED))
        if not is_written or written_version(self._grid(CALCULATION)) != counted.version:
            sheets = [counted.sheet(), counted.calculation_sheet(self.saved(seats).has_saved_values)]
            if self.is_live and self.may_write:
                self._book.recalculate(sheets)
            else:
                self.unwritten = sheets
        return self.saved(seats) if not self.unwritten and self.has_seen(counted) else None

    def has_seen(self, counted: Counted, through: int | None = None) -> bool:
        """Whether the saved values come of these rows, or of those up to the end of a round."""
        return counted.is_in(self._grid(COUNTED), through) and (self.is_live or is_calculated(self._grid(CALCULATION)))

    @cached_property
    def _formulas(self) -> Mapping[Spot, str]:
        grid = self._grid(RESULTS.name)
        return self._book.formulas(grid.name) if grid else {}

    def _grid(self, name: str) -> Grid | None:
        spelled = next((each for each in self._book.names if fold(each) == fold(name)), None)
        return None if spelled is None else self._book.grid(spelled)
