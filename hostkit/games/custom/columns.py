"""The Columns tab, in which the host declares what a player sends, and the row class that follows from it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import MISSING
from fractions import Fraction
from math import ceil, floor
from typing import Any, Literal

from hostkit.games.scoresheet.points import Points, figure
from hostkit.kit import Choice, Fault, Kind, PlayerName, Roster, Row, Text, Unreadable, Whole, column, fold, listing

MOST_COLUMNS = 20
_LONGEST_DROPDOWN = 30
_TAKEN = ("Round", "Player", "Random", "Garnets held", "Time", "Void", "Note", "Send", "Inbox", "hostkit says")
"""The headers that Moves, Counted and players' sheets have already."""


class Number(Whole):
    """Any number. It is a kind of `Whole`, so that messages and forms treat it as they do every amount."""

    _takes_decimals = True

    def read(self, text: str, roster: Roster) -> Any:
        try:
            number = Points().read(text, roster)
        except Unreadable as error:
            raise Unreadable(str(error).replace(Points().wanted, self.wanted)) from None
        return int(number) if number.denominator == 1 else number

    def write(self, value: int | Fraction) -> str:
        return str(figure(Fraction(value)))


class Words(Text):
    """Text that a message may give in several words, and not just in one."""

    _takes_sentences = True


class MoveColumn(Row, tab="Columns", key=("header",)):
    """What a player sends in each round. Each row here becomes a column of Moves and of Counted."""

    header: str = column("Its name, such as Bid.", header="Column", kind=Text(longest=40, width=18))
    kind: Literal["number", "player", "choice", "text"] = column("What it holds.")
    least: Fraction | None = column("A lower number is refused.", default=None, kind=Points(), optional=True)
    most: Fraction | None = column("A higher number is refused.", default=None, kind=Points(), optional=True)
    choices: tuple[str, ...] = column("For a choice, what may be chosen.", default=(), optional=True)
    default: str = column(
        "What counts if the cell is blank or no move comes. With none, Counted is left blank.",
        default="",
        kind=Text(width=12),
        optional=True,
    )
    note: str = column("Explains it to the players.", default="", kind=Text(width=44), optional=True)
    whole: bool = column("Whether a number must be whole. Blank is no.", default=False, optional=True)

    @property
    def wanted(self) -> str:
        """What a player may send here, such as `a number from 1 to 9`."""
        if self.kind != "number":
            return {"player": "a player", "choice": listing(self.choices, "or"), "text": "any text"}[self.kind]
        number = "a whole number" if self.whole else "a number"
        least, most = (None if bound is None else figure(bound) for bound in (self.least, self.most))
        if least and most:
            return f"{number} from {least} to {most}"
        return f"{number}, {least} or more" if least else f"{number}, {most} or less" if most else number

    def allows(self, number: int | Fraction) -> bool:
        is_in_range = (self.least is None or number >= self.least) and (self.most is None or number <= self.most)
        return is_in_range and (not self.whole or number == int(number))

    def cell_kind(self) -> Kind[Any]:
        """How its cells are read. A number that is out of range is readable, so that it can be refused."""
        match self.kind:
            case "player":
                return PlayerName()
            case "choice":
                return Choice(self.choices)
            case "text":
                return Words()
        kind = Number(least=None)
        kind.wanted = self.wanted
        if self.whole and self.least is not None and self.most is not None:
            legal = range(ceil(self.least), floor(self.most) + 1)
            kind.choices = tuple(map(str, legal)) if len(legal) <= _LONGEST_DROPDOWN else ()
        return kind


class Move(Row, tab="Moves"):
    """What a player sends in a round. Its columns are those that Columns lists."""

    def summary(self) -> str:
        return "; ".join(f"{header}: {text}" for header, text in self.reading().items()) or "nothing"


def move_row(declared: Sequence[MoveColumn]) -> type[Move]:
    """The row class of Moves, with a field for each of these columns. They must have no faults."""
    fields = {
        f"column_{place}": column(
            each.note, header=each.header, kind=each.cell_kind(), default=_default(each, len(declared) == 1)
        )
        for place, each in enumerate(declared)
    }
    body = {"__doc__": Move.__doc__, "__annotations__": dict.fromkeys(fields, Any), **fields}
    return type(Move.__name__, (Move,), body, tab=Move.tab)


def _default(declared: MoveColumn, is_alone: bool) -> Any:
    """A player who is the default is looked up when Counted is filled, since a seat may change hands.

    A number that no player may send is put in only then too, so that a row which holds it is refused.
    """
    if not declared.default:
        return MISSING if is_alone else None
    if declared.kind == "player":
        return None
    default = declared.cell_kind().read(declared.default, Roster())
    return None if declared.kind == "number" and not declared.allows(default) else default


def usable(declared: Sequence[MoveColumn]) -> tuple[MoveColumn, ...]:
    """The columns from which a row class can be made. The others stop the match from starting."""
    distinct = {fold(each.header): each for each in declared if not any(_faults(each))}
    return tuple(distinct.values())[:MOST_COLUMNS]


def column_faults(declared: Sequence[MoveColumn]) -> Iterator[Fault]:
    if not declared:
        yield Fault("Say what a player sends: add a row with a Column, such as Bid, and its Kind.", MoveColumn)
    for each in declared[MOST_COLUMNS:][:1]:
        yield Fault(f"A move may have at most {MOST_COLUMNS} columns. Delete this row and those below it.", each)
    for each in declared:
        yield from _faults(each)


def _faults(declared: MoveColumn) -> Iterator[Fault]:
    if fold(declared.header) in map(fold, _TAKEN):
        yield Fault(f'hostkit has a column "{declared.header}" of its own. Choose another name.', declared, "header")
    if not re.search(r"[^\W\d_]", declared.header):
        yield Fault("A column's name needs a letter in it. Choose another name.", declared, "header")
    for field in ("least", "most"):
        if declared.kind != "number" and getattr(declared, field) is not None:
            yield Fault("Only a number has a range. Clear this cell, or change the Kind.", declared, field)
    if declared.least is not None and declared.most is not None and declared.least > declared.most:
        yield Fault("Most is below Least, so no number would do. Change one of the two.", declared, "most")
    if declared.kind != "choice" and declared.choices:
        yield Fault("Only a choice has Choices. Clear this cell, or change the Kind.", declared, "choices")
    if declared.kind == "choice" and not declared.choices:
        yield Fault("List what may be chosen, with commas between, such as: red, blue.", declared, "choices")
    elif declared.default and not _is_default_legal(declared):
        yield Fault(f"The default cannot be played. Type {declared.wanted}, or clear it.", declared, "default")


def _is_default_legal(declared: MoveColumn) -> bool:
    """A default number may be out of range, so that formulas can tell it from every real move."""
    with suppress(Unreadable):
        _default(declared, is_alone=False)
        return True
    return False
