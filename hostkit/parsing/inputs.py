"""All the input tabs of a workbook, read in one go."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol
from zoneinfo import ZoneInfo

from hostkit.errors import BookError, NeedsHost
from hostkit.grid import MAX_ROWS, Grid
from hostkit.kit import Game, Roster, Setup, fold
from hostkit.kit.own_words import OWN_WORDS
from hostkit.kit.rows import RowReading
from hostkit.kit.tabs import Tab
from hostkit.kit.words import nearest, quoted
from hostkit.parsing.form_shape import is_form, is_named_as_form
from hostkit.parsing.overrides import OVERRIDES, check_values
from hostkit.parsing.players import read_roster
from hostkit.parsing.settings import MatchTab, Settings
from hostkit.parsing.standard import DECISIONS, INBOX, MATCH, PLAYERS, Basics, input_tabs
from hostkit.parsing.table import Cells, InputTab, Line, Remembered, RowKey
from hostkit.report import Problem, Report


class Tabs(Protocol):
    """A workbook, as far as reading goes."""

    @property
    def names(self) -> Sequence[str]: ...

    def grid(self, name: str) -> Grid: ...


class Past(NamedTuple):
    """How a started match has been read so far."""

    settings: Settings
    players: frozenset[str]
    rows: Mapping[str, Remembered]
    tabs: frozenset[str]
    """Those from which rows have been read."""
    played: Mapping[str, Mapping[RowKey, int]]
    """By tab, how many rows with these cells have had their effect."""

    def without(self, names: frozenset[str]) -> "Past":
        """Forget the readings that may name a player who has been renamed or removed."""

        def clear(*texts: str) -> bool:
            return not any(name in text for name in names for text in texts)

        settings = {key: text for key, text in self.settings.reading.items() if key == "seed" or clear(text)}
        rows = {tab: {cells: r for cells, r in known.items() if clear(*r.values())} for tab, known in self.rows.items()}
        return self._replace(settings=self.settings._replace(reading=settings), players=self.players - names, rows=rows)


@dataclass
class Inputs:
    game: type[Game[Any]]
    match: MatchTab
    roster: Roster
    settings: Settings
    tables: dict[str, InputTab]
    warnings: list[Problem]
    replies: dict[int, str] = field(default_factory=dict)
    """What to send the author of each row of the Inbox that was not understood."""
    strangers: list[str] = field(default_factory=list)
    """The names in a pasted conversation that are no player's."""

    @property
    def problems(self) -> list[Problem]:
        found = (sorted(table.problems, key=lambda each: each.row or 0) for table in self.tables.values())
        return [*(problem for problems in found for problem in problems), *self.warnings]

    @property
    def time_zone(self) -> ZoneInfo:
        return Basics.from_reading(self.settings.reading, self.roster).time_zone

    def setup_as_typed(self) -> tuple[Setup[Any], dict[int, Line]]:
        """The readable setup rows as the sheet has them, and the line of each by the row's `id`."""
        rulings = self.game.rulings_row.from_reading(self.settings.reading, self.roster)
        setup, lines = Setup(self.roster.players, rulings, self.settings.reading.get("seed", "")), {}
        for kind in (*self.game.setup_tabs, *self.game.host_tabs):
            for line in self.tables[kind.tab].lines:
                row = kind.from_reading(line.reading, self.roster)
                lines[id(row)] = line
                setup.tabs.setdefault(kind, []).append(row)
        return setup, lines

    def table_of(self, tab: str, cells: Cells) -> InputTab:
        """Where a row of this tab stands: in it, or in the Inbox as a message."""
        return self.tables[INBOX.name if INBOX.name in cells else tab]

    def sealed_tabs(self, round: int) -> list[Tab]:
        return [t.tab for t in self.tables.values() if t.tab.timing == "sealed" and t.tab.played_in(round)]

    @property
    def readable(self) -> bool:
        return all(table.readable for table in self.tables.values())

    @property
    def setup_readable(self) -> bool:
        return all(table.readable for table in self.tables.values() if table.tab.timing == "setup")


def read_inputs(book: Tabs, past: Past | None) -> Inputs:
    match = MatchTab(find_table(book, MATCH))
    game = match.game(past.settings.reading["game"] if past else None)
    if game is None:
        advice = "Put the Match tab right, save and close the workbook, and try again."
        raise NeedsHost(Report(advice, needs_host=True, problems=tuple(match.table.problems)))
    match.note_strays(game)
    game = game_as_set_up(game, book, past)

    tables = {
        name: match.table if tab is MATCH else find_table(book, tab, past.played.get(name) if past else None)
        for name, tab in input_tabs(game).items()
    }
    require_small(tables.values())
    roster = read_roster(tables[PLAYERS.name], game)
    if past and (gone := past.players - set(roster.names)):
        past = past.without(gone)
    for name, table in tables.items():
        if table.tab not in (MATCH, PLAYERS):
            table.read(roster, past.rows.get(name) if past else None)
            if past and name in past.tabs and table.tab.takes_submissions and not table.exists:
                text = f'The tab "{name}" had rows, and is gone. Give it its name back, or add an empty one.'
                table.problems.append(Problem("unreadable", text, name))
            if table.tab is DECISIONS:
                table.lines = [line for line in table.lines if "Answer" in line.reading]
            if not table.tab.takes_submissions:
                table.drop_repeats(identical_too=table.tab.timing == "setup")
    check_values(tables[OVERRIDES], game, roster)
    settings = match.settings(game, roster, past.settings if past else None)
    return Inputs(game, match, roster, settings, tables, _unread(book, tables))


def game_as_set_up(game: type[Game[Any]], book: Tabs, past: Past | None) -> type[Game[Any]]:
    """The game with the tabs that its setup gives it: as typed, or once the match has started, as last taken in."""

    def readings(name: str) -> Iterable[RowReading]:
        if past:
            return past.rows.get(name, {}).values()
        table = find_table(book, input_tabs(game)[name])
        table.read(Roster())
        return [line.reading for line in table.lines]

    return game._for_setup(readings)


def find_table(book: Tabs, tab: Tab, played: Mapping[RowKey, int] | None = None) -> InputTab:
    names = [name for name in book.names if fold(name) == fold(tab.name)]
    table = InputTab(tab, book.grid(names[0]) if names else None, played)
    if not table.headed and "Text" not in table.places and any(each.kind is OWN_WORDS for each in tab.columns):
        # Hosts keep notes of their own in tabs called Rules or Announcements.
        text = 'This tab is not read, since it has no "Text" column. Add one, or rename the tab if it is your own.'
        table.problems = [table.problem("warning", text)]
    for other in names[1:]:
        table.reject(f'There is also a tab "{other}", and both read as {tab.name}. Rename one of the two.')
    return table


def require_room(tables: Collection[InputTab]) -> None:
    """Refuse to write rows that would make the next run refuse the workbook."""
    if sum(table.rows_in_use for table in tables) > MAX_ROWS:
        longest = max(tables, key=lambda table: table.rows_in_use)
        raise BookError(
            f"Nothing was written, since the input tabs would then have over {MAX_ROWS:,} rows in all, which is the "
            f'most that hostkit reads. The longest is "{longest.grid.name}". Delete the rows that are void or not '
            "needed, and try again."
        )


def require_small(tables: Collection[InputTab]) -> None:
    if (rows := sum(len(table.grid.rows) for table in tables)) > MAX_ROWS:
        longest = max((table.grid for table in tables), key=lambda grid: len(grid.rows))
        raise BookError(
            f"The input tabs have {rows:,} rows in all, and hostkit reads at most {MAX_ROWS:,}. The longest is "
            f'"{longest.name}". Delete the rows that are not part of the match.'
        )


def _unread(book: Tabs, tables: Mapping[str, InputTab]) -> list[Problem]:
    """Warnings about tabs that look as if they were read, and are not."""
    warnings = []
    taken = {table.grid.name for table in tables.values()}
    for name in book.names:
        meant = None if name in taken or is_named_as_form(name) else _meant_as(book, name, tables)
        if meant and not is_form(book.grid(name)):
            text = f'The tab {quoted(name)} is not read. If its rows belong in "{meant}", rename it or move them there.'
            warnings.append(Problem("warning", text, name))
    return warnings


def _meant_as(book: Tabs, name: str, tables: Mapping[str, InputTab]) -> str | None:
    """The input tab that this one seems to stand for, as `Bid` or `Bids round 2` does for Bids."""
    near = nearest(name, tables, cutoff=0.75) if not name.startswith("DM ") else None
    meant = near or next((each for each in tables if fold(name).startswith(fold(each))), None)
    if meant is None:
        return None
    return meant if (near and not tables[meant].lines) or InputTab(tables[meant].tab, book.grid(name)).fits else None
