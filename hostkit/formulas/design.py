"""A design: all of a game in formulas that is the same for any cast."""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from importlib.resources import files
from typing import NamedTuple

from hostkit.formulas.layout import EXPLANATION, results_sheet
from hostkit.formulas.results import Key
from hostkit.games.custom.columns import MoveColumn
from hostkit.grid import Cell, Sheet
from hostkit.kit import Rule
from hostkit.kit.rows import RowReading
from hostkit.report import Problem


class Formulas(NamedTuple):
    """Results and the tabs that it draws on, laid out for one cast."""

    sheets: list[Sheet]
    warnings: list[Problem]


class Design(NamedTuple):
    rulings: Mapping[str, str]
    rows: Mapping[str, Sequence[RowReading]]
    """Those of Rules and Columns."""
    lay_out: Callable[[Sequence[Cell], int], Formulas]
    """Gives the formulas for these players' names and so many rounds."""

    def without(self, ruling: str) -> "Design":
        return self._replace(rulings={name: text for name, text in self.rulings.items() if name != ruling})


def starter() -> Design:
    """The small game that a new workbook plays."""
    return written_design((files(__package__) / "starter.toml").read_text(encoding="utf-8"))


def written_design(toml: str) -> Design:
    """A design from a file such as starter.toml."""
    written = tomllib.loads(toml)
    headers = ["Round", "Player", *written["results"]]
    lines = enumerate([EXPLANATION, *written["explanation"].splitlines()], 1)
    aside = {(number, len(headers) + 2): Cell(line) for number, line in lines if line}

    def lay_out(names: Sequence[Cell], rounds: int) -> Formulas:
        def content(key: Key, number: int, place: int) -> Cell:
            round, seat = key
            whose = ("" if round else "opening ") + ("public" if seat is None else "player")
            text = written["results"][headers[place - 1]].get(whose, "")
            text = text.replace("{row}", str(number)).replace("{above}", str(number - 1))
            return Cell(None, formula=text) if text.startswith("=") else Cell(text or None)

        return Formulas([results_sheet(names, rounds, dict(enumerate(headers, 1)), content, aside)], [])

    rows = {Rule.tab: [{"Text": text} for text in written["rules"]], MoveColumn.tab: written["columns"]}
    return Design(written["rulings"], rows, lay_out)
