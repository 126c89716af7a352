"""All that the host has typed for the scoring: Results, and the tabs of their own that it draws on."""

import re
from collections.abc import Collection, Iterator, Mapping

from hostkit.formulas.references import references
from hostkit.grid import Spot, cell_name
from hostkit.kit import fold
from hostkit.report import Problem
from hostkit.storage import Book

Workings = Mapping[str, Mapping[Spot, str]]
"""The formulas of each of those tabs, Results first."""

_TEXT = re.compile(r'"[^"]*"')
_DICE = re.compile(r"\bRAND(?:BETWEEN|ARRAY)?\s*\(", re.IGNORECASE)


def find_workings(book: Book, results: str, ours: Collection[str]) -> Workings:
    """Follow the references of the tab `results` into the host's tabs, and on from there. None of `ours` is one."""
    skipped = {fold(name) for name in (*ours, results)}
    own = {name.casefold(): name for name in book.names if fold(name) not in skipped}
    names, workings = [results], {}
    for name in names:
        workings[name] = book.formulas(name)
        tabs = (each.tab for formula in workings[name].values() for each in references(formula)) if own else ()
        names += [own.pop(tab) for tab in dict.fromkeys(map(str.casefold, tabs)) if tab in own]
    return workings


def dice(workings: Workings) -> Iterator[Problem]:
    """A warning at the first formula of each tab that comes out differently whenever it is calculated."""
    text = "This draws anew at every calculation, so what players were told will not hold. Use Random in Counted."
    for name, formulas in workings.items():
        if spots := [spot for spot, formula in formulas.items() if _DICE.search(_TEXT.sub("", formula))]:
            yield Problem("warning", text, name, min(spots)[0], cell_name(*min(spots)))
