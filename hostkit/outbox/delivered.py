"""The messages that hostkit has delivered itself, and that the host need not send."""

from collections.abc import Iterator
from contextlib import suppress

from hostkit.books import Book
from hostkit.engine.delivery import deliverable
from hostkit.engine.journal import Journal, Said
from hostkit.errors import BookError
from hostkit.mailboxes import Mailboxes, _texts, _texts_of
from hostkit.render.player_sheet import MESSAGES
from hostkit.sitting import Sitting


def delivered(book: Book, location: str, journal: Journal) -> dict[int, str]:
    """How each of them went, by its id."""
    on_sheets = _OwnSheets(Sitting("outbox", book, location).run, location).shown() if journal.mail_key else ()
    posted = filter(journal.is_sent, journal.said.values())
    return {said.id: "On their own sheet" for said in on_sheets} | {said.id: "Done by hostkit post" for said in posted}


class _OwnSheets(Mailboxes):
    def shown(self) -> Iterator[Said]:
        """The journal says only what may be on a sheet. Writing it can fail, so the sheet itself is read."""
        for player in self._run.sheet_owners():
            with suppress(BookError):
                book = self._open(player)
                if MESSAGES in book.names and _texts(book.grid(MESSAGES)) == _texts_of(self._messages(player)):
                    yield from deliverable(self._run.journal, self._run.inputs.game, player)
