"""The outbox: one offline web page from which the host copies each message and ticks it off."""

from pathlib import Path

from hostkit.delivery.outbox.cards import cards_by_audience
from hostkit.delivery.outbox.page import page
from hostkit.engine.journal import Journal
from hostkit.storage import is_url


def outbox_page(title: str, journal: Journal, unit: str, delivered: dict[int, str]) -> str:
    """The page's HTML. `delivered` says how each message that needs no sending went, by its id."""
    return page(title, cards_by_audience(journal, unit, delivered))


def usual_file(location: str) -> Path:
    """Beside the workbook, which is already kept from the players. A Google sheet's goes in the current folder."""
    book = Path("hostkit" if is_url(location) else location)
    return book.with_name(f"{book.stem}-outbox.html")
