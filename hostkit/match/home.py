"""Telling a match's original workbook from its copies."""

from contextlib import suppress
from pathlib import Path

from hostkit.delivery.mailboxes import SHEET
from hostkit.engine.journal import Journal
from hostkit.errors import BookError
from hostkit.match.ownership import read_journal
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.standard import PLAYERS
from hostkit.storage import WriteOptions, is_url, open_book
from hostkit.storage.locations import followed, is_same_book, located, place


def find_home(journal: Journal, inputs: Inputs, location: str) -> str:
    """Where the original is. A match that has no home yet is at home where it is."""
    return journal.home or _maker_of_sheets(journal, inputs, location) or place(location)


def own_location(journal: Journal, location: str) -> str:
    """The workbook behind a link, beside which its players' sheets and its checkpoint are."""
    is_alias = journal.home and journal.home != place(location) and is_same_book(journal.home, location)
    return journal.home if is_alias else followed(location)


def journal_at(location: str, journal: Journal) -> Journal | None:
    """The journal of the workbook there, if that is of the same match."""
    if not is_url(location) and not Path(location).is_file():
        return None
    other = read_journal(open_book(location, WriteOptions()))
    keys = ((other.salt, journal.salt), (other.mail_key, journal.mail_key), (other.discord_key, journal.discord_key))
    return other if any(theirs and theirs == ours for theirs, ours in keys) else None


def _maker_of_sheets(journal: Journal, inputs: Inputs, location: str) -> str | None:
    """Format 1 has no home, but `handout` named each player's file after the workbook, and put it in a folder there."""
    if is_url(location) or not journal.mail_key:
        return None
    sheets = inputs.tables[PLAYERS.name].texts(SHEET).values()
    files = (Path(located(sheet, location)) for sheet in sheets if not is_url(sheet))
    for maker in dict.fromkeys(str(file.parent.parent / f"{file.stem.rpartition(' - ')[0]}.xlsx") for file in files):
        with suppress(BookError):
            if not is_same_book(maker, location) and (other := journal_at(maker, journal)):
                return other.home or place(maker)
    return None
