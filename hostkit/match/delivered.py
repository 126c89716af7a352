"""The messages that need no sending, and how each of them went."""

from hostkit.delivery.discord.logbook import Logbook
from hostkit.engine.journal import Journal, SentFate
from hostkit.match.session import Session
from hostkit.render.state.messages import Delivery
from hostkit.storage import Book, WriteOptions

_DELIVERIES: dict[SentFate, Delivery] = {
    "posted": "discord",
    "voided": "discord",
    "pasted": "hand",
    "skipped": "skipped",
}


def delivered(book: Book, location: str, journal: Journal) -> dict[int, Delivery]:
    """How each of them went, by its id."""
    on_sheets = Session("outbox", book, location, WriteOptions()).mailboxes.shown() if journal.mail_key else ()
    if journal.discord_key:
        # What `watch`, or a run that was cut short, has posted is not in the workbook until the next commit.
        Logbook(journal.discord_key).fold_into(journal)
    found: dict[int, Delivery] = {said.id: "sheet" for said in on_sheets}
    return found | {id: _DELIVERIES[fate] for id, fate in journal.sent.items()}
