"""The workbooks that the desk knows. A request names one by its id, and never by a path."""

import re
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count
from pathlib import Path
from threading import Lock

import hostkit
from hostkit import BookError, HostkitError, Match, MatchState, MessageState, Report, Season, SeasonState, TabState
from hostkit.kit import fold

_SHORTCUT = ".url"
"""A Google sheet is kept in the folder as an internet shortcut, which opens it on a double click too."""
_FRESH_SECONDS = 60


@dataclass(frozen=True)
class BookSnapshot:
    """All that the pages show of a workbook."""

    state: MatchState | SeasonState
    messages: tuple[MessageState, ...]
    previews: dict[str, Report] = field(default_factory=dict)
    """The dry runs that have been made of it, by the addresses of their pages."""
    taken: float = field(default_factory=time.monotonic)

    @property
    def unsent(self) -> list[MessageState]:
        return [each for each in self.messages if not each.delivered and not each.outdated]

    def shows(self, news: Report) -> bool:
        """Whether it already has all that a sync has found, as it does when the desk itself made the change."""
        own = self.state.report
        is_same = (own.round, own.missing, own.problems) == (news.round, news.missing, news.problems)
        return is_same and not (news.posted or news.delivered)


class KnownBook:
    """A match or a season, and what the desk remembers of it while it runs."""

    def __init__(self, location: str, name: str) -> None:
        self.location, self.name = location, name
        self.id = sha256(location.encode(errors="replace")).hexdigest()[:12]
        self.season: KnownBook | None = None
        self.title = name
        self.allow_link_sharing = False
        self.lock = Lock()
        """Held during a change, so that the second click of two waits for the first."""
        self._input_tabs: dict[str, TabState] | None = None
        self._cached: BookSnapshot | None = None

    @property
    def is_online(self) -> bool:
        return is_link(self.location)

    def open(self, *, ignore_lock: bool = False) -> Match | Season:
        return hostkit.open_any(self.location, ignore_lock=ignore_lock, allow_link_sharing=self.allow_link_sharing)

    def snapshot(self) -> BookSnapshot:
        """The workbook as it is now. A match is not replayed again until it changes, or a minute has passed."""
        workbook, cached = self.open(), self._cached
        is_fresh = cached and time.monotonic() - cached.taken < _FRESH_SECONDS
        if cached and is_fresh and isinstance(workbook, Match) and cached.state.revision == workbook.revision():
            return cached
        snapshot = BookSnapshot(workbook.state(), workbook.messages())
        self._cached, self.title = snapshot, snapshot.state.title
        self._input_tabs = {fold(name): tab for name, tab in snapshot.state.tabs.items()}
        return snapshot

    def has_form_for(self, tab: str) -> bool:
        """Whether the desk can edit a tab. One that holds the host's formulas is for their spreadsheet alone."""
        return self._input_tabs is None or fold(tab) in self._input_tabs

    def host_tabs_in(self, text: str) -> list[str]:
        """The tabs that a text names, of those that the host fills in during play."""
        names = (tab.name for tab in (self._input_tabs or {}).values() if tab.timing == "host")
        return [name for name in names if re.search(rf"\b{re.escape(name)}\b", text)]

    def hear(self, news: Report | HostkitError) -> None:
        """Take note of what the watch has reported."""
        if not ((cached := self._cached) and isinstance(news, Report) and cached.shows(news)):
            self.forget()

    def forget(self) -> None:
        """Drop the snapshot, after news that the workbook's revision may not show."""
        self._cached = None


class Shelf:
    """The workbooks in a folder, and the matches of its seasons, wherever those are."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._known: dict[str, KnownBook] = {}

    def at(self, location: str, name: str = "Google sheet") -> KnownBook:
        """The book at a location that came from the command line, the folder or the library."""
        if not is_link(location):
            location, name = str(Path(location).resolve()), Path(location).name
        book = KnownBook(location, name)
        return self._known.setdefault(book.id, book)

    def find(self, id: str) -> KnownBook | None:
        if id not in self._known:
            self.survey()
        return self._known.get(id)

    def books(self) -> Iterator[KnownBook]:
        """Those in the folder, by name. Office's lock files and hidden files are left out."""
        for path in sorted(self.folder.glob("[!.~]*")):
            if path.suffix.lower() == ".xlsx":
                yield self.at(str(path))
            elif path.suffix == _SHORTCUT and (link := _read_shortcut(path)):
                yield self.at(link, path.stem)

    def snapshot(self, book: KnownBook) -> BookSnapshot:
        """A book's snapshot. That of a season makes its matches known."""
        snapshot = book.snapshot()
        if isinstance(snapshot.state, SeasonState):
            for episode in snapshot.state.episodes:
                for match in episode.matches:
                    self.at(match.location, match.title).season = book
        return snapshot

    def survey(self) -> dict[KnownBook, BookSnapshot | HostkitError]:
        """Every book of the folder and of its seasons, with its snapshot or with the reason that it has none."""
        found = {book: self._try(book) for book in self.books()}
        elsewhere = [book for book in list(self._known.values()) if book.season in found and book not in found]
        return found | {book: self._try(book) for book in elsewhere}

    def free_path(self, title: str, suffix: str = ".xlsx") -> Path:
        """A name for a new file in the folder, made of a title's letters and digits."""
        stem = "-".join(re.findall(r"\w+", title.lower()))[:60] or "match"
        paths = (self.folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
        return next(path for path in paths if not path.exists())

    def add_link(self, link: str, title: str) -> KnownBook:
        """Put a Google sheet in the folder, unless it is there."""
        book = self.at(link, title)
        if book not in self.books():
            try:
                self.free_path(title, _SHORTCUT).write_text(f"[InternetShortcut]\nURL={link}\n", encoding="utf-8")
            except OSError as error:
                raise BookError(f"The link could not be saved in {self.folder} ({error.strerror}).") from None
        return book

    def _try(self, book: KnownBook) -> BookSnapshot | HostkitError:
        try:
            return self.snapshot(book)
        except HostkitError as error:
            return error


def is_link(location: str) -> bool:
    return "://" in location


def _read_shortcut(path: Path) -> str | None:
    with suppress(OSError):
        text = path.read_text(encoding="utf-8", errors="replace")
        if found := re.search(r"^URL=(https://docs\.google\.com/\S*spreadsheets/\S+)", text, re.MULTILINE):
            return found[1]
    return None
