"""A season in its workbook, as the commands and the library use it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from hostkit.engine.journal import Journal
from hostkit.engine.journal.connection import Connection
from hostkit.errors import NeedsHost
from hostkit.kit import Player, Roster
from hostkit.match.losses import OlderCopy
from hostkit.match.ownership import journal_links
from hostkit.match.posting import Posting
from hostkit.match.publisher import Publisher, SentByHand
from hostkit.match.workbook import reads, writes
from hostkit.parsing.players import require_player
from hostkit.render import copies
from hostkit.render.state.workbooks import SeasonState
from hostkit.report import Report
from hostkit.season import advice
from hostkit.season.editor import SeasonEditor
from hostkit.season.inputs import SeasonInputs
from hostkit.season.journal import SeasonJournal
from hostkit.season.progress import SeasonProgress
from hostkit.season.session import SeasonSession
from hostkit.season.standings import season_json
from hostkit.season.state import season_state
from hostkit.storage import Book

if TYPE_CHECKING:
    from hostkit.match.connecting import Cast
    from hostkit.render.images import Picture


class Season(Publisher):
    """A season workbook. Each method reads it afresh, and its matches too, in which it changes only the channels."""

    _unit = "Episode"

    @reads
    def check(self) -> Report:
        """Report what the season is waiting for, and every problem. Writes nothing."""
        session = self._session()
        try:
            session.require_newest()
        except OlderCopy as stop:
            return stop.report
        return session.preview(session.run("check"))

    @reads
    def state(self) -> SeasonState:
        """The players, the episodes, the chart and every input tab, with the report of `check`. Writes nothing."""
        book = self._open()
        session = SeasonSession(book, self._location)
        session.require_newest()
        run = session.run("check")
        return season_state(run, session.preview(run), book.digest, self._location, session.started)

    @writes
    def sync(self, *, amend: bool = False, revision: str | None = None, dry_run: bool = False) -> Report:
        """Take in the matches' results and the season's own rows, and write the messages, standings and chart."""
        session = SeasonSession(self._open_at(revision), self._location)
        session.require_newest()
        run = session.run("sync", amend=amend)
        if not dry_run:
            session.write(run)
        report = session.report(run, advice.after_run(run, self._location))
        if report.needs_host:
            raise NeedsHost(report)
        return report

    @staticmethod
    def _journal(book: Book) -> SeasonJournal:
        return SeasonJournal(journal_links(book))

    @staticmethod
    def _player(name: str, book: Book, journal: Journal) -> Player:
        assert isinstance(journal, SeasonJournal)
        return Roster(journal.addressees).find(name) or require_player(name, SeasonInputs(book, journal.results).roster)

    @staticmethod
    def _charts(journal: Journal) -> list["Picture"]:
        from hostkit.season.picture import chart_pictures

        assert isinstance(journal, SeasonJournal)
        return list(chart_pictures(SeasonProgress(journal.plan, journal.results))) if journal.plan else []

    def _claim(self, drop_lost: bool) -> Report:
        """Accept this workbook as the season, and as the one that posts its messages."""
        session = self._session()
        if not drop_lost:
            session.require_newest()
        session.drop_lost()
        old_home = session.move_here(self._options)
        return Report(copies.claimed(self._location, old_home, dropped=bool(session.lost)))

    def _posting(self) -> Posting:
        # Imported late, as below, since it brings in `requests`.
        from hostkit.season.discord import SeasonPosting

        return SeasonPosting(self._session)

    def _cast(self) -> "Cast":
        from hostkit.season.discord import cast_of

        return cast_of(self._session())

    def _connect(self, connection: Connection | None, sent_by_hand: SentByHand | None) -> str:
        from hostkit.season.discord import connect

        return connect(self._session(), connection, sent_by_hand, self._options)

    def _replaced(self) -> str | None:
        return self._location if self._session().lost else None

    def _editor(self, book: Book) -> SeasonEditor:
        return SeasonEditor(book, SeasonSession(book, self._location), self._location)

    def _mark_sent(self, ids: Sequence[int], sent: bool) -> None:
        session = self._session()
        session.require_newest()
        session.mark_sent(ids, sent)

    def _data(self, full: bool) -> dict[str, Any]:
        """The season as a sync would leave it, as JSON values. Only with `full` do they include the ledger."""
        session = self._session()
        run = session.run("export")
        if run.progress is None:
            raise NeedsHost(session.report(run, advice.next_steps(run, self._location)))
        return season_json(run.progress, full)

    def _session(self) -> SeasonSession:
        return SeasonSession(self._open(), self._location)
