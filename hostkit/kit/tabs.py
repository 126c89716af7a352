"""Input tabs: a row class, together with when its rows are played and by which method."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, TypeVar, get_args

from hostkit.kit.kinds import PlayerName, Text, Time, Whole
from hostkit.kit.roster import Player
from hostkit.kit.rows import Column, Row
from hostkit.kit.words import fold

Timing = Literal["setup", "host", "instant", "sealed"]
Owed = Literal["no", "with default", "always"]
Method = TypeVar("Method", bound=Callable[..., None])
Default = Row | Callable[[Any, Player], Row] | None
"""The move of a player who misses their turn, or a function of the game and the player that gives it."""

OPEN_ENDED = range(1, 1000)
"""The rounds of a game that fixes no number of them."""

ROUND = Column(
    "round",
    "Round",
    Whole(units=("r", "round")),
    "The round that this row is for. Leave it blank for the open round, and hostkit writes it in.",
    default=None,
)
PLAYER = Column("player", "Player", PlayerName(), "Who sent it.")
TIME = Column(
    "time",
    "Time",
    Time(),
    "When it was sent, in the match's time zone. It orders the rows and shows which are late.",
    default=None,
    optional=True,
)
VOID = Column(
    "void", "Void", Text(width=8), "Any mark here, such as x, strikes the row out.", default="", optional=True
)
NOTE = Column(
    "note", "Note", Text(), "For your own use. hostkit never reads it.", default="", optional=True, is_read=False
)
OUTCOME = Column(
    "",
    "hostkit says",
    Text(width=40),
    "Whether the row is counted, replaced or refused, as of the last run. hostkit writes this, and never reads it.",
    default="",
    optional=True,
    is_read=False,
)


@dataclass(frozen=True, eq=False)
class Tab:
    """An input tab. Setup and host tabs hold standing facts; instant and sealed ones hold submissions."""

    row: type[Row]
    timing: Timing
    method: str = ""
    rounds: range | None = None
    """The rounds in which it is played; None for every round of the game."""
    stage: int | None = None
    """The only round in which it is played, for a tab that has no Round column."""
    one_row: bool = False
    one_row_per: str = ""
    """The field, if any, for each value of which a player's last legal row counts."""
    owed: Owed = "no"
    in_turn: bool = False
    """Whether it is an instant tab that takes a row only from a player whose turn it is."""
    default: Default = None
    never_late: bool = False
    never_backdated: bool = False
    """Whether a new row that names a closed round takes effect in the open one."""
    author: str = PLAYER.header
    """The column that says who sent a row."""
    remarks: tuple[Column, ...] = ()
    """Columns of this tab alone that hostkit writes for the host, and never reads."""

    @property
    def name(self) -> str:
        return self.row.tab

    @property
    def about(self) -> str:
        return " ".join((self.row.__doc__ or "").split())

    @property
    def takes_submissions(self) -> bool:
        return self.timing in ("instant", "sealed")

    @property
    def from_players(self) -> bool:
        return self.takes_submissions and not self.row.hosts_alone

    @cached_property
    def columns(self) -> tuple[Column, ...]:
        """Every column of the tab, in the order of a new workbook."""
        if not self.takes_submissions:
            return self.row.columns
        when = (ROUND,) if self.stage is None else ()
        who = () if any(each.header == self.author for each in self.row.columns) else (PLAYER,)
        return (*when, *who, *self.row.columns, *self.remarks, TIME, VOID, NOTE, OUTCOME)

    @cached_property
    def typed_columns(self) -> tuple[Column, ...]:
        """The columns that the host may fill in."""
        return tuple(each for each in self.columns if each is not OUTCOME and each not in self.remarks)

    @cached_property
    def key(self) -> tuple[str, ...]:
        """The headers that say whose row it is, or what it is about."""
        if self.takes_submissions:
            return (ROUND.header, self.author)
        return tuple(each.header for each in self.columns if each.name in self.row.key)

    def subject(self, row: Row) -> object:
        """A player's later row replaces an earlier one with the same subject. With None, rows never do."""
        if not self.one_row_per:
            return self.name if self.one_row else None
        value = getattr(row, self.one_row_per)
        return (fold(value) if isinstance(value, str) else value,)

    def played_in(self, round: int) -> bool:
        return self.rounds is not None and round in self.rounds

    def for_rounds(self, rounds: range) -> "Tab":
        """This tab, in a game of these rounds."""
        own = self.rounds if self.stage is None else range(self.stage, self.stage + 1)
        return replace(self, rounds=own or rounds)


def instant(row: type[Row], *, rounds: range | None = None, never_late: bool = False) -> Callable[[Method], Method]:
    """Mark a game's `method(self, player, row)` as playing each row of a tab as soon as it is read."""
    return _marker(Tab(row, "instant", rounds=rounds, never_late=never_late))


def turn(row: type[Row], *, default: Default = None) -> Callable[[Method], Method]:
    """Mark a game's `method(self, player, row)` as playing a move at once, and only in its player's turn.

    With no `default`, the round cannot go on without the move.
    """
    return _marker(
        Tab(row, "instant", owed="always" if default is None else "with default", in_turn=True, default=default)
    )


def sealed(
    row: type[Row],
    *,
    rounds: range | None = None,
    stage: int | None = None,
    one_row: bool = False,
    one_row_per: str = "",
    owed: Owed = "no",
) -> Callable[[Method], Method]:
    """Mark a game's `method(self, player, row)` as judging each row of a tab when its round closes.

    With `one_row`, a player's last legal row is the one that counts; with `one_row_per`, their last for each
    value of that field. A player who `Game.owes` a row in an `owed` tab is missing: `with default` lets the host
    close the round without it, and `always` does not.
    """
    if one_row_per and (one_row or one_row_per not in (each.name for each in row.columns)):
        raise TypeError(f"one_row_per must name a field of {row.__name__}, and cannot go with one_row.")
    if owed not in get_args(Owed):
        raise TypeError(f"owed must be one of {get_args(Owed)}.")
    return _marker(Tab(row, "sealed", rounds=rounds, stage=stage, one_row=one_row, one_row_per=one_row_per, owed=owed))


def _marker(tab: Tab) -> Callable[[Method], Method]:
    if not tab.name:
        raise TypeError(f'Give the row class a tab: class {tab.row.__name__}(Row, tab="...").')

    def mark(method: Any) -> Any:
        method.plays = replace(tab, method=method.__name__)
        return method

    return mark
