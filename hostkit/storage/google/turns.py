"""Taking turns to write, which Google has no lock or revision check for.

Each batch adds a hidden mark whose id is the next in a sequence. Ids are unique, so of two batches made from the
same reading Google refuses the second, whole. The mark's value says whose batch it was.
"""

from collections.abc import Iterator
from secrets import token_hex

from hostkit.storage.google.service import Json
from hostkit.storage.google.snapshot import Snapshot

_KEY = "hostkit.turn"
_FIRST_ID = 1_000_000_001
# Google limits the room for marks. A batch would have to be this many turns late to find its id free again.
_KEPT = 100


class Turn:
    def __init__(self, opened: Snapshot) -> None:
        self._earlier = _turns(opened)
        self._id = max(self._earlier, default=_FIRST_ID - 1) + 1
        self._token = token_hex(8)

    def requests(self) -> Iterator[Json]:
        mark = {"metadataId": self._id, "metadataKey": _KEY, "metadataValue": self._token}
        place = {"location": {"spreadsheet": True}, "visibility": "DOCUMENT"}
        yield {"createDeveloperMetadata": {"developerMetadata": mark | place}}
        for id in sorted(self._earlier)[:-_KEPT]:
            yield {"deleteDeveloperMetadata": {"dataFilter": {"developerMetadataLookup": {"metadataId": id}}}}

    def has_landed(self, now: Snapshot) -> bool:
        return _turns(now).get(self._id) == self._token

    def is_forgotten(self, now: Snapshot) -> bool:
        """Whether so many turns have followed that the sheet no longer says whose this one was."""
        return self._id < min(_turns(now), default=self._id)

    def is_free(self, now: Snapshot) -> bool:
        return _turns(now) == self._earlier


def _turns(snapshot: Snapshot) -> dict[int, str]:
    ours = (mark for mark in snapshot.marks if mark["metadataKey"] == _KEY)
    return {mark["metadataId"]: mark.get("metadataValue", "") for mark in ours}
