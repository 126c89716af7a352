"""Where the workbooks that one workbook names are. Paths start from its folder, so that the folder can be moved."""

import os
import re
from pathlib import Path

from hostkit.storage import is_url


def located(written: str, book: str) -> str:
    """What to open, for a path or link that is written in a workbook."""
    if is_url(written):
        return written
    # A path that was typed on Windows must work wherever the folder goes.
    path = Path(written.replace("\\", "/"))
    return str(path if is_url(book) else Path(book).parent / path)


def as_written(location: str, book: str) -> str:
    """What to write in a workbook, for a path or link that can be opened from here."""
    if is_url(location):
        return location
    path = Path(location).resolve()
    folder = None if is_url(book) else Path(book).parent.resolve()
    # A workbook online has no folder, and on Windows no relative path leads to another drive.
    if folder is None or folder.drive != path.drive:
        return path.as_posix()
    return Path(os.path.relpath(path, folder)).as_posix()


def is_same(one: str, other: str) -> bool:
    """Links to one Google sheet may differ after its id, and paths to one file in case."""
    if is_url(one) or is_url(other):
        return re.sub(r"(/d/[\w-]+).*", r"\1", one) == re.sub(r"(/d/[\w-]+).*", r"\1", other)
    return str(Path(one).resolve()).casefold() == str(Path(other).resolve()).casefold()
