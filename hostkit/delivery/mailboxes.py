"""Players' own sheets: opening them for a run, and delivering messages to them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from hostkit.engine.delivery import deliverable
from hostkit.engine.journal import SaidEntry
from hostkit.engine.run import Run
from hostkit.engine.status import RESULTS_HELD
from hostkit.errors import BookError
from hostkit.grid import Changes, Sheet
from hostkit.kit import Block, Player
from hostkit.parsing.mailbox import MESSAGES, START, CollectedMail, read_mailbox
from hostkit.parsing.standard import PLAYERS
from hostkit.render.tabs import names
from hostkit.render.tabs.player_sheet import Owner, messages_tab, read_owner
from hostkit.report import Problem
from hostkit.steps import Advice, advise, with_prefix
from hostkit.storage import Book, BookBusy, WriteOptions, is_url, open_book
from hostkit.storage.locations import located, looks_like_same_book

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
        """What each sheet holds. One that cannot be opened gives a warning, and mail that is marked unreadable."""
        collected = []
        for player in self.run.sheet_owners():
            for copy in self._stray_copies(player):
                text = (
                    f'"{copy.name}" lies beside this sheet, and is not read. If it is a conflicted copy, '
                    f"it may hold {player}'s moves. Have them sent again in the sheet itself, and delete the copy."
                )
                self.run.inputs.warnings.append(self._warning(player, text))
            try:
                book = self._open(player)
                mail = read_mailbox(book, self.run.inputs.game, player)
                collected.append(mail._replace(outdated=not self._has_messages(book, player)))
                self._books[player] = book
            except BookError as error:
                self.run.inputs.warnings.append(
                    self._warning(player, with_prefix("Nothing was collected.", error.steps))
                )
                collected.append(CollectedMail(player, [], {}, unreadable=True))
        return collected

    def deliver(self, *, opened_only: bool) -> tuple[list[Player], list[Problem]]:
        """Bring each sheet's messages up to date. The tab is written whole, so trying again can double nothing."""
        reached, problems = [], []
        for player in self.run.sheet_owners():
            if opened_only and player not in self._books:
                continue
            try:
                book, sheet = self._books.get(player) or self._open(player), self.messages(player)
                # A close shows on no sheet until it is posted.
                is_held = self._status(player) is RESULTS_HELD
                if not (self._has_messages(book, player) if is_held else _texts(book) == _texts_of(sheet)):
                    book.commit(Changes([sheet], {}, MESSAGES))
                    reached.append(player)
            except BookError as error:
                text = with_prefix("Messages wait for the next sync or post.", error.steps)
                problems.append(self._warning(player, text))
        return reached, problems

    def shown(self) -> Iterator[SaidEntry]:
        """The private messages on the sheets that are up to date. A delivery can fail, so each sheet is read."""
        for player in self.run.sheet_owners():
            with suppress(BookError):
                if self._has_messages(self._open(player), player):
                    yield from (said for said in deliverable(self.run.journal, self.run.inputs.game, player) if said.to)

    def location(self, player: Player) -> str:
        return located(self.seats[player].reading[SHEET], self.host)

    def owner(self, player: Player) -> Owner:
        return Owner(player, sha256(f"{self.run.journal.mail_key} {player}".encode()).hexdigest()[:8])

    def is_own(self, player: Player, marked: Owner | None) -> bool:
        """Whether a sheet's mark is this player's in this match, under their name or a former one."""
        if marked is None or marked != self.owner(marked.player):
            return False
        return player in (marked.player, self.run.intake.renaming.now_called(marked.player))

    def is_substitute(self, player: Player) -> bool:
        """Whether the player took over a seat, whose listed sheet may still be the old player's."""
        return self.seats[player].reading["Player"] != player

    def messages(self, player: Player) -> Sheet:
        """The tab that a player's sheet should have, once the run has done its work."""
        messages = deliverable(self.run.journal, self.run.inputs.game, player)
        return messages_tab(self.owner(player), messages, self._status(player))

    def require_link(self, player: Player) -> None:
        """Refuse a Google link that lacks its https://, and would be taken for a path."""
        if re.match(r"(docs|sheets)\.google\.com/", self.seats[player].reading[SHEET]):
            raise BookError("A link must begin with https://. Paste it again from the browser's address bar.")

    def require_right_row(self, player: Player, marked: Owner | None) -> None:
        """Refuse a sheet that is marked as another listed player's. Replacing it would lose the moves in it."""
        if marked is None or marked.player == player:
            return
        own = self.seats[player]
        if marked.player == own.reading.get("Substitute"):
            raise BookError(f"It is {marked.player}'s, who is yet to take the seat. Deal with {player} by hand.")
        others = (line.reading for line in self.run.inputs.tables[PLAYERS.name].lines if line is not own)
        if any(marked.player in (seat["Player"], seat.get("Substitute")) for seat in others):
            text = (
                f"It is {marked.player}'s sheet. Put each sheet back in its owner's row of Players. "
                f"If {player} has none, clear the cell and hand out a new one."
            )
            raise BookError(advise(text, "handout"))

    def _status(self, player: Player) -> Sequence[Block]:
        return self.run.status(player) if self.run.replay else ()

    def _has_messages(self, book: Book, player: Player) -> bool:
        """Whether a sheet shows all that it should, whatever status stands above that."""
        messages = deliverable(self.run.journal, self.run.inputs.game, player)
        (banner, *expected), found = _texts_of(messages_tab(self.owner(player), messages)), _texts(book)
        return found[:1] == [banner] and found[-len(expected) :] == expected

    def _open(self, player: Player) -> Book:
        """Open a player's sheet. One that is another player's or another match's raises `BookError`."""
        self.require_link(player)
        location = self.location(player)
        if sharers := [
            p for p in self.run.sheet_owners() if p != player and looks_like_same_book(self.location(p), location)
        ]:
            raise BookError(f"{sharers[0]} has the same sheet. Give each player their own.")
        if self.outage and is_url(location):
            raise self.outage
        try:
            book = open_book(location, self.options)
        except BookBusy as outage:
            self.outage = outage
            raise
        if names.JOURNAL in book.names:
            raise BookError(advise("That is a host's workbook. Clear the cell, and hand out a new sheet.", "handout"))
        if not self.is_own(player, marked := marked_owner(book)) and (marked or self.is_substitute(player)):
            self.require_right_row(player, marked)
            way_on = advise("Hand out a new one, in which to send again any move that has had no reply.", "handout")
            if marked and marked == self.owner(marked.player) and not self.is_substitute(player):
                way_on = Advice(way_on, f"Or, if this is {marked.player} renamed, put the old name under Aliases.")
            if self.run.replay and self.run.replay.finished:
                way_on = Advice("Clear the cell, and send their DMs by hand.")
            raise BookError(with_prefix("It was made for another player or another match.", way_on.steps))
        if MESSAGES in book.names and not book.is_signed(MESSAGES) and not read_owner(book.grid(MESSAGES)):
            raise BookError(f'Its tab "{MESSAGES}" is not hostkit\'s. Have it renamed.')
        return book

    def _stray_copies(self, player: Player) -> list[Path]:
        """The files beside a sheet that are named after it, as a sync service names a conflicted copy."""
        if is_url(location := self.location(player)):
            return []
        sheet, cells = Path(location), self.run.inputs.tables[PLAYERS.name].texts(SHEET).values()
        try:
            copies = [file for file in sheet.parent.iterdir() if _is_named_after(file, sheet)]
        except OSError:
            return []
        # Ann Lee's sheet, and its copies, are named after Ann's too.
        longer = [path for cell in cells if _is_named_after(path := Path(located(cell, self.host)), sheet)]
        return sorted(c for c in copies if not any(c.name == path.name or _is_named_after(c, path) for path in longer))

    def _warning(self, player: Player, text: str) -> Problem:
        return self.run.inputs.tables[PLAYERS.name].problem("warning", text, self.seats[player].number, SHEET, player)


def marked_owner(book: Book) -> Owner | None:
    """The owner whom a sheet names. Two tabs carry the mark, so that it survives the deletion of one."""
    marks = (read_owner(book.grid(name)) for name in (MESSAGES, START) if name in book.names)
    return next(filter(None, marks), None)


def _is_named_after(file: Path, original: Path) -> bool:
    return file.suffix == original.suffix and bool(re.match(rf"{re.escape(original.stem)}[\W_]", file.stem))


def _texts(book: Book) -> list[object]:
    """What a sheet's tab of messages holds, cell by cell."""
    rows = book.grid(MESSAGES).rows.values() if MESSAGES in book.names else ()
    return [value for row in rows for value in row.values()]


def _texts_of(sheet: Sheet) -> list[object]:
    return [cell.value for row in sheet.rows for cell in row if cell.value not in (None, "")]
