"""Files that hold secrets, such as a sign-in, which one run may be reading while another saves them."""

import os
from contextlib import suppress
from pathlib import Path
from tempfile import mkstemp

from hostkit.storage.disk import with_file_retries
from hostkit.storage.locks import workbook_lock


def read_private(file: Path) -> bytes:
    """The contents of a file that `save_private` wrote. A failure is an `OSError`."""
    with workbook_lock(file, "access"):
        return with_file_retries(file.read_bytes)


def save_private(file: Path, text: str) -> None:
    """Replace a file in one step with one that only its owner can read. A failure is an `OSError`."""
    # mkstemp makes a file that only its owner can read, from the first byte on.
    handle, name = mkstemp(dir=file.parent)
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as stream:
            stream.write(text.encode())
            stream.flush()
            os.fsync(handle)
        with workbook_lock(file, "access"):
            with_file_retries(lambda: draft.replace(file))
    finally:
        with suppress(OSError):
            draft.unlink()
