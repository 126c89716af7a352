"""A match in its workbook, and all that a host can do with it."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Any, Literal

from hostkit.engine.commands import Command
from hostkit.engine.deadlines import NewDeadline
from hostkit.engine.journal import Journal
from hostkit.engine.journal.connection import Connection
from hostkit.engine.reminders import post_reminders, post_timed_reminders
from hostkit.engine.replay.replay import Replay
from hostkit.engine.run import Run
from hostkit.errors import BookError, NeedsHost, Stale, UsageError
from hostkit.kit import Player, Roster
from hostkit.kit.moments import UnreadableTime
from hostkit.kit.words import quoted
from hostkit.match import watching
from hostkit.match.claiming import claim
from hostkit.match.editor import MatchEditor
from hostkit.match.losses import OlderCopy
from hostkit.match.ownership import journal_links, read_journal
from hostkit.match.posting import MatchPosting, post_answers
from hostkit.match.publisher import SentByHand
from hostkit.match.saving import save_file
from hostkit.match.session import Bots, Session
from hostkit.match.webhook_methods import WebhookMethods
from hostkit.match.workbook import reads, writes
from hostkit.parsing.incoming import Incoming
from hostkit.parsing.inputs import read_inputs
from hostkit.parsing.players import require_player
from hostkit.parsing.standard import PLAYERS
from hostkit.parsing.table import InputTab
from hostkit.parsing.when import read_when
from hostkit.render.exports import render_recap
from hostkit.render.exports.json_values import match_json
from hostkit.render.reminding import reminder_news
from hostkit.render.reports import written_to
from hostkit.render.text.plain import plain_text
from hostkit.report import Report
from hostkit.steps import Advice, advise, with_prefix
from hostkit.storage import Book, BookBusy

if TYPE_CHECKING:
    from hostkit.match.connecting import Cast
    from hostkit.render.state.workbooks import MatchState


class Match(WebhookMethods):
    """A match workbook. Each method reads it afresh, so one `Match` may be kept while the host edits.

    A method that changes the match raises `NeedsHost` where the command would exit with status 1. With
    `dry_run` it reports what it would do, and writes nothing.
    """

    @writes
    def start(
        self, *, deadline: datetime | str | None = None, revision: str | None = None, dry_run: bool = False
    ) -> Report:
        """Deal any setup that is blank, check it, and write the opening post and DMs."""
        session = self._session("start", book=self._open_at(revision), will_write=not dry_run)
        when = _deadline(deadline, session.run)
        session.gather()
        session.run.start(when)
        return _unless_stopped(session.conclude(write=not dry_run))

    @reads
    def check(self) -> Report:
        """Report the open round, who is missing and every problem. Writes nothing."""
        try:
            session = self._session("check")
        except OlderCopy as stop:
            return stop.report
        session.gather(needs_discord=True)
        session.run.sync(amend=False)
        return session.preview()

    @reads
    def state(self) -> "MatchState":
        """The players, the round, every input tab and the secrets, with the report of `check`. Writes nothing."""
        from hostkit.render.state.match import match_state

        book = self._open()
        session = self._session("check", book=book)
        session.gather()
        session.run.sync(amend=False)
        return match_state(session.run, session.preview(), book.digest)

    @writes
    def sync(
        self,
        *,
        amend: bool = False,
        bots: Bots | None = None,
        post: bool = False,
        revision: str | None = None,
        dry_run: bool = False,
    ) -> Report:
        """Take in new rows, answer instant actions and write receipts. The round stays open, unless it closes itself.

        With `post`, the answers and receipts also go to Discord. So do the results of a round that closes itself,
        and any reminders whose time has come.
        """
        session = self._session("sync", book=self._open_at(revision), will_write=not dry_run)
        return _sync(session, amend=amend, bots=bots, post=post, dry_run=dry_run)

    @writes
    def add(
        self,
        player: str | None,
        message: str,
        *,
        sent: datetime | str | None = None,
        round: int | None = None,
        revision: str | None = None,
        dry_run: bool = False,
    ) -> Report:
        """Put a player's typed message in the Inbox, and sync. The report's `reply` is for that player.

        `sent` is a time, or the message's Discord link or id. Without it, text copied from Discord is split at its
        names and times. If `player` is None, every player's messages are taken from it, and each gets their `replies`.
        """
        session = self._session(
            "sync", Incoming(player, message, sent, round), book=self._open_at(revision), will_write=not dry_run
        )
        session.gather()
        session.run.sync(amend=False)
        return _unless_stopped(session.conclude(write=not dry_run))

    @writes
    def confirm(self, row: int, *, amend: bool = False, revision: str | None = None, dry_run: bool = False) -> Report:
        """Act on the proposal in a row of the Inbox, and sync. The report's `reply` is for its author."""
        return self._settle(lambda run: run.confirm(row, amend), revision, dry_run)

    @writes
    def dismiss(self, row: int, *, revision: str | None = None, dry_run: bool = False) -> Report:
        """Set aside the proposal in a row of the Inbox, and sync. The report's `reply` is for its author."""
        return self._settle(lambda run: run.dismiss(row), revision, dry_run)

    @reads
    def status(self, player: str) -> str:
        """What a player holds, has sent and owes, and their deadline, in words that are safe to send them."""
        session = self._session("check")
        run = session.run
        name = require_player(player, run.inputs.roster)
        if not run.was_started:
            return "The match has not started."
        session.gather()
        run.sync(amend=False)
        return plain_text(run.status(name))

    @writes
    def remind(self, *, again: bool = False, revision: str | None = None, dry_run: bool = False) -> Report:
        """Sync, and write a private reminder to each player who owes a move.

        Nobody gets the same reminder twice, unless `again` is given.
        """
        session = self._session("remind", book=self._open_at(revision), will_write=not dry_run)
        if not session.run.was_started:
            step = advise("Nobody owes a move before the start. Start the match first.", "start", self._location)
            raise NeedsHost(Report(step, needs_host=True))
        session.gather(needs_discord=True)
        session.run.sync(amend=False)
        post_reminders(session.run, again)
        report = session.conclude(write=not dry_run)
        return _unless_stopped(replace(report, next_step=Advice(*reminder_news(session.run), *report.steps)))

    def resolve(
        self,
        *,
        through: int | Literal["end"] | None = None,
        allow_missing: bool = False,
        deadline: datetime | str | None = None,
        amend: bool = False,
        bots: Bots | None = None,
        revision: str | None = None,
        dry_run: bool = False,
    ) -> Report:
        """Sync, then close the open round, or every round up to `through`, and write the results."""

        def close(book: Book) -> Report:
            session = self._session("resolve", book=book, will_write=not dry_run)
            when = _deadline(deadline, session.run)
            run, rounds = session.run, session.run.inputs.game.rounds
            if through not in (None, "end", *rounds):
                raise UsageError(
                    f"There is no round {through}. The rounds are {rounds[0]} to {rounds[-1]}; or say end."
                )
            if through in run.journal.closes and not amend:
                run.verify_history()
                run.leave_deadline(when)
                return _unless_stopped(session.conclude(write=False))
            session.gather(bots, needs_discord=True)
            if (outage := session.mailboxes.outage) and not allow_missing:
                unread = "No round was closed, since players' sheets could not be read."
                raise BookBusy(with_prefix(unread, outage.steps))
            run.resolve(rounds[-1] if through == "end" else through, allow_missing, amend, when)
            return _unless_stopped(session.conclude(write=not dry_run))

        if through is None:
            return self._in_same_round(close, revision)
        return self._in_turn(lambda: close(self._open_at(revision)))

    def undo(self, *, revision: str | None = None, dry_run: bool = False) -> Report:
        """Reopen the last resolved round. The report's `withdrawn` is what had been said since it closed."""

        def reopen(book: Book) -> Report:
            session = self._session("undo", book=book)
            session.gather()
            session.run.undo()
            return _unless_stopped(session.conclude(write=not dry_run))

        return self._in_same_round(reopen, revision)

    @writes
    def handout(self, *, folder: str | os.PathLike[str] | None = None) -> Report:
        """Make a sheet for each player who has none: an xlsx file in `folder`, or else of the workbook's own kind."""
        return _unless_stopped(self._session("handout").hand_out(None if folder is None else Path(folder)))

    def watch(
        self, *, interval: float = 60, post: bool = False, stop: Event | None = None
    ) -> Iterator[Report | BookError]:
        """Sync every `interval` seconds until `stop` is set, and yield the news.

        News is a report that differs from the last, or an outage, which is yielded once while the syncs go on.
        A match that is connected to the bot also syncs as soon as a player writes, and always posts its answers.
        """
        listener = watching.Listener()

        def sync() -> Report:
            session = self._session("sync", will_write=True)
            listener.follow(session.run)
            posts = post or bool(session.run.journal.connection and not session.run.is_copy)
            return _sync(session, amend=False, bots=None, post=posts, dry_run=False, most=watching.MOST_AT_ONCE)

        return watching.watch(lambda: self._in_turn(sync), interval, stop, listener)

    @reads
    def audit(self) -> str:
        """The JSON by which anyone can check a finished match with `verify`. It discloses the game's secrets."""
        from hostkit.match.fairness.audit import audit_text

        return audit_text(*self._finished("audit", "An audit"))

    def save_audit(self, file: str | os.PathLike[str]) -> Path:
        """Write `audit` to a file."""
        return save_file(Path(file), self.audit())

    @reads
    def recap(self, *, format: Literal["html", "bbcode"] = "html") -> str:
        """The story of a finished match, round by round. It discloses the game's secrets, and nothing else."""
        from hostkit.render.exports.recap import recap_of

        return render_recap(recap_of(*self._finished("recap", "A recap")), format)

    def save_recap(self, file: str | os.PathLike[str], *, format: Literal["html", "bbcode"] = "html") -> Path:
        """Write the recap to a file."""
        return save_file(Path(file), self.recap(format=format))

    def _finished(self, command: Command, disclosure: str) -> tuple[Journal, Replay]:
        """The match, provided that it has finished and that its workbook still bears that out."""
        session = self._session(command)
        run = session.run
        if run.replay is None or not run.replay.finished:
            step = f"{disclosure} gives away every secret, so there is none until the match has finished."
            round = run.replay.round if run.replay else None
            raise NeedsHost(Report(f"{step} Play it out first.", round=round, needs_host=True))
        run.verify_history()
        _unless_stopped(session.conclude(write=False))
        return run.journal, run.replay

    @staticmethod
    def _journal(book: Book) -> Journal:
        return read_journal(book)

    @staticmethod
    def _player(name: str, book: Book, journal: Journal) -> Player:
        # Names that the journal knows come first, and need no reading of the input tabs.
        known = Roster(dict.fromkeys((*journal.addressees, *journal.players())))
        return known.find(name) or require_player(name, read_inputs(book, journal.past()).roster)

    def _claim(self, drop_lost: bool) -> Report:
        return claim(self._session("claim"), self._options, drop_lost)

    def _posting(self) -> MatchPosting:
        return MatchPosting(self._session)

    def _cast(self) -> "Cast":
        from hostkit.match.connecting import Cast

        session = self._session("connect")
        session.require_original()
        run = session.run
        if not (players := run.inputs.tables[PLAYERS.name]).readable:
            step = "Nothing was connected. See to the cells that are listed, and connect again."
            raise NeedsHost(Report(step, needs_host=True, problems=tuple(players.problems)))
        return Cast(run.journal.connection, run.players_to_connect(), run.inputs.roster, [run.journal])

    def _connect(self, connection: Connection | None, sent_by_hand: SentByHand | None) -> str:
        session = self._session("connect")
        session.connect(connection, sent_by_hand)
        return session.next_step()

    def _replaced(self) -> str | None:
        session = self._session("restore")
        return session.own_location if session.lost else None

    def _editor(self, book: Book) -> MatchEditor:
        return MatchEditor(book, lambda edited: self._session("sync", book=book, edited=edited))

    def _mark_sent(self, ids: Sequence[int], sent: bool) -> None:
        self._session("record").mark_sent(ids, sent)

    def _data(self, full: bool) -> dict[str, Any]:
        return match_json(self._session("export").run, full)

    def _settle(self, settle: Callable[[Run], Player], revision: str | None, dry_run: bool) -> Report:
        session = self._session("sync", book=self._open_at(revision), will_write=not dry_run)
        session.gather()
        player = settle(session.run)
        report = session.conclude(write=not dry_run)
        if report.changes and not session.run.taken:
            step = "Nothing was written, since this would change what has been published. To go ahead, amend."
            report = replace(report, next_step=step)
        return _unless_stopped(replace(report, reply=written_to(player, report)))

    def _in_same_round(self, operation: Callable[[Book], Report], revision: str | None) -> Report:
        """Queue an operation on whichever round is open now, so that two at once never move the match by two."""
        unused = [self._open_at(revision)]
        links = journal_links(unused[0])

        def attempt() -> Report:
            if unused:
                return operation(unused.pop())
            book = self._open_at(revision)
            if read_journal(book).closes.keys() != Journal(links).closes.keys():
                raise Stale("Another run has just closed or reopened a round, so nothing was written. Look again.")
            return operation(book)

        return self._in_turn(attempt)

    def _session(
        self,
        command: Command,
        typed: Incoming | None = None,
        *,
        book: Book | None = None,
        edited: InputTab | None = None,
        will_write: bool = False,
    ) -> Session:
        return Session(command, book or self._open(), self._location, self._options, typed, edited, will_write)


def _sync(
    session: Session, *, amend: bool, bots: Bots | None, post: bool, dry_run: bool, most: int | None = None
) -> Report:
    """Sync, commit and perhaps post. `most` limits the posts to each of the bot's channels."""
    session.gather(bots, needs_discord=True)
    session.run.sync(amend)
    if post and (connection := session.run.journal.connection):
        post_timed_reminders(session.run, connection.reminders)
    report = session.conclude(write=not dry_run)
    return _unless_stopped(
        post_answers(session, report, most) if post and session.run.taken and not dry_run else report
    )


def _unless_stopped(report: Report) -> Report:
    """Return the report, or raise it as `NeedsHost` if the host must act."""
    if report.needs_host:
        raise NeedsHost(report)
    return report


def _deadline(given: datetime | str | None, run: Run) -> NewDeadline:
    if given is None:
        return None
    if str(given).casefold() == "auto":
        return "auto"
    try:
        return read_when(given, run.world.now, run.inputs.time_zone, "ahead")
    except UnreadableTime as hint:
        raise UsageError(
            f"The deadline {quoted(str(given))} cannot be read. {hint}"
            'Give a time such as 2026-03-02 20:00, "tomorrow 9pm", "Sat 21:00" or "24h", or say auto.'
        ) from None
