"""Syncing again and again, and picking out what is new."""

import time
from collections.abc import Callable, Iterator
from threading import Event

from hostkit.errors import BookBusy, BookError, MaybeWritten, NeedsHost
from hostkit.report import Report


def watch(sync: Callable[[], Report], interval: float, stop: Event | None) -> Iterator[Report | BookError]:
    """Sync until `stop` is set, and yield each result that differs from the one before."""
    last: object = None
    while not (stop and stop.is_set()):
        result = _try(sync)
        # At the outset, a workbook that cannot be read is a slip of the caller's. Later it is an outage.
        if last is None and isinstance(result, BookError) and not isinstance(result, BookBusy | MaybeWritten):
            raise result
        if _summary(result) != last or _has_output(result):
            yield result
        last = _summary(result)
        if stop:
            stop.wait(interval)
        else:
            # On Windows, Ctrl+C interrupts a sleep, but not a wait for an event.
            time.sleep(interval)


def _try(sync: Callable[[], Report]) -> Report | BookError:
    try:
        return sync()
    except NeedsHost as stopped:
        return stopped.report
    except BookError as error:
        return error


def _summary(result: Report | BookError) -> object:
    """What must change for a result to be news."""
    return str(result) if isinstance(result, BookError) else (result.round, result.missing, result.problems)


def _has_output(result: Report | BookError) -> bool:
    return isinstance(result, Report) and bool(result.messages or result.delivered or result.posted)
