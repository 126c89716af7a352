"""What every kind of workbook offers."""

from collections.abc import Mapping, Sequence
from datetime import tzinfo
from typing import NamedTuple, Protocol

from hostkit.errors import BookBusy
from hostkit.grid import Changes, Grid, Sheet, Spot
from hostkit.report import Problem


class TurnLost(BookBusy):
    """Another hostkit has written since the workbook was read, so the run can be made again from a fresh read."""

    def __init__(self, location: object) -> None:
        super().__init__(f"{location} changed while hostkit was working, so nothing was written. Try again.")


class WriteOptions(NamedTuple):
    """The safeguards on writing that the host has chosen to go past."""

    ignore_lock: bool = False
    allow_link_sharing: bool = False


class Book(Protocol):
    """A workbook as it stood when it was opened."""

    @property
    def label(self) -> str:
        """What to call it in advice that is shown inside the workbook itself."""

    @property
    def time_zone(self) -> tzinfo | None:
        """The zone of the times that a service stamps into it, such as a form's. A file has none."""

    @property
    def names(self) -> Sequence[str]:
        """The tabs, in order."""

    @property
    def digest(self) -> str:
        """A hash that changes with any edit to any tab."""

    @property
    def warnings(self) -> Sequence[Problem]:
        """What the host must look at after a commit that has landed."""

    @property
    def recalculates(self) -> bool:
        """Whether its formulas follow a write by themselves. A file's wait for a spreadsheet program."""

    @property
    def is_in_memory(self) -> bool:
        """Whether it is kept only by this process, as a test's is."""

    def grid(self, name: str) -> Grid:
        """The cells of a tab."""

    def peek(self, name: str) -> Grid:
        """The cells of a tab that the run does not rely on, so that an edit to it need not stop the commit."""

    def formulas(self, name: str) -> Mapping[Spot, str]:
        """A tab's formulas, spelled as in `Cell`. It is empty text for a cell into which another's result spills."""

    def recalculate(self, sheets: Sequence[Sheet]) -> None:
        """In a book that `recalculates`, write these tabs ahead of the commit, and read what follows from them."""

    def is_signed(self, name: str) -> bool:
        """Whether a tab was written as a signed sheet."""

    def commit(self, changes: Changes) -> None:
        """Write all of the changes or none, and none if the workbook has changed since it was opened."""
