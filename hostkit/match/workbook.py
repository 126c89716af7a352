"""What a match and a season have in common: a workbook, its messages, and exports of it."""

import os
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, Literal, Self, get_args, overload

from hostkit.engine.journal import Journal
from hostkit.errors import UsageError
from hostkit.kit import Player
from hostkit.kit.words import listing, quoted
from hostkit.match.losses import restore_backup
from hostkit.render import copies
from hostkit.render.exports import ledger_frame, render_export, standings_frame
from hostkit.render.text.pasting import PasteFormat, paste_text
from hostkit.report import Report
from hostkit.storage import Book, WriteOptions, open_book

if TYPE_CHECKING:
    from pandas import DataFrame

    from hostkit.render.images import Picture

TextFormat = Literal["json", "csv", "md", "bbcode", "html"]


class Workbook(ABC):
    _unit = "Round"
    """What its messages are numbered by."""

    def __init__(
        self, book: str | os.PathLike[str], *, ignore_lock: bool = False, allow_link_sharing: bool = False
    ) -> None:
        self._location = os.fspath(book)
        self._options = WriteOptions(ignore_lock, allow_link_sharing)
        self._already_open: Book | None = None

    def show(
        self, *, to: str | None = None, round: int | None = None, latest: bool = False, format: PasteFormat = "text"
    ) -> str:
        """The public messages, or one player's, ready to paste. `latest` keeps only the newest batch.

        In a season, `round` is the episode. If Discord needs several messages, each follows a line that numbers it.
        """
        if format not in get_args(PasteFormat):
            raise UsageError(f"There is no format {quoted(format)}. Use {listing(get_args(PasteFormat), 'or')}.")
        book = self._open()
        journal = self._journal(book)
        player = None if to is None else self._player(to, book, journal)
        said = [each for each in journal.said.values() if each.to == player and round in (None, each.round)]
        return paste_text([each for each in said if not latest or each.run == said[-1].run], format)

    def claim(self, *, drop_lost: bool = False) -> Report:
        """Make this workbook the original, which alone collects from players and delivers to them.

        If it lacks moves that a newer one had, this raises `NeedsHost` and lists them, unless `drop_lost` is given.
        """
        return self._claim(drop_lost)

    def restore(self) -> Report:
        """If an older copy has replaced this file, put back the newest backup. The older copy becomes a backup."""
        if (location := self._replaced()) is None:
            return Report(copies.nothing_lost(self._location))
        restore_backup(location, self._options)
        return Report(copies.restored(self._location))

    def outbox(self) -> str:
        """A web page from which to copy each message and tick it off. It holds every player's secrets."""
        from hostkit.delivery.outbox import outbox_page
        from hostkit.match.delivered import delivered

        book = self._open()
        journal = self._journal(book)
        return outbox_page(book.label, journal, self._unit, delivered(book, self._location, journal))

    @overload
    def export(self, *, format: TextFormat = "json", full: bool = False) -> str: ...

    @overload
    def export(self, *, format: Literal["xlsx"], full: bool = False) -> bytes: ...

    def export(self, *, format: TextFormat | Literal["xlsx"] = "json", full: bool = False) -> str | bytes:
        """What is public by now, or with `full` the secrets too."""
        return render_export(self._data(full), format)

    def standings(self, *, full: bool = False) -> "DataFrame":
        """A row for each player: as far as is public, or with `full` as things really stand."""
        return standings_frame(self._data(full))

    def ledger(self) -> "DataFrame":
        """A row for each movement of garnets. It is secret."""
        return ledger_frame(self._data(full=True))

    @classmethod
    def _opened(cls, book: Book, location: str, options: WriteOptions) -> Self:
        """For a book that has been opened to see what it holds, which the first operation need not read again."""
        workbook = cls(location, **options._asdict())
        workbook._already_open = book
        return workbook

    @staticmethod
    @abstractmethod
    def _journal(book: Book) -> Journal: ...

    @staticmethod
    @abstractmethod
    def _player(name: str, book: Book, journal: Journal) -> Player:
        """The player whom a typed name means, whether or not they still have a seat."""

    @abstractmethod
    def _claim(self, drop_lost: bool) -> Report: ...

    @abstractmethod
    def _replaced(self) -> str | None:
        """Where the workbook is, if an older copy has taken its place."""

    @abstractmethod
    def _data(self, full: bool) -> dict[str, Any]:
        """The JSON export, as values."""

    def _pictures(self, to: str | None = None, round: int | None = None) -> dict[str, "Picture"]:
        """The pictures of one audience, oldest first, by their paths in a folder."""
        from hostkit.match.album import album

        book = self._open()
        journal = self._journal(book)
        player = None if to is None else self._player(to, book, journal)
        charts = self._charts(journal) if player is None and round is None else []
        return album(journal, player, round, self._unit, charts)

    @staticmethod
    def _charts(journal: Journal) -> list["Picture"]:
        """The public pictures that belong to no message."""
        return []

    def _open(self) -> Book:
        book, self._already_open = self._already_open, None
        return book or open_book(self._location, self._options)
