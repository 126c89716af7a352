"""Making part of a file's name from text that a user chose."""

import re
from hashlib import sha256

# Systems allow 255 bytes in a name, and Windows 260 characters in a whole path.
_MOST_BYTES = 80


def file_name_part(text: str) -> str:
    """The text in a form that every system allows. A long one is cut, and ends in a hash that keeps it distinct."""
    safe = re.sub(r'[\\/:*?"<>|\x00-\x1f]', "-", text)
    if len(safe.encode()) <= _MOST_BYTES:
        return safe.rstrip(". ")
    ending = f"~{sha256(text.encode()).hexdigest()[:8]}"
    return safe.encode()[: _MOST_BYTES - len(ending)].decode(errors="ignore") + ending
