"""Retries and pacing. Each wait is reported, and has a limit."""

from collections import deque
from collections.abc import Callable
from math import ceil
from time import monotonic, sleep
from typing import TypeVar

from hostkit.errors import BookBusy
from hostkit.waits import report_wait

_T = TypeVar("_T")

# Together they outlast the minute over which Google counts requests.
_PAUSES = (2, 4, 8, 16, 32)
_MINUTE = 60
# Google allows 60. The rest are left for a command that is typed while another one is running.
_READS_A_MINUTE = 50


class TransientError(Exception):
    """A request failed in a way that may not last. `refused` means that it certainly had no effect."""

    def __init__(self, what: str, *, refused: bool = False, retry_after: int = 0) -> None:
        super().__init__(what)
        self.refused, self.retry_after = refused, retry_after


def with_retries(attempt: Callable[[], _T]) -> _T:
    """Try again after each transient error, a few times."""
    pauses = iter(_PAUSES)
    while True:
        try:
            return attempt()
        except TransientError as error:
            if (pause := next(pauses, None)) is None:
                raise BookBusy(
                    f"{error}, so nothing was written. Check that you are online, and try again in a few minutes."
                ) from None
            _wait(max(pause, min(error.retry_after, _MINUTE)), str(error))


class ReadLimiter:
    """Keeps reads inside the quota. Writes have one of the same size, and each follows a read."""

    def __init__(self) -> None:
        self._reads: deque[float] = deque(maxlen=_READS_A_MINUTE)

    def before_read(self) -> None:
        if len(self._reads) == _READS_A_MINUTE and (early := self._reads[0] + _MINUTE - monotonic()) > 0:
            _wait(ceil(early), "Google allows only so many requests a minute")
        self._reads.append(monotonic())


def _wait(seconds: int, why: str) -> None:
    report_wait(why, seconds)
    sleep(seconds)
