"""Reading and replacing a workbook's file without ever losing it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from hostkit.errors import BookBusy, BookError, MaybeWritten
from hostkit.steps import Advice, advise
from hostkit.storage.backups import BACKUP_FOLDER, back_up, is_newest_backup
from hostkit.storage.book import TurnLost
from hostkit.storage.disk import retry_while_held, write_to_disk
from hostkit.storage.locks import exclusive, workbook_lock

MAX_BYTES = 100_000_000
"""Both for the file and for all that it unpacks to."""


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
            return retry_while_held(path, path.read_bytes)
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
            write_to_disk(draft, data)
            retry_while_held(path, lambda: draft.rename(path))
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
            if (now := retry_while_held(path, real.read_bytes)) != old and is_newest_backup(real, now):
                raise TurnLost(path)
            try:
                back_up(real, old, draft)
                write_to_disk(draft, new, like=real)
                retry_while_held(path, swap)
                # The run has landed, and must not be reported as failed.
                with suppress(OSError, BookBusy):
                    back_up(real, new, draft)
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
