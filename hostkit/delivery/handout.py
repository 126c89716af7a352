"""Making a sheet for each player who lacks one."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from hostkit.delivery.mailboxes import SHEET, Mailboxes, marked_owner
from hostkit.errors import BookError
from hostkit.grid import Changes
from hostkit.kit import Player
from hostkit.parsing.mailbox import SEND, START
from hostkit.parsing.standard import PLAYERS
from hostkit.render.tabs.player_sheet import blank_sheets, retired_tab
from hostkit.steps import Advice, with_prefix
from hostkit.storage import Book, create_book, is_url, new_spreadsheet, open_book
from hostkit.storage.file_names import file_name_part
from hostkit.storage.locations import as_written, looks_like_same_book


class Handout:
    """One run of `handout`. A sheet that fails does not hold up the others."""

    def __init__(self, mailboxes: Mailboxes, folder: Path | None) -> None:
        self._mailboxes, self._folder = mailboxes, folder
        self.due: dict[Player, str] = {}
        """Where each sheet that is to be filled goes."""
        self._refills: dict[Player, Book] = {}
        self._failures: list[str] = []

    def assign(self) -> None:
        """Find the listed sheets that need filling, and write a new one into Players for whoever has none."""
        for player, line in self._mailboxes.seats.items():
            with self._recording_failure(player):
                if SHEET not in line.reading or not self._is_usable(player):
                    self.due[player] = self._new_location(player)
                    written = as_written(self.due[player], self._mailboxes.host)
                    self._mailboxes.run.inputs.tables[PLAYERS.name].write(line, SHEET, written)

    def fill(self) -> None:
        """Write each sheet that is due, then raise one error for all that failed."""
        mailboxes = self._mailboxes
        for player, location in self.due.items():
            with self._recording_failure(player):
                sheets = blank_sheets(mailboxes.run.inputs.game, mailboxes.owner(player), list(mailboxes.seats))
                book = self._refills.get(player) or create_book(location, START, mailboxes.options)
                if player in self._refills:
                    left_over = set(book.names) - {sheet.name for sheet in sheets}
                    sheets += [retired_tab(name) for name in sorted(left_over) if _takes_moves(book, name)]
                book.commit(Changes([*sheets, mailboxes.messages(player)], {}, START))
        if self._failures:
            raise BookError(Advice("These sheets were not made. See to each, and try again.", *self._failures))

    def _is_usable(self, player: Player) -> bool:
        """Whether the listed sheet is ready, or can be made so."""
        mailboxes = self._mailboxes
        mailboxes.require_link(player)
        location, may_be_anothers = mailboxes.location(player), mailboxes.is_substitute(player)
        if not is_url(location) and not Path(location).exists():
            if not may_be_anothers:
                self.due[player] = location
            return not may_be_anothers
        book = open_book(location, mailboxes.options)
        marked = marked_owner(book)
        mailboxes.require_right_row(player, marked)
        if marked is None and is_url(location) and not any(book.grid(name).rows for name in book.names):
            self.due[player] = location
            return True
        if marked is None:
            return not may_be_anothers
        if mailboxes.is_own(player, marked) and (START in book.names or not is_url(location)):
            return True
        if is_url(location) and marked.player == player:
            # Their sheet from an earlier match, or one with only its messages, is already shared with them.
            self.due[player], self._refills[player] = location, book
            return True
        return False

    def _new_location(self, player: Player) -> str:
        """A new Google sheet, or a path that no file and no other player has."""
        host = self._mailboxes.host
        if self._folder is None and is_url(host):
            return new_spreadsheet(f"{self._mailboxes.run.inputs.game.title}: {player}")
        book = Path("match" if is_url(host) else host)
        folder = self._folder or book.with_name(f"{file_name_part(book.stem)} players")
        stem = f"{file_name_part(book.stem)} - {file_name_part(player)}"
        paths = (str(folder / (f"{stem} ({n}).xlsx" if n > 1 else f"{stem}.xlsx")) for n in count(1))
        return next(
            p for p in paths if not Path(p).exists() and not any(looks_like_same_book(p, t) for t in self.due.values())
        )

    @contextmanager
    def _recording_failure(self, player: Player) -> Iterator[None]:
        try:
            yield
        except BookError as error:
            self._failures.append(with_prefix(f"{player}:", error.steps))
        except OSError as error:
            self._failures.append(f"{player}: {error.filename} cannot be used ({error.strerror}). Pick another path.")


def _takes_moves(book: Book, name: str) -> bool:
    """Whether a tab has a Send column."""
    return SEND.header in book.grid(name).rows.get(1, {}).values()
