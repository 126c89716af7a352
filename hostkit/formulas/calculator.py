"""The host's spreadsheet as a calculator: Counted goes in, and Results comes out once it has been recalculated."""

from collections.abc import Collection
from functools import cached_property

from hostkit.formulas.counted import (
    CALCULATION,
    COUNTED,
    Counted,
    is_calculated,
    looks_like_counted,
    written_headers,
    written_version,
)
from hostkit.formulas.intrusions import CountedShape, intrusion
from hostkit.formulas.own_tabs import as_typed
from hostkit.formulas.references import spelling
from hostkit.formulas.results import RESULTS, Results
from hostkit.formulas.seats import Seats
from hostkit.formulas.workings import Workings, find_workings
from hostkit.grid import Grid, Sheet, Spot
from hostkit.kit import fold
from hostkit.report import Problem
from hostkit.storage import Book


class Calculator:
    def __init__(self, book: Book, may_write: bool, ours: Collection[str]) -> None:
        """If the run `may_write`, a book that recalculates by itself is given a new Counted at once.

        `ours` are the tabs that hostkit reads or writes in any game.
        """
        self._book, self._ours = book, ours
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

    def intrusions(self, shape: CountedShape | None) -> list[Problem]:
        """What keeps Counted from being written again."""
        return [problem] if (problem := intrusion(self._grid(COUNTED), shape)) else []

    def former_headers(self) -> list[str]:
        return written_headers(self._book)

    def own_tabs(self) -> list[list[tuple[Spot, object]]]:
        """What is typed in each of the host's tabs that Results draws on."""
        tabs = (as_typed(self._book.grid(name), formulas) for name, formulas in list(self.workings.items())[1:])
        return [sorted((spot, spelling(cell.formula) or cell.value) for spot, cell in tab.items()) for tab in tabs]

    def saved(self, seats: Seats) -> Results:
        """Results as it stands, which may be out of date."""
        grid = self._grid(RESULTS.name)
        return Results(grid, self.workings[grid.name] if grid else {}, seats)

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
    def workings(self) -> Workings:
        grid, ours = self._grid(RESULTS.name), (*self._ours, COUNTED, CALCULATION)
        return find_workings(self._book, grid.name, ours) if grid else {}

    def _grid(self, name: str) -> Grid | None:
        spelled = next((each for each in self._book.names if fold(each) == fold(name)), None)
        return None if spelled is None else self._book.grid(spelled)
