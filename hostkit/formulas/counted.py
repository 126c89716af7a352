"""The Counted tab, from which the host's formulas read the moves, and the tab that shows whether they have."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from hostkit.games.custom.columns import MoveColumn
from hostkit.games.custom.game import Standing
from hostkit.grid import Cell, Grid, Sheet, Style, Value, width
from hostkit.kit import Draws, Roster, fold
from hostkit.parsing.cells import cell_text
from hostkit.parsing.inputs import Tabs
from hostkit.render.tabs import look
from hostkit.render.tabs.names import REWRITTEN

COUNTED, CALCULATION = "Counted", "Calculation"
FIRST_HEADERS, LAST_HEADER = ("Round", "Player", "Random"), "Garnets held"

_RANDOM_STEPS = 10**12
_WRITTEN, _SEEN = (3, 2), (4, 2)
"""The cells of Calculation that hold the version of Counted, and the formula that repeats it."""
_NOT_SEEN = 1
"""No version is this. LibreOffice keeps a saved number more stubbornly than a saved text or 0, which it may redo."""
_NOTES = {
    "Round": f"The moves that count, for your formulas to read. It is secret. {REWRITTEN}",
    "Player": "A seat keeps its rows, and the name that Results gives it, even if its player leaves.",
    "Random": "A number from 0 to 1, drawn from the seed. It never changes.",
    LAST_HEADER: "What the player has before the round's own Garnets. It is blank once they have left.",
}


@dataclass(frozen=True)
class Counted:
    """All that the tab should hold."""

    columns: Sequence[MoveColumn]
    seed: str
    names: Sequence[str]
    """By seat."""
    rounds: Mapping[int, Sequence[Standing]]
    defaults: Mapping[str, str | int]
    """By header, as in a move."""

    @property
    def headers(self) -> list[str]:
        return headers_for(self.columns)

    @cached_property
    def rows(self) -> list[list[Value]]:
        return [[*self.headers], *(row for round in self.rounds for row in self._rows_of(round))]

    @cached_property
    def version(self) -> int:
        """A nine-digit hash of the rows."""
        return 10**8 + int.from_bytes(sha256(ascii(self.rows).encode()).digest()) % (9 * 10**8)

    def row_number(self, round: int, seat: int) -> int:
        return 2 + (round - 1) * len(self.names) + seat

    def is_in(self, grid: Grid | None, through: int | None = None) -> bool:
        """Whether a tab holds just these rows, or those up to the end of a round."""
        last = len(self.rows) if through is None else self.row_number(through + 1, 0) - 1
        wanted = {number: dict(enumerate(row, 1)) for number, row in enumerate(self.rows[:last], 1)}
        found = {number: row for number, row in grid.rows.items() if through is None or number <= last} if grid else {}
        return _comparable(wanted) == _comparable(found)

    def sheet(self) -> Sheet:
        header, *rows = self.rows
        is_text = [False, True, False, *(each.kind != "number" for each in self.columns), False]
        styles = [Style(align="left" if text else "center") for text in is_text]
        styles[2] = styles[2]._replace(number_format="0.0000")
        longest = (max(width(str(value or "")) for value in column) for column in zip(*self.rows, strict=True))
        sheet = Sheet(COUNTED, look.SECRET.dark, widths=[min(size + 4, 40) for size in longest], signed=True)
        sheet.heights[1] = 18
        sheet.rows.append(
            [
                Cell(name, look.SECRET.banner._replace(align=style.align), note=_NOTES.get(str(name), ""))
                for name, style in zip(header, styles, strict=True)
            ]
        )
        for index, row in enumerate(rows, 1):
            ends_round = index % len(self.names) == 0
            sheet.rows.append([Cell(v, s._replace(ruled=ends_round)) for v, s in zip(row, styles, strict=True)])
        return sheet

    def calculation_sheet(self, has_saved_values: bool) -> Sheet:
        """The tab with a formula that is out of date exactly as long as the host's formulas are.

        Where those have saved values it gets one too, or LibreOffice would calculate it and leave theirs alone.
        """
        about = "If these two numbers differ, your formulas have not seen the newest moves, and no round can close."
        label, number = look.TABLE_TEXT, look.TABLE_NUMBER._replace(number_format="0")
        seen = Cell(_NOT_SEEN if has_saved_values else None, number, formula="=B3")
        rows = [
            [Cell(f"Leave this tab as it is. {REWRITTEN}", look.SECRET.banner, span=2)],
            [Cell(about, look.ASIDE, span=2)],
            [Cell(f"The version of {COUNTED} that hostkit wrote", label), Cell(self.version, number)],
            [Cell("The version that was last calculated", label), seen],
        ]
        return Sheet(CALCULATION, look.SECRET.dark, rows, (44, 16), {1: 18, 2: 34}, gridlines=False, signed=True)

    def _rows_of(self, round: int) -> Iterator[list[Value]]:
        draws = Draws(self.seed, f"random {round}")
        for name, (move, garnets) in zip(self.names, self.rounds[round], strict=True):
            cells = {**self.defaults, **(move or {})}
            values = (self._value(each, cells.get(each.header)) for each in self.columns)
            yield [round, name, draws.between(1, _RANDOM_STEPS - 1) / _RANDOM_STEPS, *values, garnets]

    def _value(self, column: MoveColumn, cell: str | int | None) -> Value:
        if isinstance(cell, int):
            return self.names[cell]
        if cell is None or column.kind == "text":
            return cell
        if column.kind == "number":
            return float(cell) if "." in cell else int(cell)
        # A choice such as 3 is a number, which is what a formula will compare it with.
        return int(cell) if cell.isascii() and cell.isdecimal() and str(int(cell[:9])) == cell else cell


def headers_for(columns: Sequence[MoveColumn]) -> list[str]:
    return [*FIRST_HEADERS, *(each.header for each in columns), LAST_HEADER]


def written_headers(book: Tabs) -> list[str]:
    """Those of Counted, as it was last written."""
    tabs = (book.grid(name) for name in book.names if fold(name) == fold(COUNTED))
    return [cell_text(found) for grid in tabs for found in grid.rows.get(1, {}).values()]


def standard_default(column: MoveColumn) -> str:
    """The default of a column that does not hold players, in its standard spelling."""
    kind = column.cell_kind()
    return kind.write(kind.read(column.default, Roster()))


def written_version(calculation: Grid | None) -> object:
    """The version of Counted that a Calculation tab is for, or None if the tab is not as it was written."""
    if calculation is None or _SEEN not in calculation.reserved:
        return None
    return calculation.rows.get(_WRITTEN[0], {}).get(_WRITTEN[1])


def is_calculated(calculation: Grid | None) -> bool:
    """Whether a spreadsheet program has calculated the workbook since Counted was last written."""
    version = written_version(calculation)
    return bool(calculation and version and calculation.rows.get(_SEEN[0], {}).get(_SEEN[1]) == version)


def looks_like_counted(grid: Grid) -> bool:
    """Whether a tab has no rows to lose, or has the headers of Counted."""
    headers = [fold(cell_text(found)) for found in grid.rows.get(1, {}).values()]
    return grid.rows.keys() <= {1} or headers[:3] == list(map(fold, FIRST_HEADERS))


def _comparable(rows: Mapping[int, Mapping[int, object]]) -> dict[tuple[int, int], object]:
    """The filled cells, with only the digits and the characters that every spreadsheet keeps."""
    return {
        (number, place): (f"{value:.15g}",) if isinstance(value, int | float) else _storable(str(value))
        for number, row in rows.items()
        for place, value in row.items()
        if value not in (None, "")
    }


def _storable(text: str) -> str:
    return "".join(char for char in text if char.isprintable() and char != "\N{REPLACEMENT CHARACTER}")
