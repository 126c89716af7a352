"""What a process remembers of the workbooks that it has read and written. Each key is made of contents alone."""

from collections.abc import Hashable
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache

_T = TypeVar("_T")

_MAX_XML_BYTES = 16_000_000


class XmlCache(Generic[_T]):
    """The values last used, which threads may share. Each weighs as much as the XML that it stands for."""

    def __init__(self) -> None:
        self._entries: LRUCache[Hashable, tuple[_T, int]] = LRUCache(_MAX_XML_BYTES, getsizeof=lambda entry: entry[1])
        self._lock = Lock()

    def get(self, key: Hashable) -> _T | None:
        with self._lock:
            entry = self._entries.get(key)
        return entry[0] if entry else None

    def put(self, key: Hashable, value: _T, size: int) -> None:
        if size <= _MAX_XML_BYTES:
            with self._lock:
                self._entries[key] = value, size
