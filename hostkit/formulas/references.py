"""The references to cells in a formula's text. Nothing here calculates."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

_PIECE = re.compile(
    r"""
      "(?:[^"]|"")*"
    | (?<![\w.$])
      (?P<prefix> (?:'(?P<quoted>(?:[^']|'')+)' | (?P<plain>[\w.]+)) ! )?
      (?: (?P<left>\$?[A-Z]{1,3}) (?P<top>\$?[0-9]+) (?: : (?P<right>\$?[A-Z]{1,3}) (?P<bottom>\$?[0-9]+)? )?
        | (?P<first>\$?[A-Z]{1,3}) : (?P<last>\$?[A-Z]{1,3})
        | (?P<upper>\$?[0-9]+) : (?P<lower>\$?[0-9]+)
      )
      (?![\w(!])
    """,
    re.VERBOSE | re.IGNORECASE,
)


class End(NamedTuple):
    """The row at one end of a reference."""

    row: int
    is_fixed: bool

    def __str__(self) -> str:
        return f"{'$' if self.is_fixed else ''}{self.row}"


class Reference(NamedTuple):
    tab: str
    """Empty for the formula's own tab."""
    places: range
    """Its columns, counted from 1."""
    ends: tuple[End, ...]
    """One for a cell, two for a range, and none for whole columns."""

    @property
    def first_row(self) -> int:
        return self.ends[0].row

    @property
    def is_relative_row(self) -> bool:
        """Whether it is to cells of a single row, which changes as the formula is filled down."""
        return len(set(self.ends)) == 1 and not self.ends[0].is_fixed


def references(formula: str) -> Iterator[Reference]:
    return (_reference(piece) for piece in _PIECE.finditer(formula) if not piece[0].startswith('"'))


def spelling(formula: str) -> str:
    """The formula, alike whichever program saved it."""
    return re.sub(r"\s", "", formula).casefold()


def with_rows(formula: str, move: Callable[[Reference], tuple[int, ...]]) -> str:
    """The formula with each reference moved to the rows that `move` gives for its ends."""

    def rewrite(piece: re.Match[str]) -> str:
        reference = _reference(piece)
        if not reference.ends:
            return piece[0]
        top, *bottom = (end._replace(row=row) for end, row in zip(reference.ends, move(reference), strict=True))
        prefix, left, right = (part or "" for part in piece.group("prefix", "left", "right"))
        rest = f":{right}{bottom[0] if bottom else ''}" if right or bottom else ""
        return f"{prefix}{left}{top}{rest}"

    return _PIECE.sub(rewrite, formula)


def _reference(piece: re.Match[str]) -> Reference:
    # Imported late, since making any match imports this module, and openpyxl is slow to load.
    from openpyxl.utils.cell import column_index_from_string

    tab = (piece["quoted"] or "").replace("''", "'") or piece["plain"] or ""
    rows = filter(None, piece.group("top", "bottom", "upper", "lower"))
    letters = list(filter(None, piece.group("left", "right", "first", "last"))) or ["A", "XFD"]
    places = [column_index_from_string(each.lstrip("$")) for each in letters]
    ends = tuple(End(int(row.lstrip("$")), row.startswith("$")) for row in rows)
    return Reference(tab, range(min(places), max(places) + 1), ends)
