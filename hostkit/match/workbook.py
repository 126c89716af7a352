"""What a match and a season have in common: a workbook, its messages, and exports of it."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, Literal, ParamSpec, TypeVar, overload

from hostkit.engine.journal import Journal
from hostkit.errors import Stale
from hostkit.kit import Player
from hostkit.match.editing import Editor
from hostkit.match.losses import restore_backup
from hostkit.match.saving import save_file
from hostkit.parsing.editing import Values
from hostkit.render import copies
from hostkit.render.exports import FORMATS, ledger_frame, render_export, standings_frame
from hostkit.render.state.messages import MessageState, message_states
from hostkit.render.text.pasting import PasteFormat, paste_text
from hostkit.report import Report
from hostkit.steps import Action
from hostkit.storage import Book, WriteOptions, open_book
from hostkit.storage.queue import in_turn, rerun_if_overtaken

if TYPE_CHECKING:
    from pandas import DataFrame

    from hostkit.render.images import Picture

TextFormat = Literal["json", "csv", "md", "bbcode", "html"]

_W = TypeVar("_W", bound="Workbook")
_P = ParamSpec("_P")
_T = TypeVar("_T")


def writes(method: Callable[Concatenate[_W, _P], _T]) -> Callable[Concatenate[_W, _P], _T]:
    """Have a method wait for the workbook's other writers, and run again if one elsewhere overtakes it."""

    @wraps(method)
    def queued(self: _W, /, *arguments: _P.args, **options: _P.kwargs) -> _T:
        return self._in_turn(lambda: method(self, *arguments, **options))

    return queued


def reads(method: Callable[Concatenate[_W, _P], _T]) -> Callable[Concatenate[_W, _P], _T]:
    """Have a method run again if a write lands between its reading of the workbook and of the checkpoint."""

    @wraps(method)
    def repeated(self: _W, /, *arguments: _P.args, **options: _P.kwargs) -> _T:
        return rerun_if_overtaken(lambda: method(self, *arguments, **options))

    return repeated


class Workbook(ABC):
    _unit = "Round"
    """What its messages are numbered by."""

    created: Report | None = None
    """On what `new` or `new_season` returns, the report of making the workbook."""

    def __init__(
        self, book: str | os.PathLike[str], *, ignore_lock: bool = False, allow_link_sharing: bool = False
    ) -> None:
        self._location = os.fspath(book)
        self._options = WriteOptions(ignore_lock, allow_link_sharing)

    @property
    def location(self) -> str:
        """The workbook's path or link."""
        return self._location

    def revision(self) -> str:
        """A token that changes whenever the workbook does. It is much quicker to get than `state`."""
        return self._open().digest

    @writes
    def submit(
        self,
        tab: str,
        player: str | None,
        values: Values,
        *,
        amend: bool = False,
        revision: str | None = None,
        dry_run: bool = False,
    ) -> Report:
        """Add a row to an input tab, with its values by header, and sync. The report's `reply` is for that player.

        A tab that has one row for each setting, player, deadline or question has that row changed instead.
        """
        editor = self._editor(self._open_at(revision))
        call = Action("submit", arguments={"tab": tab, "player": player, "values": values})
        return editor.apply(editor.new_row(tab, player, values), call, amend, dry_run)

    @writes
    def edit(
        self,
        tab: str,
        row: int,
        values: Values,
        *,
        seen: Values,
        amend: bool = False,
        revision: str | None = None,
        dry_run: bool = False,
    ) -> Report:
        """Change these cells of a row, and sync. `seen` is the row's `values` as `state` gave them."""
        editor = self._editor(self._open_at(revision))
        call = Action("edit", arguments={"tab": tab, "row": row, "values": values, "seen": seen})
        return editor.apply(editor.changed_row(tab, row, values, seen), call, amend, dry_run)

    @writes
    def void(
        self,
        tab: str,
        row: int,
        *,
        seen: Values | None = None,
        amend: bool = False,
        revision: str | None = None,
        dry_run: bool = False,
    ) -> Report:
        """Mark a move Void, or clear a row of any other tab, and sync."""
        editor = self._editor(self._open_at(revision))
        call = Action("void", arguments={"tab": tab, "row": row, "seen": seen})
        return editor.apply(editor.voided_row(tab, row, seen), call, amend, dry_run)

    @writes
    def decide(
        self,
        question: str,
        answer: str | Sequence[str],
        *,
        amend: bool = False,
        revision: str | None = None,
        dry_run: bool = False,
    ) -> Report:
        """Answer a question, and sync. A season's questions are `death match winner` and `champion`."""
        editor = self._editor(self._open_at(revision))
        call = Action("decide", arguments={"question": question, "answer": answer})
        return editor.apply(editor.answered_row(question, answer), call, amend, dry_run)

    @reads
    def messages(self) -> tuple[MessageState, ...]:
        """Every message that the workbook holds, public or private, oldest first, with how it was delivered."""
        from hostkit.match.delivered import delivered

        book = self._open()
        journal = self._journal(book)
        return message_states(journal, delivered(book, self._location, journal))

    def mark_sent(self, ids: Iterable[int], *, sent: bool = True) -> None:
        """Record that these messages were sent by hand, so that `post` leaves them out, or that they were not."""
        listed = list(ids)
        self._in_turn(lambda: self._mark_sent(listed, sent))

    def show(
        self, *, to: str | None = None, round: int | None = None, latest: bool = False, format: PasteFormat = "text"
    ) -> str:
        """The public messages, or one player's, ready to paste. `latest` keeps only the newest batch.

        In a season, `round` is the episode. If Discord needs several messages, each follows a line that numbers it.
        """
        book = self._open()
        journal = self._journal(book)
        player = None if to is None else self._player(to, book, journal)
        said = [each for each in journal.said.values() if each.to == player and round in (None, each.round)]
        return paste_text([each for each in said if not latest or each.run == said[-1].run], format)

    @writes
    def claim(self, *, drop_lost: bool = False) -> Report:
        """Make this workbook the original, which alone collects from players and delivers to them.

        If it lacks moves that a newer one had, this raises `NeedsHost` and lists them, unless `drop_lost` is given.
        """
        return self._claim(drop_lost)

    @writes
    def restore(self) -> Report:
        """If an older copy has replaced this file, put back the newest backup. The older copy becomes a backup."""
        if (location := self._replaced()) is None:
            return Report(copies.nothing_lost(self._location))
        restore_backup(location, self._options)
        return Report(copies.restored(self._location))

    @reads
    def outbox(self) -> str:
        """A web page from which to copy each message and tick it off. It holds every player's secrets."""
        from hostkit.delivery.outbox import outbox_page
        from hostkit.match.delivered import delivered

        book = self._open()
        journal = self._journal(book)
        return outbox_page(book.label, journal, self._unit, delivered(book, self._location, journal))

    def save_outbox(self, file: str | os.PathLike[str] | None = None) -> Path:
        """Write `outbox` to a file that only its owner can read. By default that is beside the workbook."""
        from hostkit.delivery.outbox import usual_file

        return save_file(usual_file(self._location) if file is None else Path(file), self.outbox(), secret=True)

    @overload
    def export(self, *, format: TextFormat = "json", full: bool = False) -> str: ...

    @overload
    def export(self, *, format: Literal["xlsx"], full: bool = False) -> bytes: ...

    def export(self, *, format: TextFormat | Literal["xlsx"] = "json", full: bool = False) -> str | bytes:
        """What is public by now, or with `full` the secrets too."""
        return render_export(self._data(full), format)

    def save_export(
        self, file: str | os.PathLike[str], *, format: TextFormat | Literal["xlsx"] | None = None, full: bool = False
    ) -> Path:
        """Write `export` to a file, by default in the format of its ending. Only its owner can read a `full` one."""
        ending = Path(file).suffix.lower().lstrip(".")
        content = render_export(self._data(full), format or (ending if ending in FORMATS else "json"))
        return save_file(Path(file), content, secret=full)

    def standings(self, *, full: bool = False) -> "DataFrame":
        """A row for each player: as far as is public, or with `full` as things really stand."""
        return standings_frame(self._data(full))

    def ledger(self) -> "DataFrame":
        """A row for each movement of garnets. It is secret."""
        return ledger_frame(self._data(full=True))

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
    def _editor(self, book: Book) -> Editor: ...

    @abstractmethod
    def _mark_sent(self, ids: Sequence[int], sent: bool) -> None: ...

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

    def _in_turn(self, operation: Callable[[], _T]) -> _T:
        return in_turn(self._location, operation)

    def _open_at(self, revision: str | None) -> Book:
        """The workbook, provided that it is still at the revision that the caller saw, if one is given."""
        book = self._open()
        if revision is not None and revision != book.digest:
            raise Stale("The workbook has changed since you looked at it, so nothing was done. Look at it again.")
        return book

    def _open(self) -> Book:
        return open_book(self._location, self._options)
