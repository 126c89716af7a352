"""Single operations on a file, which reach the disk and outlast another program's brief hold."""

import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from hostkit.errors import BookBusy

_RETRY_SECONDS = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
_T = TypeVar("_T")


def write_to_disk(path: Path, data: bytes, like: Path | None = None) -> None:
    """Write a file all the way to the disk, with the permissions of `like`."""
    with path.open("wb") as file:
        if like:
            # A copy holds the same secrets, so it gets the same permissions, where the disk has any.
            with suppress(OSError):
                shutil.copymode(like, path)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def with_file_retries(action: Callable[[], _T]) -> _T:
    """Do something to a file, trying again for a moment if another program holds it.

    On Windows, virus scanners and sync clients briefly hold every fresh file, and any reader fails a rename.
    """
    for seconds in _RETRY_SECONDS:
        with suppress(PermissionError):
            return action()
        time.sleep(seconds)
    return action()


def retry_while_held(path: Path, action: Callable[[], _T]) -> _T:
    """Do something to a workbook's file with retries, and raise `BookBusy` if it stays held."""
    try:
        return with_file_retries(action)
    except PermissionError as error:
        raise BookBusy(
            f"{path} is held by another program ({error.strerror}), and is as it was. Close it there, or wait "
            "until OneDrive or the like has finished with it, and try again."
        ) from None
