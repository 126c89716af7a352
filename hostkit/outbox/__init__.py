"""The outbox: one offline web page from which the host copies each message and ticks it off."""

from pathlib import Path

from hostkit.books import Book, is_url
from hostkit.engine.journal import Journal
from hostkit.outbox.cards import cards_by_audience
from hostkit.outbox.delivered import delivered
from hostkit.outbox.page import page


def outbox_page(book: Book, location: str, journal: Journal, unit: str) -> str:
    return page(book.label, cards_by_audience(journal, unit, delivered(book, location, journal)))


def usual_file(location: str) -> Path:
    """Beside the workbook, which is already kept from the players. A Google sheet's goes in the current folder."""
    book = Path("hostkit" if is_url(location) else location)
    return book.with_name(f"{book.stem}-outbox.html")
