"""The ways a run can stop. Each message is written for the host, and says what to do."""

from hostkit.report import Report


class HostkitError(Exception):
    """The base of every error that hostkit raises on purpose."""


class NeedsHost(HostkitError):
    """The workbook needs the host's attention; `report` says why. Exit status 1."""

    def __init__(self, report: Report) -> None:
        super().__init__(report.next_step)
        self.report = report


class UsageError(HostkitError):
    """The request itself is wrong, such as an unknown game or player. Exit status 2."""


class BookError(HostkitError):
    """The workbook cannot be read or written. Exit status 3."""
