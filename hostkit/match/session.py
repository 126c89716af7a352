"""One command's session with a workbook: the one place where reading, the engine, rendering and writing meet."""

import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from hostkit.delivery.handout import Handout
from hostkit.delivery.mailboxes import Mailboxes
from hostkit.engine.closing import Obstacle
from hostkit.engine.commands import Command
from hostkit.engine.findings import find_problems
from hostkit.engine.journal import Journal
from hostkit.engine.journal.connection import Connection
from hostkit.engine.posts import Audience, mark_by_hand
from hostkit.engine.run import Run
from hostkit.engine.run_state import World
from hostkit.errors import BookError, NeedsHost, UsageError
from hostkit.games.custom import Custom
from hostkit.grid import Changes
from hostkit.match.checkpoint import checkpoint_of
from hostkit.match.home import find_home, own_location
from hostkit.match.losses import losses, require_newest
from hostkit.match.ownership import is_season, read_journal, tabs_in_the_way
from hostkit.parsing.editing import Overlay, pass_on
from hostkit.parsing.forms import read_forms
from hostkit.parsing.incoming import Incoming
from hostkit.parsing.inputs import Inputs, Tabs, read_inputs
from hostkit.parsing.table import InputTab
from hostkit.render import advice, copies
from hostkit.render.reports import run_report, with_replies
from hostkit.render.tabs import names
from hostkit.render.tabs.changes import output_tabs, run_changes
from hostkit.render.tabs.records import journal_tab
from hostkit.report import Problem, Report
from hostkit.storage import Book, WriteOptions
from hostkit.storage.locations import is_same_book

if TYPE_CHECKING:
    from hostkit.delivery.discord.channels import Channels
    from hostkit.delivery.discord.logbook import Pasted
    from hostkit.formulas.run import FormulaRun

Bots = Mapping[str, str | os.PathLike[str]]
"""The Python file that plays each of these players' seats."""

_DRAWN_SECRET = re.compile("hk[0-9a-f]{32}")
_WORK_ON_OLDER_COPIES = ("claim", "restore", "export")


def draw_secret() -> str:
    """128 random bits. The letters in front keep a spreadsheet from taking it for a number."""
    return f"hk{os.urandom(16).hex()}"


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def _read_inputs(command: Command, book: Tabs, location: str, journal: Journal) -> Inputs:
    """A match that was prepared early is read with the players that its season would give it now."""
    if journal.prepared is None or journal.started or command == "season":
        return read_inputs(book, journal.past())
    from hostkit.season.early import read_with_cast

    return read_with_cast(book, location, journal.prepared)


class Session:
    def __init__(
        self,
        command: Command,
        book: Book,
        location: str,
        options: WriteOptions,
        typed: Incoming | None = None,
        edited: InputTab | None = None,
        will_write: bool = False,
    ) -> None:
        """`typed` is a message to add, and `edited` a tab with cells that have been typed into it for the host.

        Only a session that `will_write` may have a Google sheet work out the host's formulas ahead of its commit.
        """
        if is_season(book):
            raise UsageError(f"{location} is a season, and this is for a match. Name the match's workbook.")
        self._book, self.location, self._options = book, location, options
        journal = read_journal(book)
        world = World(now(), seed=draw_secret(), salt=draw_secret())
        inputs = _read_inputs(command, Overlay(book, edited) if edited else book, location, journal)
        if edited:
            pass_on(edited, inputs.tables)
        self._added = None
        if typed:
            from hostkit.engine.intake.pasting import add_messages

            self._added = add_messages(inputs, journal, typed, world.now)

        self.own_location = own_location(journal, location)
        self.home = find_home(journal, inputs, self.own_location)
        self._checkpoint = checkpoint_of(book, self.own_location)
        self.last_written = self._checkpoint.read() if self._checkpoint else []
        self.lost = losses(journal, self.last_written, inputs.match.text("seed"))
        if not journal.chain:
            self._weigh_fresh_start(command, inputs)
        if command not in _WORK_ON_OLDER_COPIES:
            require_newest(self.lost, journal, location)

        is_copy = not is_same_book(self.home, self.own_location)
        self._formulas: FormulaRun | None = None
        if issubclass(inputs.game, Custom):
            from hostkit.formulas import calculator, run

            spreadsheet = calculator.Calculator(book, will_write, ours=[*inputs.tables, *output_tabs(journal)])
            self._formulas = run.FormulaRun(command, inputs, journal, world, is_copy, spreadsheet)
        self.run = self._formulas or Run(command, inputs, journal, world, is_copy)
        if self.run.is_copy:
            inputs.warnings.append(Problem("warning", copies.only_a_copy(location, self.home)))
        if command in ("post", "handout"):
            self.require_original()

    def _weigh_fresh_start(self, command: str, inputs: Inputs) -> None:
        """Warn of what a workbook with no journal has in common with an earlier match."""
        seed, tab = inputs.match.text("seed"), inputs.match.table.grid.name
        if _DRAWN_SECRET.fullmatch(seed):
            (self.lost or inputs.warnings).append(Problem("warning", copies.SEED_REUSED, tab))
        elif seed and self.lost and names.HOST not in self._book.names and command not in _WORK_ON_OLDER_COPIES:
            # A typed seed may serve many trials, so it does not make a home-made workbook a copy of the last one.
            inputs.warnings.append(Problem("warning", copies.played_here_before(self.location), tab))
            self.lost = []

    def require_original(self) -> None:
        """Refuse a command that has no use in a copy. What keeps a copy from the players is `Run.reachable`."""
        if self.run.is_copy:
            raise UsageError(copies.only_a_copy(self.location, self.home))

    def note_home(self) -> None:
        """Record where the match is, once it has a route to players. Until then, no copy can be in another's way."""
        run = self.run
        if not run.journal.home and (run.journal.mail_key or run.journal.discord_key or run.mail):
            run.journal.set_home(self.home)

    @cached_property
    def mailboxes(self) -> Mailboxes:
        return Mailboxes(self.run, self.own_location, self._options)

    @cached_property
    def channels(self) -> "Channels | None":
        """The match's Discord channels, or None if it has never had any."""
        return self.open_channels() if self.run.journal.discord_key else None

    @property
    def on_discord(self) -> list[Audience]:
        """The audiences that the bot or a webhook reaches. A config that cannot be read has no webhooks."""
        connection, webhooks = self.run.journal.connection, {}
        with suppress(BookError):
            webhooks = self.channels.live if self.channels else {}
        return [to for to in self.run.reachable() if to in webhooks or (connection and to in connection.links)]

    def open_channels(self) -> "Channels":
        from hostkit.delivery.discord.channels import Channels

        return Channels(self.run, self.own_location)

    def key_discord(self) -> None:
        self.run.journal.key_discord(draw_secret())
        self.record()

    def connect(self, connection: Connection | None, sent_by_hand: "Pasted | None") -> None:
        """Record the bot's channels, or with None that it is no longer used."""
        from hostkit.match.connecting import enter_connection

        enter_connection(self.run.journal, connection, sent_by_hand, draw_secret())
        self.record()

    def record(self) -> None:
        """Take nothing in, and commit only what the journal has been told."""
        self.conclude(write=True)

    def mark_sent(self, ids: Sequence[int], sent: bool) -> None:
        """Record that the host has sent these messages by hand, or has not after all."""
        self._note_posts()
        marked = mark_by_hand(self.run.journal, ids, sent)
        if self.channels and not sent and not self.run.is_copy:
            # The logbook would otherwise bring the mark back.
            self.channels.logbook.settle(marked, None)
        if marked:
            # No other tab shows a mark, so none is drawn again.
            self._commit(Changes([journal_tab(self.run.journal.chain)], {}, names.HOST))

    def next_step(self) -> str:
        self._note_posts()
        return advice.after_run(self.run, self.location, self.on_discord)

    def gather(self, bots: Bots | None = None, *, needs_discord: bool = False) -> None:
        """Bring in the moves that come from outside the host's tabs: players' sheets and channels, forms and bots.

        With `needs_discord`, it is an error if the match has channels and Discord cannot be asked for them.
        """
        inputs, seated, mail, channels = self.run.inputs, {}, [], []
        if bots:
            # Imported late, since starting processes takes modules that no other run needs.
            from hostkit.bots import seat_bots

            seated = seat_bots(bots, inputs)
        if inputs.setup_readable and self.run.reachable():
            forms = read_forms(self._book, inputs, self._book.time_zone or inputs.time_zone, self.run.journal.tabs)
            mail = [*self.mailboxes.collect(), *forms]
            if connection := self.run.journal.connection:
                # Imported late, since it brings in `requests`.
                from hostkit.delivery.discord.collecting import channel_mail

                channels = channel_mail(self.run, connection, needs_discord)
        self.run.receive(seated, mail, channels)

    def preview(self) -> Report:
        """The report of `check`, whose run is never written."""
        run = self.run
        self._note_posts()
        report = run_report(run, find_problems(run), advice.after_check(run, self.location, self.on_discord))
        in_the_way = self._in_the_way()
        under_way = run.was_started or bool(run.trial and run.trial.sent)
        blocked = under_way and any(problem.kind in ("missing", "question") for problem in report.problems)
        return replace(
            report,
            next_step=advice.RENAME_TABS if in_the_way else report.next_step,
            needs_host=report.needs_host or blocked or bool(in_the_way),
            problems=in_the_way + report.problems,
            messages=(),
        )

    def conclude(self, write: bool) -> Report:
        """Commit the run, and only then deliver: a player is never told what the workbook does not hold."""
        run, problems = self.run, find_problems(self.run)
        if in_the_way := self._in_the_way():
            unreadable = (problem for problem in problems if problem.kind == "unreadable")
            raise NeedsHost(Report(advice.RENAME_TABS, needs_host=True, problems=(*in_the_way, *unreadable)))
        report = run_report(run, problems, self.next_step())
        if write and run.obstacle not in (Obstacle.HISTORY, Obstacle.NOTHING_TO_UNDO):
            run.journal.claim_tabs(output_tabs(run.journal))
            if run.sheet_owners():
                run.journal.key_mail(draw_secret())
            self.note_home()
            self._take_over_channels()
            self._commit(self.changes(advice.on_host_tab(run, self._book.label, self.on_discord), problems))
            report = replace(report, problems=(*self._book.warnings, *report.problems))
            if run.command == "post" or ((run.taken or run.withdrawn) and run.mail):
                delivered, failures = self.mailboxes.deliver(opened_only=run.command != "post")
                report = replace(report, delivered=tuple(delivered), problems=(*failures, *report.problems))
        return report if self._added is None else with_replies(report, run, self._added, self.location)

    def changes(self, next_step: str, problems: Sequence[Problem]) -> Changes:
        """All that the run writes into the workbook."""
        if self._formulas:
            return self._formulas.changes(next_step, problems)
        return run_changes(self.run, next_step, problems, {})

    def hand_out(self, folder: Path | None) -> Report:
        """Make a sheet for each player who has none.

        The sheets are recorded before they are filled, so a run that is cut short is finished by the next.
        """
        self.run.hand_out()
        if self.run.obstacle:
            return self.conclude(write=False)
        if self.run.replay and self.run.replay.finished:
            # Its players' sheets may be in use for the next match by now, and would be wiped.
            raise UsageError("This match has finished. Hand out sheets from the next one.")
        handout = Handout(self.mailboxes, folder)
        handout.assign()
        self.run.mark_visited(handout.due)
        report = self.conclude(write=True)
        handout.fill()
        return replace(report, next_step=advice.after_handout(handout.due, self.location), delivered=tuple(handout.due))

    def _commit(self, changes: Changes) -> None:
        self._book.commit(changes)
        if self._checkpoint and self.run.journal.chain != self.last_written:
            self._checkpoint.save(self.run.journal.chain)

    def _take_over_channels(self) -> None:
        """Once a season's match has started, what is said in the season's channels is for it."""
        journal = self.run.journal
        if journal.started and journal.connection and journal.connection.is_waiting and not self.run.is_copy:
            from hostkit.delivery.discord.reading import from_now_on

            journal.connect(from_now_on(journal.connection))

    def _note_posts(self) -> None:
        if self.channels:
            self.channels.logbook.fold_into(self.run.journal)

    def _in_the_way(self) -> tuple[Problem, ...]:
        return tuple(tabs_in_the_way(self._book, self.run.journal, output_tabs(self.run.journal)))
