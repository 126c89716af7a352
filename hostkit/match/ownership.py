"""Finding the journal, and which tabs are hostkit's to overwrite."""

from collections.abc import Iterable
from itertools import islice

from hostkit.engine.journal import Journal
from hostkit.engine.journal.chain import BrokenChain, Link, read_chain
from hostkit.errors import BookError
from hostkit.kit import fold
from hostkit.parsing.inputs import find_table
from hostkit.parsing.standard import MATCH
from hostkit.render.tabs import names
from hostkit.report import Problem
from hostkit.steps import Advice, advise_new
from hostkit.storage import Book
from hostkit.storage.backups import BACKUP_FOLDER

_RESTORE = (
    f"The highest-numbered copy in the {BACKUP_FOLDER} folder is the workbook as hostkit last wrote it. "
    "In Google Sheets, use File > Version history."
)


def read_journal(book: Book) -> Journal:
    return Journal(journal_links(book))


def journal_links(book: Book) -> list[Link]:
    name = _as_spelled(book, names.JOURNAL)
    if name is None or not _looks_ours(book, name):
        public = _as_spelled(book, names.PUBLIC)
        if public and _looks_ours(book, public):
            raise BookError(
                Advice(
                    f"The {names.JOURNAL} tab has been deleted or renamed, and without it hostkit cannot tell what "
                    f"has been published. {_RESTORE}",
                    advise_new(
                        "Starting over in this workbook would keep its seed and its deal, which players may know. "
                        "For a new match, make a new workbook."
                    ),
                )
            )
        return []
    try:
        return read_chain(book.grid(name))
    except BrokenChain as damage:
        raise BookError(f"The {names.JOURNAL} tab is damaged: {damage}. {_RESTORE}") from None


def is_season(book: Book) -> bool:
    """Whether a workbook is a season's.

    A match may have tabs of the host's own under any name, and so may a season: the settings tell them apart.
    """
    if not any(fold(name) in ("season", "episodes") for name in book.names):
        return False
    return "game" not in map(fold, find_table(book, MATCH).texts("Setting").values())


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
    if book.is_signed(name):
        return True
    top = islice(book.grid(name).rows.values(), 3)
    return any(fold(str(cell)).endswith(fold(names.REWRITTEN)) for row in top for cell in row.values())
