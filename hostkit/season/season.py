"""A season in its workbook, as the commands and the library use it."""

import os
from dataclasses import replace
from typing import Any, Literal, Self

from hostkit.books import Book, Insist, open_book
from hostkit.errors import NeedsHost, UsageError
from hostkit.kit import Roster
from hostkit.kit.words import quoted
from hostkit.ownership import journal_links
from hostkit.reading.players import require_player
from hostkit.render.message_tabs import messages_text
from hostkit.report import Report
from hostkit.season import advice
from hostkit.season.inputs import Inputs
from hostkit.season.journal import SeasonJournal
from hostkit.season.sitting import Sitting
from hostkit.season.standings import season_json


class Season:
    """A season workbook. Each method reads it afresh, and its matches too, which it never writes to."""

    def __init__(
        self, book: str | os.PathLike[str], *, ignore_lock: bool = False, allow_link_sharing: bool = False
    ) -> None:
        self._location = os.fspath(book)
        self._insist = Insist(ignore_lock, allow_link_sharing)
        self._opened: Book | None = None

    @classmethod
    def opened(cls, book: Book, location: str | os.PathLike[str], insist: Insist) -> Self:
        """The season in a workbook that is already open, which saves its first operation from reading it again."""
        season = cls(location, **insist._asdict())
        season._opened = book
        return season

    def check(self) -> Report:
        """Report what the season is waiting for, and every problem. Writes nothing."""
        sitting = self._sit()
        run = sitting.run("check")
        return replace(sitting.report(run, advice.after_check(run, self._location)), messages=())

    def sync(self, *, amend: bool = False, dry_run: bool = False) -> Report:
        """Take in the matches' results and the season's own rows, and write the messages, standings and chart."""
        sitting = self._sit()
        run = sitting.run("sync", amend=amend)
        if not dry_run:
            sitting.write(run)
        report = sitting.report(run, advice.after_run(run, self._location))
        if report.needs_host:
            raise NeedsHost(report)
        return report

    def show(
        self, *, to: str | None = None, round: int | None = None, latest: bool = False, format: Literal["text"] = "text"
    ) -> str:
        """The public messages, or one player's, ready to paste. `round` is the episode."""
        if format != "text":
            raise UsageError(f"There is no format {quoted(format)}. Use text.")
        book = self._open()
        journal = SeasonJournal(journal_links(book))
        player = None
        if to is not None:
            player = Roster(journal.addressees).find(to) or require_player(to, Inputs(book, journal.results).roster)
        said = [each for each in journal.said.values() if each.to == player and round in (None, each.round)]
        return messages_text([each for each in said if not latest or each.run == said[-1].run])

    def data(self, full: bool) -> dict[str, Any]:
        """The season as a sync would leave it, as JSON values. Only with `full` do they include the ledger."""
        sitting = self._sit()
        run = sitting.run("export")
        if run.story is None:
            raise NeedsHost(sitting.report(run, advice.next_steps(run, self._location)))
        return season_json(run.story, full)

    def _sit(self) -> Sitting:
        return Sitting(self._open(), self._location)

    def _open(self) -> Book:
        book, self._opened = self._opened, None
        return book or open_book(self._location, self._insist)
