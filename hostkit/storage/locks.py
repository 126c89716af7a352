"""Locks between the threads and processes of one computer. The system holds each, so a crash leaves none behind."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from hostkit.errors import BookBusy
from hostkit.waits import report_wait

WAIT_SECONDS = 300
"""Longer than Google's quota and its retries can hold up one run."""
_UNREPORTED_SECONDS, _REPORTED_SECONDS = 1, 20
_POLL_SECONDS = 0.02


class _HeldByThread(threading.local):
    def __init__(self) -> None:
        self.locks: set[Path] = set()


_held = _HeldByThread()


@contextmanager
def exclusive(lock: Path) -> Iterator[None]:
    """Wait for a lock file and hold it. The thread that holds it may take it again."""
    if lock in _held.locks:
        yield
        return
    with _acquire(FileLock(lock)):
        _held.locks.add(lock)
        try:
            yield
        finally:
            _held.locks.remove(lock)


@contextmanager
def workbook_lock(book: Path | str, purpose: Literal["turn", "access"]) -> Iterator[None]:
    """Hold one of a workbook's two locks, which are kept in the user's cache folder. `book` is a file or a sheet's id.

    A writer holds `turn` from its read to its last write. `access` is held only while a file's bytes are read or
    replaced, since on Windows a reader makes a replacement fail.
    """
    name = sha256(_identity(book).encode(errors="replace")).hexdigest()[:16]
    with ExitStack() as stack:
        # Where the folder cannot be written, runs do not queue. Each commit still checks that nothing has changed.
        with suppress(OSError):
            stack.enter_context(exclusive(user_cache_path("hostkit", appauthor=False) / "locks" / f"{name}.{purpose}"))
        yield


def _acquire(lock: FileLock) -> AbstractContextManager[object]:
    """Take a lock. After a first short wait, each further one is reported to the caller."""
    with suppress(Timeout):
        return lock.acquire(_UNREPORTED_SECONDS, _POLL_SECONDS)
    for _ in range(WAIT_SECONDS // _REPORTED_SECONDS):
        report_wait("Another run is using the workbook", _REPORTED_SECONDS)
        with suppress(Timeout):
            return lock.acquire(_REPORTED_SECONDS, _POLL_SECONDS)
    raise BookBusy(
        f"Another run has been using the workbook for {WAIT_SECONDS // 60} minutes, so nothing was written. "
        "Let it finish, or stop it, and try again."
    )


def _identity(book: Path | str) -> str:
    """The same text for every name of one workbook."""
    if isinstance(book, str):
        return book
    with suppress(OSError):
        # Only a hard-linked file keeps its inode, since it is written in place.
        if (status := book.stat()).st_nlink > 1:
            return f"{status.st_dev} {status.st_ino}"
    return str(book.resolve()).casefold()
