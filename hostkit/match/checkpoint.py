"""The journal as hostkit last wrote it, kept outside the workbook so that an older copy in its place is noticed."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from platformdirs import user_config_path

from hostkit.engine.journal.chain import Link
from hostkit.storage import Book, is_url
from hostkit.storage.backups import BACKUP_FOLDER
from hostkit.storage.locations import place
from hostkit.storage.private import read_private, save_private


class Checkpoint:
    """A saved copy of a workbook's journal.

    A file's is among its backups, and a Google sheet's is on the host's computer.
    """

    def __init__(self, location: str) -> None:
        where = place(location)
        if is_url(where):
            # A stand-in's sheets are not Google's, whatever their ids.
            name = sha256((os.environ.get("HOSTKIT_GOOGLE_API", "") + where).encode()).hexdigest()[:16]
            self._file = user_config_path("hostkit", appauthor=False) / "checkpoints" / f"{name}.journal"
        else:
            self._file = Path(where).with_name(BACKUP_FOLDER) / f"{Path(where).name}.journal"

    def read(self) -> list[Link]:
        """The saved journal, or nothing if there is none that can be read."""
        try:
            return [Link(*row) for row in json.loads(read_private(self._file))]
        except (OSError, TypeError, ValueError):
            return []

    def save(self, links: Sequence[Link]) -> None:
        """Save the journal, if that can be done. The commit has already landed, and must not be reported as failed."""
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            save_private(self._file, json.dumps(links))

    def forget(self) -> None:
        """Delete the checkpoint, when a new workbook takes an earlier one's name."""
        with suppress(OSError):
            self._file.unlink()


def checkpoint_of(book: Book, location: str) -> Checkpoint | None:
    """A workbook's checkpoint, or None for one in memory, which no copy can replace."""
    return None if book.is_in_memory else Checkpoint(location)
