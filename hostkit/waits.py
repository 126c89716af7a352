"""Telling the caller why a call is taking long, since the library prints nothing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass(frozen=True)
class Wait:
    """A pause that hostkit is about to make, with its reason as a sentence."""

    reason: str
    seconds: int
    """The longest that it will last."""


_listener: ContextVar[Callable[[Wait], object] | None] = ContextVar("listener", default=None)


@contextmanager
def reporting_waits(on_wait: Callable[[Wait], object]) -> Iterator[None]:
    """Within this block, and in this thread, call `on_wait` before each pause, such as for Google's quota."""
    token = _listener.set(on_wait)
    try:
        yield
    finally:
        _listener.reset(token)


def report_wait(reason: str, seconds: int) -> None:
    if on_wait := _listener.get():
        on_wait(Wait(f"{reason}.", seconds))
