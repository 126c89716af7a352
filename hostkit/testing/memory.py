"""A match whose workbook is in memory, typed into as CSV, with the real library on top of it."""

import copy
import csv
import json
from collections.abc import Callable, Iterable, Mapping
from hashlib import sha256
from textwrap import dedent
from typing import Any, Literal, Self, TypeVar, cast

from hostkit.grid import Changes, Grid, Spot
from hostkit.match.match import Match
from hostkit.match.session import Session
from hostkit.storage import Book

Rows = str | Iterable[Iterable[Any]]
_T = TypeVar("_T")


def table(rows: Rows) -> list[list[Any]]:
    """Rows from CSV text, in which spaces after a comma do not count; or rows as they are."""
    if not isinstance(rows, str):
        return [list(row) for row in rows]
    lines = dedent(rows).strip().splitlines()
    return [[cell.strip() for cell in row] for row in csv.reader(lines, skipinitialspace=True)]


def _spot(cell: str) -> Spot:
    """The row and column of a cell such as C2."""
    # Imported late, since it is slow and a match can be played in memory without it.
    from openpyxl.utils.cell import coordinate_to_tuple

    return coordinate_to_tuple(cell)


class MemoryMatch(Match):
    """A match whose workbook is in memory.

    `tabs` maps each name to its rows, header first, so the first row of data is row 2.
    """

    def __init__(self, game: str, tabs: Mapping[str, Rows], settings: Mapping[str, Any] | None = None) -> None:
        super().__init__("match.xlsx")
        settings = {"game": game, "seed": "a seed long enough for tests", **(settings or {})}
        self.tabs: dict[str, list[list[Any]]] = {"Match": [["Setting", "Value"], *map(list, settings.items())]}
        self.tabs |= {name: table(rows) for name, rows in tabs.items()}
        self._signed: set[str] = set()

    def twin(self) -> Self:
        return copy.deepcopy(self)

    def type(self, tab: str, rows: Rows) -> Self:
        """Add rows at the bottom of a tab. For a tab that is not there yet, start with its header."""
        self.tabs.setdefault(tab, []).extend(table(rows))
        return self

    def set(self, tab: str, cell: str, value: Any) -> Self:
        self._put(tab, *_spot(cell), value)
        return self

    def cell(self, tab: str, cell: str) -> Any:
        row, column = _spot(cell)
        return self.grid(tab).rows.get(row, {}).get(column)

    def text(self, tab: str) -> str:
        """All that a tab shows."""
        return "\n".join(" | ".join(map(str, row.values())) for row in self.grid(tab).rows.values())

    def play(self, through: int | Literal["end"] = "end") -> dict[str, Any]:
        """Resolve, with defaults for anyone missing, and return the full export."""
        self.resolve(through=through, allow_missing=True)
        return self.result()

    def result(self) -> dict[str, Any]:
        return dict(json.loads(self.export(full=True)))

    def refused(self) -> list[tuple[str, int]]:
        return sorted((row["tab"], row["row"]) for row in self.result()["refused"])

    def problems(self, kind: str) -> dict[str, str]:
        """What `check` finds of one kind, as text by place."""
        found: dict[str, str] = {}
        for problem in self.check().problems:
            if problem.kind == kind:
                found[problem.place] = f"{found.get(problem.place, '')} {problem.text}".strip()
        return found

    def _session(self, *arguments: Any, **options: Any) -> Session:
        """A session with a fixed salt, so that the commitment in the opening post is the same in every run."""
        session = super()._session(*arguments, **options)
        session.run.world = session.run.world._replace(salt="a salt for tests")
        return session

    def _in_turn(self, operation: Callable[[], _T]) -> _T:
        """Run an operation with no lock, since no other process can reach this workbook."""
        return operation()

    # The rest makes it a `Book`.

    label, time_zone = "match.xlsx", None
    warnings = ()
    recalculates = False
    is_in_memory = True

    def _open(self) -> Book:
        return cast(Book, self)

    @property
    def names(self) -> list[str]:
        return list(self.tabs)

    @property
    def digest(self) -> str:
        return sha256(ascii(self.tabs).encode()).hexdigest()

    def grid(self, name: str) -> Grid:
        cells = ({c: value for c, value in enumerate(row, 1) if value not in (None, "")} for row in self.tabs[name])
        return Grid(name, {number: row for number, row in enumerate(cells, 1) if row})

    def peek(self, name: str) -> Grid:
        return self.grid(name)

    def is_signed(self, name: str) -> bool:
        return name in self._signed

    def commit(self, changes: Changes) -> None:
        for sheet in changes.sheets:
            self.tabs[sheet.name] = [[cell.value for cell in row] for row in sheet.rows]
            self._signed |= {sheet.name} if sheet.signed else set()
        for tab, cells in changes.cells.items():
            for (row, column), value in cells.items():
                self._put(tab, row, column, value)

    def _put(self, tab: str, row: int, column: int, value: Any) -> None:
        rows = self.tabs[tab]
        rows += [[] for _ in range(row - len(rows))]
        rows[row - 1] += [None] * (column - len(rows[row - 1]))
        rows[row - 1][column - 1] = value
