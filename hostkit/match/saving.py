"""Saving an export, an audit or the outbox page as a file."""

from contextlib import suppress
from pathlib import Path

from hostkit.errors import BookError


def save_file(file: Path, content: str | bytes, *, secret: bool = False) -> Path:
    """Write a file, but never over a workbook. Only its owner can read a secret one, where the disk has permissions."""
    try:
        if file.is_file():
            with file.open("rb") as existing:
                if existing.read(2) == b"PK":
                    raise BookError(f"{file} is a workbook, and hostkit never overwrites one. Pick another name.")
        if secret:
            with suppress(OSError):
                file.touch(mode=0o600)
                if file.is_file():
                    file.chmod(0o600)
        file.write_bytes(content if isinstance(content, bytes) else f"{content}\n".encode())
    except OSError as error:
        raise BookError(f"{file} could not be written ({error.strerror}). Pick another name or folder.") from None
    return file
