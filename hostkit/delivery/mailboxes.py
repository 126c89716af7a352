"""Players' own sheets: opening them for a run, and delivering messages to them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256

from hostkit.engine.delivery import deliverable
from hostkit.engine.journal import Said
from hostkit.engine.run import Run
from hostkit.errors import BookError
from hostkit.grid import Changes, Sheet
from hostkit.kit import Player
from hostkit.parsing.mailbox import MESSAGES, START, CollectedMail, read_mailbox
from hostkit.parsing.standard import PLAYERS
from hostkit.render.tabs import names
from hostkit.render.tabs.player_sheet import Owner, messages_tab, read_owner
from hostkit.report import Problem
from hostkit.storage import Book, BookBusy, WriteOptions, is_url, open_book
from hostkit.storage.locations import is_same, located

SHEET = "Sheet"
"""The column of Players that says where each sheet is."""


class Mailboxes:
    """The sheets listed in Players. One that fails is reported, and the others go on."""

    def __init__(self, run: Run, host_location: str, options: WriteOptions) -> None:
        self.run, self.host = run, host_location
        # A link is how most players are given their sheet, and it holds no secrets but their own.
        self.options = options._replace(allow_link_sharing=True)
        self.seats = run.seats_in_play()
        self.outage: BookBusy | None = None
        """Set once Google has failed to answer. Its other sheets are then not waited for in this run."""
        self._books: dict[Player, Book] = {}

    def collect(self) -> list[CollectedMail]:
        bags = []
        for player in self.run.sheet_owners():
            try:
                book = self._open(player)
                bags.append(read_mailbox(book, self.run.inputs.game, player))
                self._books[player] = book
            except BookError as error:
                self.run.inputs.warnings.append(self._trouble(player, f"Nothing was collected. {error}"))
        return bags

    def deliver(self, *, opened_only: bool) -> tuple[list[Player], list[Problem]]:
        """Bring each sheet's messages up to date. The tab is written whole, so trying again can double nothing."""
        reached, problems = [], []
        for player in self.run.sheet_owners():
            if opened_only and player not in self._books:
                continue
            try:
                book, sheet = self._books.get(player) or self._open(player), self.messages(player)
                if not _shows(book, sheet):
                    book.commit(Changes([sheet], {}, MESSAGES))
                    reached.append(player)
            except BookError as error:
                problems.append(self._trouble(player, f"Messages wait for the next sync or post. {error}"))
        return reached, problems

    def shown(self) -> Iterator[Said]:
        """The journal says only what may be on a sheet. Writing it can fail, so the sheet itself is read."""
        for player in self.run.sheet_owners():
            with suppress(BookError):
                if _shows(self._open(player), self.messages(player)):
                    yield from deliverable(self.run.journal, self.run.inputs.game, player)

    def location(self, player: Player) -> str:
        return located(self.seats[player].reading[SHEET], self.host)

    def owner(self, player: Player) -> Owner:
        return Owner(player, sha256(f"{self.run.journal.mail_key} {player}".encode()).hexdigest()[:8])

    def is_substitute(self, player: Player) -> bool:
        """A sheet in their row that is not marked as theirs may still be the old player's."""
        return self.seats[player].reading["Player"] != player

    def messages(self, player: Player) -> Sheet:
        return messages_tab(self.owner(player), deliverable(self.run.journal, self.run.inputs.game, player))

    def require_link(self, player: Player) -> None:
        if re.match(r"(docs|sheets)\.google\.com/", self.seats[player].reading[SHEET]):
            raise BookError("A link must begin with https://. Paste it again from the browser's address bar.")

    def require_right_row(self, player: Player, marked: Owner | None) -> None:
        """New sheets are no cure for a mixed-up column: the moves in the old ones would be lost."""
        if marked is None or marked.player == player:
            return
        own = self.seats[player]
        if marked.player == own.reading.get("Substitute"):
            raise BookError(f"It is {marked.player}'s, who is yet to take the seat. Deal with {player} by hand.")
        others = (line.reading for line in self.run.inputs.tables[PLAYERS.name].lines if line is not own)
        if any(marked.player in (seat["Player"], seat.get("Substitute")) for seat in others):
            raise BookError(
                f"It is {marked.player}'s sheet. Put each sheet back in its owner's row of Players. "
                f"If {player} has none, clear the cell and run `hostkit handout`."
            )

    def _open(self, player: Player) -> Book:
        """Never a sheet that is someone else's, or another match's: it would get these secrets, and send its moves."""
        self.require_link(player)
        location = self.location(player)
        if sharers := [p for p in self.run.sheet_owners() if p != player and is_same(self.location(p), location)]:
            raise BookError(f"{sharers[0]} has the same sheet. Give each player their own.")
        if self.outage and is_url(location):
            raise self.outage
        try:
            book = open_book(location, self.options)
        except BookBusy as outage:
            self.outage = outage
            raise
        if names.JOURNAL in book.names:
            raise BookError("That is a host's workbook. Clear the cell, and run `hostkit handout`.")
        if (marked := marked_owner(book)) != self.owner(player) and (marked or self.is_substitute(player)):
            self.require_right_row(player, marked)
            way_on = "`hostkit handout` gives them one, in which to send again any move that has had no reply."
            if self.run.replay and self.run.replay.finished:
                way_on = "Clear the cell, and send their DMs by hand."
            raise BookError(f"It was made for another player or another match. {way_on}")
        if MESSAGES in book.names and not book.is_signed(MESSAGES) and not read_owner(book.grid(MESSAGES)):
            raise BookError(f'Its tab "{MESSAGES}" is not hostkit\'s. Have it renamed.')
        return book

    def _trouble(self, player: Player, text: str) -> Problem:
        return self.run.inputs.tables[PLAYERS.name].problem("warning", text, self.seats[player].number, SHEET, player)


def marked_owner(book: Book) -> Owner | None:
    """Two tabs carry the mark, so that deleting one does not make the sheet anyone's."""
    marks = (read_owner(book.grid(name)) for name in (MESSAGES, START) if name in book.names)
    return next(filter(None, marks), None)


def _shows(book: Book, sheet: Sheet) -> bool:
    if sheet.name not in book.names:
        return False
    found = [value for row in book.grid(sheet.name).rows.values() for value in row.values()]
    return found == [cell.value for row in sheet.rows for cell in row if cell.value not in (None, "")]
