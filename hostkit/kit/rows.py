"""Row classes: the one description of a tab, from which its parsing, dropdowns and docs all come."""

import dataclasses
from collections.abc import Mapping
from dataclasses import MISSING, dataclass
from datetime import datetime
from enum import Enum
from types import NoneType, UnionType
from typing import Any, ClassVar, Literal, Self, Union, dataclass_transform, get_args, get_origin, get_type_hints

from hostkit.kit.kinds import Choice, Kind, ListOf, PlayerName, Text, Time, Whole, YesNo
from hostkit.kit.roster import Player, Roster

REQUIRED = object()
"""In place of a default, for a cell that must be filled in."""

RowReading = dict[str, str]
"""A row's values by header, each in its standard spelling, blanks left out."""


def reading_text(reading: RowReading) -> str:
    """Such as `Player Ann, Garnets 3`."""
    return ", ".join(f"{header} {text}" for header, text in reading.items())


@dataclass(frozen=True)
class Column:
    name: str
    header: str
    kind: Kind[Any]
    note: str
    default: Any = REQUIRED
    """What a blank cell means."""
    optional: bool = False
    """Whether the whole column may be left out of the tab."""
    meanings: Mapping[Any, str] = dataclasses.field(default_factory=dict)
    """For a ruling, the sentence that states each of its choices."""
    changeable: bool = False
    """For a ruling, whether it may change in mid-match."""
    needed: bool = False
    """For a ruling that is blank in a new workbook, whether the game's check insists on it."""
    for_stakes: bool = False
    """For a ruling, whether the opening post leaves it out of a match with no stakes."""
    hosts_alone: bool = False
    """Whether it is kept off players' own sheets, and never taken from them."""
    is_read: bool = True

    @property
    def required(self) -> bool:
        return self.default is REQUIRED


def column(
    note: str,
    *,
    default: Any = MISSING,
    header: str | None = None,
    kind: Kind[Any] | None = None,
    optional: bool = False,
    meanings: Mapping[Any, str] | None = None,
    changeable: bool = False,
    needed: bool = False,
    for_stakes: bool = False,
    hosts_alone: bool = False,
) -> Any:
    """Describe a field of a row class. Its header comes from its name, and its kind from its type."""
    given: dict[str, Any] = {"note": note, "header": header, "kind": kind, "optional": optional, "meanings": meanings}
    given |= {"changeable": changeable, "needed": needed, "for_stakes": for_stakes, "hosts_alone": hosts_alone}
    return dataclasses.field(default=default, metadata={k: v for k, v in given.items() if v is not None})


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(column,))
class Row:
    """A row of a tab, or a game's rulings. The docstring of a subclass is shown to the host.

    `key` names the fields that no two rows of a setup tab may share.
    """

    tab: ClassVar[str]
    key: ClassVar[tuple[str, ...]]
    columns: ClassVar[tuple[Column, ...]]
    hosts_alone: ClassVar[bool] = False
    """Whether only the host may write such rows, though each names a player."""
    stands_alone: ClassVar[bool] = False
    """Whether `summary` is plain without the name of the tab. That of a move made in turn is taken to be."""

    def __init_subclass__(cls, tab: str = "", key: tuple[str, ...] = ()) -> None:
        about = cls.__doc__
        fields = dataclasses.fields(dataclass(frozen=True, kw_only=True)(cls))  # type: ignore[arg-type]
        # A dataclass with no docstring is given its signature for one, which is not for hosts to read.
        cls.__doc__, cls.tab, cls.key = about, tab, key
        if any(isinstance(field.type, str) for field in fields):
            types = get_type_hints(cls)
            for field in fields:
                field.type = types[field.name]
        cls.columns = tuple(_column(field, in_tab=bool(tab)) for field in fields)

    @classmethod
    def from_reading(cls, reading: RowReading, roster: Roster) -> Self:
        given = (each for each in cls.columns if each.header in reading)
        return cls(**{each.name: each.kind.read(reading[each.header], roster) for each in given})

    def reading(self) -> RowReading:
        values = ((each, getattr(self, each.name)) for each in self.columns)
        spelled = ((each.header, each.kind.write(value)) for each, value in values if value is not None)
        return {header: text for header, text in spelled if text}

    def summary(self) -> str:
        """The row in a few words, for its author's receipt. It may hold nothing but what they sent."""
        reading = self.reading()
        given = (each for each in self.columns if getattr(self, each.name) != each.default)
        return "; ".join(f"{each.header}: {reading[each.header]}" for each in given) or "nothing"


def _column(field: dataclasses.Field[Any], in_tab: bool) -> Column:
    words = field.name.replace("_", " ")
    given = {"note": "", "header": words.capitalize() if in_tab else words, **field.metadata}
    kind = given.pop("kind", None) or _kind_of(field.type)
    default = REQUIRED if field.default is MISSING else field.default
    return Column(name=field.name, kind=kind, default=default, **given)


_PLAIN_KINDS: dict[Any, Kind[Any]] = {int: Whole(), str: Text(), bool: YesNo(), datetime: Time(), Player: PlayerName()}


def _kind_of(annotation: Any) -> Kind[Any]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        (inner,) = (argument for argument in arguments if argument is not NoneType)
        return _kind_of(inner)
    if origin is Literal:
        return Choice(arguments)
    if origin is tuple:
        return ListOf(_kind_of(arguments[0]))
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return Choice(annotation)
    if annotation not in _PLAIN_KINDS:
        raise TypeError(f"No kind of cell is known for {annotation!r}: give column() a kind.")
    return _PLAIN_KINDS[annotation]
