"""Where the workbooks that one workbook names are. Paths start from its folder, so that the folder can be moved."""

import os
import re
from pathlib import Path

from hostkit.storage import is_url
from hostkit.storage.google.links import sheet_id, sheet_url


def place(location: str) -> str:
    """One spelling for each workbook."""
    return sheet_url(sheet_id(location)) if is_url(location) else str(Path(location).resolve())


def followed(location: str) -> str:
    """The file that a symbolic link leads to. Any other location stays as it was typed."""
    return place(location) if not is_url(location) and Path(location).is_symlink() else location


def is_same_book(one: str, other: str) -> bool:
    """Whether both lead to one workbook. Unlike `looks_like_same_book`, this asks the disk, and so never guesses."""
    if place(one) == place(other):
        return True
    try:
        return not is_url(one) and not is_url(other) and Path(one).samefile(other)
    except OSError:
        return False


def located(written: str, book: str) -> str:
    """What to open, for a path or link that is written in a workbook."""
    if is_url(written):
        return written
    # A path that was typed on Windows must work wherever the folder goes.
    path = Path(written.replace("\\", "/"))
    return str(path if is_url(book) else Path(followed(book)).parent / path)


def as_written(location: str, book: str) -> str:
    """What to write in a workbook, for a path or link that can be opened from here."""
    if is_url(location):
        return location
    path = Path(location).resolve()
    folder = None if is_url(book) else Path(book).resolve().parent
    # A workbook online has no folder, and on Windows no relative path leads to another drive.
    if folder is None or folder.drive != path.drive:
        return path.as_posix()
    return Path(os.path.relpath(path, folder)).as_posix()


def looks_like_same_book(one: str, other: str) -> bool:
    """Whether two locations look like one workbook's.

    Links to one Google sheet may differ after its id, and paths to one file in case.
    """
    if is_url(one) or is_url(other):
        return re.sub(r"(/d/[\w-]+).*", r"\1", one) == re.sub(r"(/d/[\w-]+).*", r"\1", other)
    return str(Path(one).resolve()).casefold() == str(Path(other).resolve()).casefold()
