"""One opening of a season's workbook: where it and its matches are read, and where it is written."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

from hostkit.engine.replay.commitment import commitment, committed
from hostkit.errors import BookError, NeedsHost, UsageError
from hostkit.grid import Changes, Grid, Spot, Value
from hostkit.kit.rows import Reading
from hostkit.match.checkpoint import checkpoint_of
from hostkit.match.losses import OlderCopy, losses, require_newest
from hostkit.match.match import Match
from hostkit.match.ownership import is_season, journal_links, tabs_in_the_way
from hostkit.parsing.inputs import Tabs, find_table, require_room
from hostkit.parsing.standard import input_tabs
from hostkit.render.advice import RENAME_TABS, command
from hostkit.render.exports import render_export
from hostkit.render.exports.json_values import match_json
from hostkit.render.reports import as_messages
from hostkit.render.tabs import names
from hostkit.report import Problem, Question, Report, SeasonReport
from hostkit.season import advice
from hostkit.season.changes import blank_tab, output_sheets, output_tabs
from hostkit.season.inputs import Inputs, match_cells
from hostkit.season.journal import SeasonJournal
from hostkit.season.results import Result
from hostkit.season.run import Run
from hostkit.season.tabs import EPISODES, TRANSFERS
from hostkit.storage import Book
from hostkit.storage.locations import located


class _Patched(NamedTuple):
    """A workbook, read as if these cells had been written into one of its tabs."""

    book: Tabs
    tab: Grid
    cells: dict[Spot, Value]

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys([*self.book.names, self.tab.name]))

    def grid(self, name: str) -> Grid:
        if name != self.tab.name:
            return self.book.grid(name)
        grid = self.book.grid(name) if name in self.book.names else self.tab
        rows = {number: dict(row) for number, row in grid.rows.items()}
        for (row, column), value in self.cells.items():
            rows.setdefault(row, {})[column] = "" if value is None else value
        return replace(grid, rows=dict(sorted(rows.items())))


class Session:
    def __init__(self, book: Book, location: str) -> None:
        if not is_season(book):
            raise UsageError(f"{location} is not a season's workbook. `hostkit season new` makes one.")
        self._book, self._location = book, location
        self._links = journal_links(book)
        self._checkpoint = checkpoint_of(book, location)
        self.lost = losses(SeasonJournal(self._links), self._checkpoint.read() if self._checkpoint else [])
        self._episodes = find_table(book, EPISODES)
        self._read: dict[str, Result | str] = {}
        """Each match's result, or why it cannot be read."""

    def require_newest(self) -> None:
        require_newest(self.lost, SeasonJournal(self._links), self._location)

    def drop_lost(self) -> None:
        if self._checkpoint and self.lost:
            self._checkpoint.save(self._links)

    def add_fixture(self, reading: Reading) -> None:
        """Add a row to Episodes, which the next run reads and writes."""
        self._episodes.append(reading)

    def run(self, command: str, *, amend: bool = False) -> Run:
        """Sync, in memory."""
        tabs = _Patched(self._book, self._episodes.grid, self._episodes.written)
        journal = SeasonJournal(self._links)
        journal.begin_run(command, datetime.now(UTC).replace(microsecond=0))
        read = {match: self._result(match) for match in match_cells(tabs)}
        faults = {match: fault for match, fault in read.items() if isinstance(fault, str)}
        known = {match: journal.results.get(match) if match in faults else each for match, each in read.items()}
        results = {match: result for match, result in known.items() if isinstance(result, Result)}
        run = Run(Inputs(tabs, results, journal.rows.get(TRANSFERS.name, ())), journal, results, faults)
        run.sync(amend)
        return run

    def write(self, run: Run) -> None:
        """An unreadable cell leaves the season as it was, but still shows in Host and Problems."""
        if run.refused or self._in_the_way(run):
            return
        run.journal.claim_tabs(output_tabs(run.journal))
        step, players = advice.next_steps(run, self._book.label), run.inputs.roster.players
        added = [] if self._episodes.exists else [blank_tab(EPISODES, players, players)]
        sheets = [*added, *output_sheets(run.inputs, run.journal, run.progress, step, run.problems)]
        require_room(run.inputs.tables.values())
        tables = [table for table in run.inputs.tables.values() if table.exists] + [self._episodes]
        self._book.commit(Changes(sheets, {table.grid.name: table.written for table in tables}, names.HOST))
        if self._checkpoint:
            self._checkpoint.save(run.journal.chain)

    def report(self, run: Run, next_step: str) -> Report:
        if in_the_way := self._in_the_way(run):
            return Report(RENAME_TABS, needs_host=True, problems=(*in_the_way, *run.problems))
        progress = None if run.stopped else run.progress
        duel = (
            progress.episodes[-1].duel
            if progress and progress.episodes and progress.episodes[-1].awaits_death_match
            else ()
        )
        return SeasonReport(
            next_step,
            finished=bool(progress and progress.champion),
            needs_host=run.stopped,
            pending=(Question("death match winner", "the Death Match", duel),) if duel else (),
            problems=tuple(run.problems),
            messages=as_messages(run.said),
            changes=tuple(run.changes),
        )

    def _in_the_way(self, run: Run) -> list[Problem]:
        return tabs_in_the_way(self._book, run.journal, output_tabs(run.journal))

    def _result(self, match: str) -> Result | str:
        if match not in self._read:
            location = located(match, self._location)
            try:
                self._read[match] = _read_result(location)
            except (BookError, UsageError) as error:
                self._read[match] = str(error)
            except OlderCopy:
                self._read[match] = f"An older copy has replaced it. {command('check', location)} says what to do."
            except NeedsHost:
                self._read[match] = f"{location} names no game. Check that this is the match's workbook."
        return self._read[match]


def _read_result(location: str) -> Result:
    run = Match(location)._session("season").run
    result = Result.from_export(json.loads(render_export(match_json(run, True), "json")))
    if not run.was_started:
        return result
    return result._replace(identity=commitment(committed(run.journal, input_tabs(run.inputs.game))))
