"""Writers to one workbook go one at a time, and a run that another has overtaken is run again."""

from collections.abc import Callable
from pathlib import Path
from random import uniform
from time import sleep
from typing import TypeVar

from hostkit.storage import is_url
from hostkit.storage.book import TurnLost
from hostkit.storage.google.links import sheet_id
from hostkit.storage.locks import workbook_lock

_T = TypeVar("_T")

# A run loses its turn only to one that lands, so this many writers at once all land.
_ATTEMPTS = 50
_PAUSE_STEP_SECONDS, _LONGEST_PAUSE_SECONDS = 0.2, 3


def in_turn(location: str, operation: Callable[[], _T]) -> _T:
    """Wait for this computer's other writers, and then run an operation that opens the workbook and commits to it."""
    with workbook_lock(sheet_id(location) if is_url(location) else Path(location), "turn"):
        return rerun_if_overtaken(operation)


def rerun_if_overtaken(operation: Callable[[], _T]) -> _T:
    """Run an operation, and run it again whenever another hostkit has written to the workbook since it was read."""
    for losses in range(_ATTEMPTS - 1):
        try:
            return operation()
        except TurnLost:
            # At random, so that writers on different computers do not meet again.
            sleep(uniform(0, min(losses * _PAUSE_STEP_SECONDS, _LONGEST_PAUSE_SECONDS)))
    return operation()
