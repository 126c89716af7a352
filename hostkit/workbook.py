"""What a match and a season have in common: a workbook, and exports of it."""

import os
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, Literal, Self, overload

from hostkit.books import Book, Insist, open_book
from hostkit.exports import ledger_frame, render_export, standings_frame

if TYPE_CHECKING:
    from pandas import DataFrame

TextFormat = Literal["json", "csv", "md", "bbcode", "html"]


class Workbook(ABC):
    def __init__(
        self, book: str | os.PathLike[str], *, ignore_lock: bool = False, allow_link_sharing: bool = False
    ) -> None:
        self._location = os.fspath(book)
        self._insist = Insist(ignore_lock, allow_link_sharing)
        self._already_open: Book | None = None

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
    def _opened(cls, book: Book, location: str, insist: Insist) -> Self:
        """For a book that has been opened to see what it holds, which the first operation need not read again."""
        workbook = cls(location, **insist._asdict())
        workbook._already_open = book
        return workbook

    @abstractmethod
    def _data(self, full: bool) -> dict[str, Any]:
        """The JSON export, as values."""

    def _open(self) -> Book:
        book, self._already_open = self._already_open, None
        return book or open_book(self._location, self._insist)
