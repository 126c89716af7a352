"""The messages that hostkit has delivered itself, and that the host need not send."""

from hostkit.delivery.discord.logbook import Logbook
from hostkit.engine.journal import Journal
from hostkit.match.session import Session
from hostkit.storage import Book, WriteOptions


def delivered(book: Book, location: str, journal: Journal) -> dict[int, str]:
    """How each of them went, by its id."""
    on_sheets = Session("outbox", book, location, WriteOptions()).mailboxes.shown() if journal.mail_key else ()
    if journal.discord_key:
        # What `watch`, or a run that was cut short, has posted is not in the workbook until the next commit.
        Logbook(journal.discord_key).fold_into(journal)
    posted = filter(journal.is_sent, journal.said.values())
    return {said.id: "On their own sheet" for said in on_sheets} | {said.id: "Done by hostkit post" for said in posted}
