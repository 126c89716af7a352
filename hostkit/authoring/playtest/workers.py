"""Sharing a plan's matches out among processes."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager

from hostkit.authoring.playtest.plan import MatchFailed, Plan
from hostkit.authoring.playtest.tally import Tally

_BATCH = 25


def simulate(plan: Plan, matches: int, progress: Callable[[int], object], cores: int | None = None) -> Tally:
    """Play a plan's matches, and tally them.

    `progress` is told how many matches are done. The tally is the same on any number of cores.
    """
    batches = [range(first, min(first + _BATCH, matches)) for first in range(0, matches, _BATCH)]
    total, others = Tally(), set(multiprocessing.active_children())
    # Windows can only spawn, so every system does. It can also wait for at most 61 processes.
    workers = min(cores or _cores(), len(batches), 61)
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _leave_interrupts_to_the_parent) as pool:
        try:
            with _interrupts_ignored():
                first = [pool.submit(plan.play, batch) for batch in batches[:workers]]
            for future in [*first, *(pool.submit(plan.play, batch) for batch in batches[workers:])]:
                total.add(future.result())
                progress(total.matches)
        except BaseException as error:
            # The pool would wait for its running batches, and a bot may be in an endless loop.
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            if isinstance(error, BrokenExecutor):
                raise MatchFailed("A process ended in mid-match. A bot or the game may have quit Python.") from None
            raise
    return total


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """A process that starts meanwhile inherits this, so that Ctrl+C during its imports shows no traceback."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
