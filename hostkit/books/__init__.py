"""Reading a workbook, and committing a run's changes to it."""

from collections.abc import Sequence
from typing import Protocol

from hostkit.sheets import Changes, Grid


class Book(Protocol):
    """A workbook as it stood when it was opened."""

    @property
    def names(self) -> Sequence[str]:
        """The tabs, in order."""

    def grid(self, name: str) -> Grid:
        """The cells of a tab."""

    def is_signed(self, name: str) -> bool:
        """Whether a tab was written as a signed sheet."""

    def commit(self, changes: Changes) -> None:
        """Write all of the changes or none, and none if the workbook has changed since it was opened."""
