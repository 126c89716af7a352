"""The tabs, columns and rows that `state()` returns, for the host alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

ColumnKind = Literal["text", "paragraphs", "number", "time", "choice", "player", "list"]
RowStatus = Literal[
    "counted", "replaced", "refused", "void", "waiting", "unreadable", "changed", "proposed", "dismissed", "chat"
]


@dataclass(frozen=True)
class ColumnState:
    """A column of an input tab, or a setting: all that a form's field needs."""

    header: str
    kind: ColumnKind
    note: str
    wanted: str
    """What to type, such as `a whole number from 1 to 4`."""
    choices: tuple[str, ...]
    """What a dropdown would offer. For a list, what each item may be."""
    required: bool
    default: str
    """What a blank cell means."""


@dataclass(frozen=True)
class SettingState(ColumnState):
    """A setting or a ruling, with its value."""

    value: str
    """As it was typed. Blank means the default."""
    meanings: Mapping[str, str]
    """The sentence that states each choice."""
    changeable: bool
    """Whether it may take a new value from a later round."""


@dataclass(frozen=True)
class RowState:
    """A row of an input tab, and what became of it."""

    tab: str
    number: int
    """As the spreadsheet shows it."""
    values: Mapping[str, str]
    """The text of its filled cells, by header."""
    status: RowStatus
    why: str = ""
    """The problems at this row, such as the reason for a refusal."""
    player: str | None = None
    round: int | None = None
    summary: str = ""
    """A readable move in a few words."""
    stands_for: tuple["RowState", ...] = ()
    """For a message in the Inbox, the rows that it was read as. They share its number."""


@dataclass(frozen=True)
class TabState:
    """An input tab."""

    name: str
    about: str
    timing: Literal["setup", "host", "instant", "sealed"]
    rounds: tuple[int, ...]
    """Those in which it is played. Empty unless it holds moves."""
    player_header: str | None
    """The column that `submit` fills with its `player`."""
    from_players: bool
    """Whether players may send its rows."""
    columns: tuple[ColumnState, ...]
    rows: tuple[RowState, ...]
