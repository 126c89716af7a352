"""Reading and replacing a workbook's file without ever losing it."""

import os
import re
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from hostkit.errors import BookBusy, BookError, MaybeWritten
from hostkit.steps import Advice, advise
from hostkit.storage.book import TurnLost
from hostkit.storage.locks import exclusive, workbook_lock

MAX_BYTES = 100_000_000
"""Both for the file and for all that it unpacks to."""
BACKUP_FOLDER = "hostkit-backups"
BACKUPS_KEPT = 10

_RETRY_SECONDS = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
_T = TypeVar("_T")


def read_file(path: Path) -> bytes:
    """The contents of a workbook's file, or a `BookError` that says why it cannot be read."""
    try:
        if path.is_dir():
            raise BookError(f"{path} is a folder. Name the workbook's .xlsx file.")
        if path.stat().st_size > MAX_BYTES:
            raise too_large(path.name, f"it is over {MAX_BYTES // 10**6} MB")
        if not os.access(path, os.R_OK):
            raise BookError(f"You have no permission to read {path}. Change its permissions, and try again.")
        with workbook_lock(path, "access"):
            return _retry_while_held(path, path.read_bytes)
    except FileNotFoundError:
        full = path.with_name(path.name + ".xlsx")
        hint = f"Did you mean {full}?" if full.exists() else "Check its name, and which folder you are in."
        raise BookError(f"The file {path} was not found. {hint}") from None
    except OSError as error:
        raise BookError(
            f"{path} cannot be read ({error.strerror}). Close it in other programs and try again."
        ) from None


def too_large(name: str, why: str) -> BookError:
    """The refusal of a workbook that the host's own content has taken past a limit."""
    return BookError(f"{name} is too large: {why}. Move big tabs and pictures of your own to another workbook.")


def create_file(path: Path, data: bytes) -> None:
    """Write a new file, whole or not at all, and never over another."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    with _as_book_error(path), workbook_lock(path, "access"):
        if path.exists() or path.is_symlink():
            raise BookError(f"{path} already exists, and hostkit never overwrites a workbook. Pick another name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            _write_to_disk(draft, data)
            _retry_while_held(path, lambda: draft.rename(path))
        finally:
            with suppress(OSError):
                draft.unlink()


def replace_file(path: Path, old: bytes, new: bytes) -> None:
    """Swap in the new contents in one step, if the file still holds the old ones.

    Both are kept as backups: the old may hold rows typed since the last run, and the new what has been published.
    """
    real = path.resolve()
    folder = real.parent / BACKUP_FOLDER
    draft = folder / f"{real.name}.tmp"

    def swap() -> None:
        # Compared on every try, since the program that held the file may have been saving it.
        if real.read_bytes() != old:
            raise BookBusy(f"{path} changed while hostkit was working, so nothing was written. Try again.")
        if real.stat().st_nlink > 1:
            _overwrite(real, new)
        else:
            draft.replace(real)

    with _as_book_error(path):
        if not os.access(real, os.W_OK):
            raise BookError(f"{path} is read-only or gone, so nothing was written. Make it writable and try again.")
        folder.mkdir(exist_ok=True)
        # The second lock also keeps out other users, who have their own cache folders.
        with workbook_lock(real, "access"), exclusive(folder / f"{real.name}.lock"):
            # Only hostkit leaves the file equal to its newest backup. Any other change is the host's own save.
            if (now := _retry_while_held(path, real.read_bytes)) != old and _is_newest_backup(real, now):
                raise TurnLost(path)
            try:
                _back_up(real, old, draft)
                _write_to_disk(draft, new, like=real)
                _retry_while_held(path, swap)
                # The run has landed, and must not be reported as failed.
                with suppress(OSError, BookBusy):
                    _back_up(real, new, draft)
            finally:
                with suppress(OSError):
                    draft.unlink()


def _overwrite(path: Path, data: bytes) -> None:
    """Write a file in place, since a swap would part it from its hard links."""
    # A failure to open it has changed nothing.
    file = path.open("r+b")
    try:
        with file:
            file.write(data)
            file.truncate()
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise MaybeWritten(
            f"{path} may be only partly written ({error.strerror}). If it does not open, copy the highest-numbered "
            f"backup in the {BACKUP_FOLDER} folder over it, which is the workbook as it was before this run."
        ) from None


def with_file_retries(action: Callable[[], _T]) -> _T:
    """Do something to a file, trying again for a moment if another program holds it.

    On Windows, virus scanners and sync clients briefly hold every fresh file, and any reader fails a rename.
    """
    for seconds in _RETRY_SECONDS:
        with suppress(PermissionError):
            return action()
        time.sleep(seconds)
    return action()


def _retry_while_held(path: Path, action: Callable[[], _T]) -> _T:
    """Do something to a workbook's file with retries, and raise `BookBusy` if it stays held."""
    try:
        return with_file_retries(action)
    except PermissionError as error:
        raise BookBusy(
            f"{path} is held by another program ({error.strerror}), and is as it was. Close it there, or wait "
            "until OneDrive or the like has finished with it, and try again."
        ) from None


def _is_newest_backup(book: Path, data: bytes) -> bool:
    return any(_retry_while_held(book, backup.read_bytes) == data for backup in backups_of(book)[:1])


def _back_up(book: Path, data: bytes, draft: Path) -> None:
    """Keep these contents as the newest backup, unless they are already, and delete the oldest."""
    if _is_newest_backup(book, data):
        return
    backups = _backups(draft.parent, book)
    newest = max(backups, default=0)
    _write_to_disk(draft, data, like=book)
    _retry_while_held(book, lambda: draft.replace(draft.with_name(f"{book.stem}.{newest + 1:04}{book.suffix}")))
    for number in sorted(backups, reverse=True)[BACKUPS_KEPT - 1 :]:
        with suppress(OSError):
            backups[number].unlink()


def require_closed(path: Path) -> None:
    """Refuse to write while Excel or LibreOffice has the file open, since it would save its own copy over ours."""
    real = path.resolve()
    for program, lock in (("Excel", f"~${real.name}"), ("LibreOffice", f".~lock.{real.name}#")):
        if real.with_name(lock).exists():
            close = f"{path} is open in {program}, so nothing was written. Save it, close it and try again."
            crash = (
                f"If it is not open anywhere, a crash has left the hidden file {lock} beside it. Delete that file, "
                "or ignore the lock."
            )
            raise BookBusy(Advice(close, advise(crash, "open", ignore_lock=True)))


def backups_of(path: Path) -> list[Path]:
    """A workbook's backups, newest first."""
    real = path.resolve()
    backups = _backups(real.parent / BACKUP_FOLDER, real)
    return [backups[number] for number in sorted(backups, reverse=True)]


def _backups(folder: Path, book: Path) -> dict[int, Path]:
    """A workbook's backups, by number."""
    pattern = re.compile(rf"{re.escape(book.stem)}\.(\d+){re.escape(book.suffix)}")
    return {int(match[1]): file for file in folder.iterdir() if (match := pattern.fullmatch(file.name))}


def _write_to_disk(path: Path, data: bytes, like: Path | None = None) -> None:
    """Write a file all the way to the disk, with the permissions of `like`."""
    with path.open("wb") as file:
        if like:
            # A copy holds the same secrets, so it gets the same permissions, where the disk has any.
            with suppress(OSError):
                shutil.copymode(like, path)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def _as_book_error(path: Path) -> Iterator[None]:
    """Turn a failure to write into a `BookError` that says what to do."""
    try:
        yield
    except OSError as error:
        raise BookError(
            f"{path} could not be written ({error.strerror}), and is as it was. Check that it is not open in "
            "another program, that you may write to its folder and that the disk has room, then try again."
        ) from None
