"""The outbox: one offline web page from which the host copies each message and ticks it off."""

from pathlib import Path

from hostkit.delivery.outbox.cards import cards_by_audience
from hostkit.delivery.outbox.page import page
from hostkit.engine.journal import Journal
from hostkit.render.state.messages import Delivery
from hostkit.storage import is_url

_LABELS: dict[Delivery, str] = {
    "discord": "Posted to Discord",
    "skipped": "Left out when posting",
    "sheet": "On their own sheet",
    "hand": "Sent by hand",
}


def outbox_page(title: str, journal: Journal, unit: str, delivered: dict[int, Delivery]) -> str:
    """The page's HTML. `delivered` says how each message that needs no sending went, by its id."""
    return page(title, cards_by_audience(journal, unit, {id: _LABELS[how] for id, how in delivered.items()}))


def usual_file(location: str) -> Path:
    """Beside the workbook, which is already kept from the players. A Google sheet's goes in the current folder."""
    book = Path("hostkit" if is_url(location) else location)
    return book.with_name(f"{book.stem}-outbox.html")
