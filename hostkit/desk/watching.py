"""Doing what `hostkit watch` does, in a thread for each match that is being played."""

from dataclasses import dataclass, field
from threading import Event, Lock, Thread

import hostkit
from hostkit import HostkitError, MatchState, Problem, Report
from hostkit.desk.books import BookSnapshot, KnownBook

_FILE_SECONDS, _ONLINE_SECONDS = 5, 30


@dataclass
class Watch:
    """The watching of one match."""

    posts: bool = False
    """Whether answers and receipts go to Discord."""
    news: int = 0
    """How often it has had something to report."""
    trouble: HostkitError | None = None
    problems: tuple[Problem, ...] = ()
    """Those of its last sync. Only a run that posts finds out that a post cannot go."""
    stop: Event = field(default_factory=Event)


class Watcher:
    """The watches of a desk. One that is not `enabled` starts no threads."""

    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._watches: dict[KnownBook, Watch] = {}
        self._threads: dict[KnownBook, Thread] = {}
        self._lock = Lock()

    def of(self, book: KnownBook) -> Watch:
        return self._watches.setdefault(book, Watch())

    def follow(self, book: KnownBook, snapshot: BookSnapshot) -> None:
        """Watch a book if it is a match in play. Before the start, a sync would publish the opening."""
        state = snapshot.state
        if not (self._enabled and isinstance(state, MatchState) and state.started) or _is_over(state.report):
            return
        with self._lock:
            if book not in self._threads or not self._threads[book].is_alive():
                self._threads[book] = Thread(target=_keep_syncing, args=(book, self.of(book)), daemon=True)
                self._threads[book].start()

    def restart(self, book: KnownBook, posts: bool) -> None:
        """End a book's watch, so that the next page begins one with the options that now hold."""
        with self._lock:
            self.of(book).stop.set()
            self._watches[book] = Watch(posts)
            self._threads.pop(book, None)

    def stop(self) -> None:
        """End every watch, and wait for any sync that is under way."""
        with self._lock:
            self._enabled = False
            for watch in self._watches.values():
                watch.stop.set()
        for thread in self._threads.values():
            thread.join()


def _is_over(report: Report) -> bool:
    """Whether nothing is left to take in. A page's report may count a last move that no sync has written yet."""
    needs_sync = any(step.action and step.action.name == "sync" for step in report.steps)
    return report.finished and not report.pending and not needs_sync


def _keep_syncing(book: KnownBook, watch: Watch) -> None:
    match = hostkit.open(book.location, allow_link_sharing=book.allow_link_sharing)
    interval = _ONLINE_SECONDS if book.is_online else _FILE_SECONDS
    try:
        for news in match.watch(interval=interval, post=watch.posts, stop=watch.stop):
            watch.trouble = None if isinstance(news, Report) else news
            watch.problems = news.problems if isinstance(news, Report) else ()
            book.hear(news)
            watch.news += 1
            if isinstance(news, Report) and _is_over(news):
                return
    except HostkitError as error:
        # The next page begins another watch. Were the same error news again, that page would be redrawn for ever.
        watch.news += str(error) != str(watch.trouble)
        watch.trouble = error
