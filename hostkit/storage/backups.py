"""The numbered copies of a workbook's file, in a folder beside it."""

import re
from contextlib import suppress
from pathlib import Path

from hostkit.storage.disk import retry_while_held, write_to_disk

BACKUP_FOLDER = "hostkit-backups"
BACKUPS_KEPT = 10


def backups_of(path: Path) -> list[Path]:
    """A workbook's backups, newest first."""
    real = path.resolve()
    backups = _backups(real.parent / BACKUP_FOLDER, real)
    return [backups[number] for number in sorted(backups, reverse=True)]


def is_newest_backup(book: Path, data: bytes) -> bool:
    return any(retry_while_held(book, backup.read_bytes) == data for backup in backups_of(book)[:1])


def back_up(book: Path, data: bytes, draft: Path) -> None:
    """Keep these contents as the newest backup, unless they are already, and delete the oldest."""
    if is_newest_backup(book, data):
        return
    backups = _backups(draft.parent, book)
    newest = max(backups, default=0)
    write_to_disk(draft, data, like=book)
    retry_while_held(book, lambda: draft.replace(draft.with_name(f"{book.stem}.{newest + 1:04}{book.suffix}")))
    for number in sorted(backups, reverse=True)[BACKUPS_KEPT - 1 :]:
        with suppress(OSError):
            backups[number].unlink()


def _backups(folder: Path, book: Path) -> dict[int, Path]:
    """A workbook's backups, by number."""
    pattern = re.compile(rf"{re.escape(book.stem)}\.(\d+){re.escape(book.suffix)}")
    return {int(match[1]): file for file in folder.iterdir() if (match := pattern.fullmatch(file.name))}
