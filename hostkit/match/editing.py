"""Adding, changing and voiding a row for the host. The change goes through the same run as a typed cell."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from hostkit.errors import BadValue, NeedsHost, Stale, UsageError
from hostkit.grid import Changes, Sheet, cell_name
from hostkit.kit import Roster, fold, listing
from hostkit.kit.tabs import ROUND, VOID, Tab
from hostkit.kit.words import did_you_mean, quoted
from hostkit.parsing.editing import Values, as_cells, filled_rows, player_header, row_with_key, type_into
from hostkit.parsing.inputs import require_room
from hostkit.parsing.settings import setting_key
from hostkit.parsing.table import Cells, InputTab
from hostkit.render.reports import written_to
from hostkit.report import Problem, Report
from hostkit.steps import Action, Advice, advise
from hostkit.storage import Book


class RowEdit(NamedTuple):
    """The cells to type into one row. With no number, the row is new."""

    table: InputTab
    number: int | None
    cells: Cells


class Attempt(NamedTuple):
    """A sync, made in memory, of the workbook with a change in it."""

    faults: Sequence[Problem]
    """The problems for which the change is refused, if they are at its row."""
    taken: bool
    """Whether the sync took the workbook's edits in."""
    finish: Callable[[bool], Report]
    """Gives the report, and with True commits the sync first."""


class Editor(ABC):
    """Makes one change to a workbook that has just been read."""

    def __init__(
        self, book: Book, tables: Mapping[str, InputTab], roster: Roster, settings: Collection[str], started: bool
    ) -> None:
        self._book, self._tables, self._roster = book, tables, roster
        self._settings, self._started = settings, started

    def new_row(self, tab: str, player: str | None, values: Values) -> RowEdit:
        """The edit that adds a row.

        In a tab that has one row for each thing, such as Deadlines, that thing's row is changed if it has one.
        """
        table = self._table(tab)
        cells = as_cells(table.tab, values)
        if player is not None:
            cells |= self._player_cell(table.tab, player, cells)
        if not any(text for header, text in cells.items() if header != ROUND.header):
            raise UsageError(f"The row is empty. Give its values by header: {listing(_headers(table.tab))}.")
        if "Setting" in table.tab.key:
            self._require_setting(cells.get("Setting", ""))
        return RowEdit(table, row_with_key(table, cells, self._roster), cells)

    def changed_row(self, tab: str, number: int, values: Values, seen: Values | None) -> RowEdit:
        table = self._table(tab)
        _row_as_seen(table, number, seen)
        return RowEdit(table, number, as_cells(table.tab, values))

    def voided_row(self, tab: str, number: int, seen: Values | None) -> RowEdit:
        """The edit that takes a row out. A move is marked Void. Any other row has no such cell, and is cleared."""
        table = self._table(tab)
        cells = _row_as_seen(table, number, seen)
        if table.tab.takes_submissions:
            return RowEdit(table, number, {VOID.header: cells.get(VOID.header, "x")})
        if "Setting" in table.tab.key and cells.keys() <= {"Setting", "Value"}:
            return RowEdit(table, number, {"Value": ""})
        return RowEdit(table, number, dict.fromkeys(cells, ""))

    def answered_row(self, question: str, answer: str | Sequence[str]) -> RowEdit:
        if not "".join(answer).strip():
            raise BadValue({"Answer": "Answer is blank. Give the player who was chosen."})
        return self._answer(question, answer)

    def apply(self, change: RowEdit, call: Action, amend: bool, dry_run: bool) -> Report:
        """Write the change that `call` asked for and return the report, or else raise with nothing written."""
        table, number, cells = change
        whose = (filled_rows(table).get(number or 0, {}) | cells).get(player_header(table.tab) or "", "")
        number = type_into(table, number, cells, self._roster)
        attempt = self._attempt(table, amend)
        _require_sound(table, number, attempt.faults)
        if attempt.taken:
            report, player = self._with_warnings(attempt.finish(not dry_run)), self._roster.find(whose)
            return replace(report, reply=written_to(player, report) if player else "")
        report = attempt.finish(False)
        # Of several faults that stop a sync, the host must be able to put right one at a time.
        if self._started and not _stoppers(report) < _stoppers(self._attempt(None, amend=False).finish(False)):
            raise NeedsHost(_refusal(report, call))
        if not dry_run:
            require_room(self._tables.values())
            added = [] if table.exists else [self._blank_tab(table.tab)]
            self._book.commit(Changes(added, {table.grid.name: table.written}, table.grid.name))
        return self._with_warnings(report)

    def _with_warnings(self, report: Report) -> Report:
        """The report, with any warnings of the commit that it lacks."""
        lacking = (warning for warning in self._book.warnings if warning not in report.problems)
        return replace(report, problems=(*lacking, *report.problems))

    @abstractmethod
    def _answer(self, question: str, answer: object) -> RowEdit: ...

    @abstractmethod
    def _attempt(self, edited: InputTab | None, amend: bool) -> Attempt:
        """Before the start nothing is taken, since a sync would publish the opening."""

    @abstractmethod
    def _blank_tab(self, tab: Tab) -> Sheet: ...

    def _table(self, name: str) -> InputTab:
        names = list(self._tables)
        if (found := next((each for each in names if fold(each) == fold(name)), None)) is None:
            raise UsageError(
                f"There is no input tab {quoted(name)}. {did_you_mean(name, names)}The tabs: {listing(names)}."
            )
        table = self._tables[found]
        if not table.headed:
            step = f"Nothing was written. Put the headers of {found} right in the workbook, and try again."
            raise NeedsHost(Report(step, needs_host=True, problems=tuple(table.problems)))
        return table

    def _player_cell(self, tab: Tab, player: str, cells: Cells) -> Cells:
        if (header := player_header(tab)) is None:
            raise UsageError(f"A row of {tab.name} is no one player's. Give None for the player.")
        given = cells.get(header) or player
        if (self._roster.find(given) or given) != (self._roster.find(player) or player):
            raise BadValue({header: f"{header} says {quoted(given)}, and the row is {player}'s. Leave it out."})
        return {header: self._roster.find(player) or player}

    def _require_setting(self, name: str) -> None:
        if setting_key(name) not in map(setting_key, self._settings):
            hint = f"{did_you_mean(name, self._settings)}The settings: {listing(self._settings)}."
            raise BadValue({"Setting": f"There is no setting {quoted(name)}. {hint}"})


def _headers(tab: Tab) -> list[str]:
    return [column.header for column in tab.row.columns]


def _row_as_seen(table: InputTab, number: int, seen: Values | None) -> Cells:
    """The row's cells, provided that they are still those that the caller saw."""
    cells = filled_rows(table).get(number, {})
    if seen is not None:
        expected = {header: text for header, text in as_cells(table.tab, seen).items() if text}
        # hostkit itself fills in a blank Round.
        if cells != expected and cells != {ROUND.header: cells.get(ROUND.header)} | expected:
            raise Stale(f"Row {number} of {table.tab.name} has changed, so nothing was written. Look at it again.")
    if not cells:
        raise UsageError(f"{table.tab.name} has nothing in row {number}. Give the number that the spreadsheet shows.")
    return cells


def _require_sound(table: InputTab, number: int, faults: Sequence[Problem]) -> None:
    headers = {cell_name(number, place): header for header, place in table.places.items()}
    own = (each for each in faults if (each.tab, each.row) == (table.grid.name, number))
    if found := {headers.get(each.cell or "", ""): each.text for each in own}:
        raise BadValue(found)


def _stoppers(report: Report) -> set[tuple[str, str]]:
    return {(each.kind, each.place) for each in report.problems if each.kind in ("unreadable", "changed")}


def _refusal(report: Report, call: Action) -> Report:
    if report.changes:
        text = "To go ahead, make the change again and amend, which writes a correction for each audience."
        step = Advice(
            "Nothing was written, since this would change what has been published.",
            advise(text, call.name, **call.arguments, amend=True),
        )
    else:
        step = Advice("The change was not made. See to the problems listed, or make another change.")
    return replace(report, next_step=step, needs_host=True)
