"""How a row that was read from an Inbox message remembers that message."""

import json
from typing import NamedTuple

from hostkit.kit.rows import RowReading
from hostkit.parsing.standard import INBOX
from hostkit.parsing.table import Cells


class Origin(NamedTuple):
    """A message, and which `part` a row is `of` how many that were read from it."""

    row: RowReading
    """The message's own row of the Inbox."""
    part: int
    of: int
    heard: int | None = None
    """The id of the message's `heard` entry, if it has one."""

    def as_cell(self) -> Cells:
        """The extra cell that the row carries. It is part of the row's identity, so its spelling is fixed."""
        fields = {name: value for name, value in self._asdict().items() if value is not None}
        return {INBOX.name: json.dumps(fields, sort_keys=True)}


def origin_of(cells: Cells) -> Origin | None:
    """Where a row came from, or None if it was typed in its own tab."""
    return Origin(**json.loads(cells[INBOX.name])) if INBOX.name in cells else None
