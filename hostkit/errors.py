"""The ways a run can stop. Each message is written for the host, and says what to do."""

from collections.abc import Mapping

from hostkit.report import Report
from hostkit.steps import Step, steps_of


class HostkitError(Exception):
    """The base of every error that hostkit raises on purpose."""

    @property
    def steps(self) -> tuple[Step, ...]:
        """The lines of the message, each with its action if it has one."""
        return tuple(step for message in self.args for step in steps_of(message))


class NeedsHost(HostkitError):
    """The workbook needs the host's attention; `report` says why. Exit status 1."""

    def __init__(self, report: Report) -> None:
        super().__init__(report.next_step)
        self.report = report


class UsageError(HostkitError):
    """The request itself is wrong, such as an unknown game or player. Exit status 2.

    `arguments` names those of the call that are to be changed, where that is known.
    """

    def __init__(self, *message: str, arguments: tuple[str, ...] = ()) -> None:
        super().__init__(*message)
        self.arguments = arguments


class BadValue(UsageError):
    """A row was refused, and nothing was written. `faults` says what is wrong under each header."""

    def __init__(self, faults: Mapping[str, str]) -> None:
        lines = (text if text.startswith(header) else f"{header}: {text}" for header, text in faults.items())
        super().__init__("\n".join(lines))
        self.faults = faults


class BookError(HostkitError):
    """The workbook cannot be read or written. Exit status 3."""


class Stale(BookError):
    """The workbook or the row is no longer what the caller saw, so nothing was written."""


class BookBusy(BookError):
    """Nothing was written, for a reason that passes, so the same call can safely be made again later."""


class MaybeWritten(BookError):
    """A write was begun and not confirmed. Look at the workbook before making the call again."""
