"""Formulas that would read something else once the headers of Counted change, as they do with Columns.

A spreadsheet moves references when a column is inserted, but not when hostkit writes the tab afresh.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from hostkit.formulas.counted import COUNTED
from hostkit.formulas.references import references
from hostkit.formulas.workings import Workings
from hostkit.grid import cell_name, column_letters
from hostkit.kit import fold
from hostkit.kit.words import quoted
from hostkit.report import Problem, ProblemKind

_HLOOKUP = re.compile(r"\bHLOOKUP\s*\(", re.IGNORECASE)


def misled_formulas(workings: Workings, old: Sequence[str], new: Sequence[str]) -> list[Problem]:
    """A problem at the first such formula in each column of the host's. A mere new name gives only a warning."""
    found: dict[tuple[str, int, str], Problem] = {}
    for tab, formulas in workings.items() if old != new else ():
        for (number, place), formula in sorted(formulas.items()):
            for kind, text in _surprises(formula, old, new):
                found.setdefault((tab, place, text), Problem(kind, text, tab, number, cell_name(number, place)))
    return list(found.values())


def _surprises(formula: str, old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[ProblemKind, str]]:
    read = [each for each in references(formula) if fold(each.tab) == fold(COUNTED)]
    goes_by_name = bool(_HLOOKUP.search(formula)) or any({end.row for end in each.ends} == {1} for each in read)
    by_letter = [each.places for each in read if len(each.places) == 1 or not goes_by_name]
    old_names, new_names = set(map(fold, old)), set(map(fold, new))
    for place, (was, now) in enumerate(zip_longest(old, new[: len(old)], fillvalue=""), 1):
        if fold(was) != fold(now) and any(place in places for places in by_letter):
            is_renamed = now and fold(now) not in old_names and fold(was) not in new_names
            column = f"column {column_letters(place)} of {COUNTED}"
            text = f"This reads {column}, which was {quoted(was)} and is now {quoted(now) if now else 'empty'}."
            if is_renamed:
                yield "warning", f"{text} Check that it means that column."
            else:
                yield "question", f"{text} If it means {quoted(was)}, mend it and the formulas below it."
        elif goes_by_name and fold(was) not in new_names and f'"{was}"'.casefold() in formula.casefold():
            text = f"This looks for {quoted(was)} in {COUNTED}, which no longer has it."
            yield "warning", f"{text} Type the column's new name in its place, and fill down."
