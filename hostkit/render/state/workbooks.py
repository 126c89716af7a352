"""A match and a season as `state()` returns them, for the host alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Literal
from zoneinfo import ZoneInfo

from hostkit.kit import Block, Table
from hostkit.render.state.values import SettingState, TabState
from hostkit.report import Report

PlayerStatus = Literal["in", "missing", "idle", "needs host", "left"]


@dataclass(frozen=True)
class PlayerState:
    """Where a player stands in the open round."""

    name: str
    status: PlayerStatus
    garnets: int
    owes: tuple[str, ...] = ()
    """The tabs in which they have no legal row yet, and must."""
    deadline: datetime | None = None
    """With any extension of their own."""
    aliases: tuple[str, ...] = ()
    missed: int = 0
    """How many rounds have closed with no move from them."""


@dataclass(frozen=True)
class State:
    """What the states of a match and of a season share."""

    revision: str
    title: str
    started: bool
    report: Report
    """That of `check`."""
    settings: tuple[SettingState, ...]
    tabs: Mapping[str, TabState]
    """By name, in the order of a new workbook."""
    connected: bool
    """Whether it is connected to the Discord bot."""


@dataclass(frozen=True)
class MatchState(State):
    """A match, as a sync would leave it."""

    game: str
    round: int | None
    """The open round. None before the start and after the end."""
    rounds: tuple[int, ...]
    closed: tuple[int, ...]
    time_zone: ZoneInfo
    deadline: datetime | None
    """That of the open round."""
    players: tuple[PlayerState, ...]
    """In seat order. A substitute stands in the place of the player whose seat they took."""
    standings: Table | None
    """As far as they are public."""
    secrets: tuple[Block, ...]
    working: Mapping[int, tuple[Block, ...]]
    """By round."""
    on_turn: tuple[str, ...] = ()
    """The players whose turn it is, in a game that has turns."""


@dataclass(frozen=True)
class EntrantState:
    """Where a player stands in a season."""

    name: str
    garnets: int
    out: int | None = None
    """The episode in which they went out."""
    place: int | None = None


@dataclass(frozen=True)
class FixtureState:
    """One of an episode's matches."""

    location: str
    """What to give `hostkit.open`."""
    stage: Literal["main", "death-match", "final"]
    title: str
    finished: bool
    """Whether it has ended, and waits for no decision."""


@dataclass(frozen=True)
class EpisodeState:
    """An episode, as far as it has got."""

    number: int
    matches: tuple[FixtureState, ...]
    over: bool = False
    duel: tuple[str, ...] = ()
    """The two players of its Death Match."""
    survivor: str | None = None


@dataclass(frozen=True)
class SeasonState(State):
    """A season, as a sync would leave it."""

    players: tuple[EntrantState, ...]
    """Those who have lasted longest come first."""
    episodes: tuple[EpisodeState, ...]
    champion: str | None
    chart: Table
    """The players by episodes, in the words of the Chart tab."""
