"""One opening of a season's workbook: where it and its matches are read, and where it is written."""

from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from datetime import UTC, datetime
from typing import Self

from hostkit.engine.posts import mark_by_hand
from hostkit.errors import BookError, NeedsHost, UsageError
from hostkit.grid import Changes
from hostkit.kit.rows import RowReading
from hostkit.match.checkpoint import checkpoint_of
from hostkit.match.losses import OlderCopy, losses, require_newest
from hostkit.match.ownership import is_season, journal_links, tabs_in_the_way
from hostkit.parsing.editing import Overlay
from hostkit.parsing.inputs import find_table, require_room
from hostkit.parsing.table import InputTab
from hostkit.render import copies
from hostkit.render.advice import RENAME_TABS
from hostkit.render.reports import as_messages
from hostkit.render.tabs import names
from hostkit.render.tabs.records import journal_tab
from hostkit.report import Problem, Question, Report, SeasonReport
from hostkit.season import advice
from hostkit.season.changes import blank_tab, output_sheets, output_tabs
from hostkit.season.inputs import SeasonInputs, match_cells
from hostkit.season.journal import SeasonJournal
from hostkit.season.match_results import read_result
from hostkit.season.results import MatchResult
from hostkit.season.run import SeasonRun
from hostkit.season.tabs import EPISODES, TRANSFERS
from hostkit.steps import Advice, advise
from hostkit.storage import Book, WriteOptions, open_book
from hostkit.storage.locations import is_same_book, located, place

DEATH_MATCH_WINNER = "death match winner"


class SeasonSession:
    def __init__(self, book: Book, location: str) -> None:
        if not is_season(book):
            text = f"{location} is not a season's workbook. Name one that is, or make a new season."
            raise UsageError(advise(text, "new_season", book=None, players=None))
        self._book, self.location = book, location
        self._links = journal_links(book)
        self._checkpoint = checkpoint_of(book, location)
        self.lost = losses(SeasonJournal(self._links), self._checkpoint.read() if self._checkpoint else [])
        self._edited = find_table(book, EPISODES)
        """The tab whose new cells the next run reads and writes."""
        self._read: dict[str, MatchResult | str] = {}
        """Each match's result, or why it cannot be read."""

    @property
    def started(self) -> bool:
        """Whether the season has been synced, and so has published its opening."""
        return bool(SeasonJournal(self._links).rows)

    def editing(self, edited: InputTab) -> Self:
        """This session with cells typed into one tab. The matches are not read again."""
        session = copy(self)
        session._edited = edited
        return session

    def require_newest(self) -> None:
        require_newest(self.lost, SeasonJournal(self._links), self.location)

    @property
    def is_copy(self) -> bool:
        """Whether the season posts from another workbook."""
        home = SeasonJournal(self._links).home
        return bool(home) and not is_same_book(home, self.location)

    def require_original(self) -> None:
        self.require_newest()
        if self.is_copy:
            raise UsageError(copies.only_a_copy(self.location, SeasonJournal(self._links).home))

    def move_here(self, options: WriteOptions) -> str | None:
        """Make this workbook the one that posts. Return the old one, if that is still there and has given way."""
        if not self.is_copy:
            return None
        journal, old_home = self.begin_run("claim"), None
        with suppress(BookError, UsageError):
            old = SeasonSession(open_book(journal.home, options), journal.home)
            if (theirs := old.begin_run("claim")).discord_key == journal.discord_key:
                theirs.set_home(place(self.location))
                old.record(theirs)
                old_home = journal.home
        journal.set_home(place(self.location))
        self.record(journal)
        return old_home

    def drop_lost(self) -> None:
        if self._checkpoint and self.lost:
            self._checkpoint.save(self._links)

    def add_fixture(self, reading: RowReading) -> None:
        """Add a row to Episodes, which the next run reads and writes."""
        self._edited.append(reading)

    def run(self, command: str, *, amend: bool = False) -> SeasonRun:
        """Sync, in memory."""
        tabs = Overlay(self._book, self._edited)
        journal = self.begin_run(command)
        read = {match: self._result(match, journal.results.get(match)) for match in match_cells(tabs)}
        faults = {match: fault for match, fault in read.items() if isinstance(fault, str)}
        known = {match: journal.results.get(match) if match in faults else each for match, each in read.items()}
        results = {match: result for match, result in known.items() if isinstance(result, MatchResult)}
        run = SeasonRun(SeasonInputs(tabs, results, journal.rows.get(TRANSFERS.name, ())), journal, results, faults)
        run.sync(amend)
        return run

    def write(self, run: SeasonRun) -> None:
        """An unreadable cell leaves the season as it was, but still shows in Host and Problems."""
        if run.refused or self._in_the_way(run):
            return
        run.journal.claim_tabs(output_tabs(run.journal))
        step, players = advice.next_steps(run, self._book.label), run.inputs.roster.players
        added = [] if self._edited.exists else [blank_tab(self._edited.tab, players, players)]
        sheets = [*added, *output_sheets(run.inputs, run.journal, run.progress, step, run.problems)]
        require_room(run.inputs.tables.values())
        tables = [table for table in run.inputs.tables.values() if table.exists] + [self._edited]
        self._commit(Changes(sheets, {table.grid.name: table.written for table in tables}, names.HOST), run.journal)
        if run.journal.connection and run.progress and not self.is_copy:
            # Imported late, since it brings in `requests`.
            from hostkit.season.discord import disconnect_abandoned

            disconnect_abandoned(self.location, run.journal, run.progress)

    def mark_sent(self, ids: Sequence[int], sent: bool) -> None:
        """Record that the host has sent these messages by hand, or has not after all."""
        journal = self.begin_run("record")
        if mark_by_hand(journal, ids, sent):
            self.record(journal)

    def record(self, journal: SeasonJournal) -> None:
        """Commit only what the journal has been told."""
        if journal.chain != self._links:
            self._commit(Changes([journal_tab(journal.chain)], {}, names.HOST), journal)

    def preview(self, run: SeasonRun) -> Report:
        """The report of `check`, whose run is never written."""
        return replace(self.report(run, advice.after_check(run, self.location)), messages=())

    def report(self, run: SeasonRun, next_step: str) -> Report:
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
            pending=(Question(DEATH_MATCH_WINNER, "the Death Match", duel),) if duel else (),
            problems=(*self._book.warnings, *run.problems),
            messages=as_messages(run.said),
            changes=tuple(run.changes),
        )

    def begin_run(self, command: str) -> SeasonJournal:
        journal = SeasonJournal(self._links)
        journal.begin_run(command, datetime.now(UTC).replace(microsecond=0))
        return journal

    def _commit(self, changes: Changes, journal: SeasonJournal) -> None:
        self._book.commit(changes)
        if self._checkpoint:
            self._checkpoint.save(journal.chain)

    def _in_the_way(self, run: SeasonRun) -> list[Problem]:
        return tabs_in_the_way(self._book, run.journal, output_tabs(run.journal))

    def _result(self, match: str, remembered: MatchResult | None) -> MatchResult | str:
        if match not in self._read:
            location = located(match, self.location)
            try:
                self._read[match] = read_result(location, remembered)
            except (BookError, UsageError) as error:
                self._read[match] = Advice(*error.steps)
            except OlderCopy:
                self._read[match] = advise(
                    "An older copy has replaced it. Check it to see what to do.", "check", location
                )
            except NeedsHost:
                self._read[match] = f"{location} names no game. Check that this is the match's workbook."
        return self._read[match]
