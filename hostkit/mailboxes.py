"""Players' own sheets: handing them out, opening them for a run, and delivering messages to them."""

import re
from collections.abc import Sequence
from hashlib import sha256
from itertools import count
from pathlib import Path

from hostkit.books import Book, Insist, create_book, is_url, new_spreadsheet, open_book
from hostkit.engine.delivery import deliverable
from hostkit.engine.run import Run
from hostkit.errors import BookError
from hostkit.kit import Player
from hostkit.reading.mailbox import Mailbag, read_mailbox
from hostkit.reading.standard import PLAYERS
from hostkit.render import names
from hostkit.render.player_sheet import MESSAGES, START, banner, blank_sheets, messages_tab
from hostkit.report import Problem
from hostkit.sheets import Changes, Grid, Sheet

_COLUMN = "Sheet"
# A link is how most players are given their sheet, and it holds no secrets but their own.
_INSIST = Insist(allow_link_sharing=True)


class Mailboxes:
    """The sheets listed in Players. One that fails is reported, and the others go on."""

    def __init__(self, run: Run, host_location: str) -> None:
        self._run, self._host = run, host_location
        self._books: dict[Player, Book] = {}
        self._seats = run.seats_in_play()

    def collect(self) -> list[Mailbag]:
        bags = []
        for player in self._run.sheet_owners():
            try:
                book = self._open(player)
                bags.append(read_mailbox(book, self._run.inputs.game, player))
                self._books[player] = book
            except BookError as error:
                self._run.inputs.warnings.append(self._trouble(player, f"Nothing was collected. {error}"))
        return bags

    def deliver(self, *, opened_only: bool) -> tuple[list[Player], list[Problem]]:
        """Bring each sheet's messages up to date. The tab is written whole, so trying again can double nothing."""
        reached, problems = [], []
        for player in self._run.sheet_owners():
            if opened_only and player not in self._books:
                continue
            try:
                book = self._books.get(player) or self._open(player)
                sheet = self._messages(player)
                if MESSAGES not in book.names or _texts(book.grid(MESSAGES)) != _texts_of(sheet):
                    book.commit(Changes([sheet], {}, MESSAGES))
                    reached.append(player)
            except BookError as error:
                problems.append(self._trouble(player, f"Messages wait for the next sync or post. {error}"))
        return reached, problems

    def assign(self, folder: Path | None) -> dict[Player, str]:
        """Write a location into Players for each player who lacks a sheet, and return those to be filled."""
        due: dict[Player, str] = {}
        for player, line in self._seats.items():
            location = self._fillable(player) if _COLUMN in line.reading else None
            if location == "":
                continue
            if location is None:
                location = self._new_location(player, folder, list(due.values()))
                self._run.inputs.tables[PLAYERS.name].write(line, _COLUMN, self._as_written(location))
            due[player] = location
        return due

    def fill(self, player: Player, location: str) -> None:
        inputs = self._run.inputs
        sheets = [*blank_sheets(inputs.game, player, list(self._seats)), self._messages(player)]
        book = self._books.get(player) or create_book(location, START, _INSIST)
        book.commit(Changes(sheets, {}, START))

    def _location(self, player: Player) -> str:
        """A path is taken from the workbook's own folder, so that the two can move together."""
        written = self._seats[player].reading[_COLUMN]
        return written if is_url(written) or is_url(self._host) else str(Path(self._host).parent / written)

    def _as_written(self, location: str) -> str:
        if is_url(location):
            return location
        path, home = Path(location).resolve(), Path(self._host).parent.resolve()
        return (path.relative_to(home) if not is_url(self._host) and path.is_relative_to(home) else path).as_posix()

    def _open(self, player: Player) -> Book:
        """Never a sheet that is someone else's, or another match's: it would get these secrets, and send its moves."""
        location = self._location(player)
        if sharers := [p for p in self._run.sheet_owners() if p != player and _same(self._location(p), location)]:
            raise BookError(f"{sharers[0]} has the same sheet. Give each player their own.")
        book = open_book(location, _INSIST)
        if names.JOURNAL in book.names:
            raise BookError("That is a host's workbook. Clear the cell, and run `hostkit handout`.")
        if (found := _banner(book)) == banner(player, self._code(player)):
            return book
        if found.endswith(names.REWRITTEN) or self._is_substitute(player):
            raise BookError("It was made for another player or another match. Run `hostkit handout`.")
        if MESSAGES in book.names and not book.is_signed(MESSAGES):
            raise BookError(f'Its tab "{MESSAGES}" is not hostkit\'s. Have it renamed.')
        return book

    def _is_substitute(self, player: Player) -> bool:
        """A sheet in their row that is not marked as theirs may still be the old player's."""
        return self._seats[player].reading["Player"] != player

    def _fillable(self, player: Player) -> str | None:
        """For a listed sheet: its location if it is to be filled, nothing if it is ready, None if it will not do."""
        location = self._location(player)
        if not is_url(location) and not Path(location).exists():
            return None if self._is_substitute(player) else location
        book = open_book(location, _INSIST)
        found = _banner(book)
        if not found.endswith(names.REWRITTEN):
            is_blank = is_url(location) and not any(book.grid(name).rows for name in book.names)
            return location if is_blank else None if self._is_substitute(player) else ""
        if found == banner(player, self._code(player)) and (START in book.names or not is_url(location)):
            return ""
        if is_url(location) and found.startswith(banner(player, "").partition("(")[0]):
            # The same player's sheet, from an earlier match or with only its messages, is already shared with them.
            self._books[player] = book
            return location
        return None

    def _new_location(self, player: Player, folder: Path | None, taken: Sequence[str]) -> str:
        if folder is None and is_url(self._host):
            return new_spreadsheet(f"{self._run.inputs.game.title}: {player}")
        host = Path("match" if is_url(self._host) else self._host)
        folder = folder or host.with_name(f"{host.stem} players")
        stem = re.sub(r'[\\/:*?"<>|]', "-", f"{host.stem} - {player}")[:100].rstrip(". ")
        paths = (folder / f"{stem}{f' ({n})' * (n > 1)}.xlsx" for n in count(1))
        return next(str(path) for path in paths if not path.exists() and not any(_same(str(path), t) for t in taken))

    def _messages(self, player: Player) -> Sheet:
        return messages_tab(player, self._code(player), deliverable(self._run.journal, self._run.inputs.game, player))

    def _code(self, player: Player) -> str:
        return sha256(f"{self._run.journal.mail_key} {player}".encode()).hexdigest()[:8]

    def _trouble(self, player: Player, text: str) -> Problem:
        table = self._run.inputs.tables[PLAYERS.name]
        return table.problem("warning", text, self._seats[player].number, _COLUMN, player)


def _banner(book: Book) -> str:
    return str(book.grid(MESSAGES).rows.get(1, {}).get(1, "")) if MESSAGES in book.names else ""


def _same(one: str, other: str) -> bool:
    """Links to one Google sheet may differ after its id."""
    if is_url(one) or is_url(other):
        return re.sub(r"(/d/[\w-]+).*", r"\1", one) == re.sub(r"(/d/[\w-]+).*", r"\1", other)
    return str(Path(one).resolve()).casefold() == str(Path(other).resolve()).casefold()


def _texts(grid: Grid) -> list[object]:
    return [value for row in grid.rows.values() for value in row.values()]


def _texts_of(sheet: Sheet) -> list[object]:
    return [cell.value for row in sheet.rows for cell in row if cell.value not in (None, "")]
