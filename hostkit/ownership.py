"""Finding the journal, and which tabs are hostkit's to overwrite."""

from collections.abc import Iterable

from hostkit.books import Book
from hostkit.books.files import BACKUP_FOLDER
from hostkit.engine.chain import BrokenChain, Link, read_chain
from hostkit.engine.journal import Journal
from hostkit.errors import BookError
from hostkit.render import names
from hostkit.report import Problem

_RESTORE = f"The highest-numbered copy in the {BACKUP_FOLDER} folder is the workbook as hostkit last wrote it."


def read_journal(book: Book) -> Journal:
    return Journal(journal_links(book))


def journal_links(book: Book) -> list[Link]:
    name = _as_spelled(book, names.JOURNAL)
    if name is None or not _looks_ours(book, name):
        public = _as_spelled(book, names.PUBLIC)
        if public and _looks_ours(book, public):
            raise BookError(
                f"The {names.JOURNAL} tab has been deleted or renamed, and without it hostkit cannot tell what "
                f"has been published. {_RESTORE} To start the match over, delete hostkit's other tabs too."
            )
        return []
    try:
        return read_chain(book.grid(name))
    except BrokenChain as damage:
        raise BookError(f"The {names.JOURNAL} tab is damaged: {damage}. {_RESTORE}") from None


def tabs_in_the_way(book: Book, journal: Journal, wanted: Iterable[str]) -> list[Problem]:
    """The host's own tabs that have the name of an output tab.

    The journal's word is not enough: the host may have deleted our tab, and made one of their own.
    """
    present = ((name, spelled) for name in wanted if (spelled := _as_spelled(book, name)))
    return [
        Problem("unreadable", f'hostkit needs the name "{name}", and this tab is yours. Rename it.', spelled)
        for name, spelled in present
        if name not in journal.tabs or not _looks_ours(book, spelled)
    ]


def _as_spelled(book: Book, name: str) -> str | None:
    """Spreadsheets take names that differ only in case to be the same."""
    return next((each for each in book.names if each.casefold() == name.casefold()), None)


def _looks_ours(book: Book, name: str) -> bool:
    """Some programs drop the signature, and the host may type over the banner; one of the two will do."""
    return book.is_signed(name) or str(book.grid(name).rows.get(1, {}).get(1)).endswith(names.REWRITTEN)
