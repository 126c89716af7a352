"""Syncing again and again, and picking out what is new."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from threading import Event
from typing import TYPE_CHECKING

from hostkit.engine.run import Run
from hostkit.errors import BookBusy, BookError, MaybeWritten, NeedsHost
from hostkit.report import Report

if TYPE_CHECKING:
    from hostkit.delivery.discord.gateway import Gateway

MOST_AT_ONCE = 5
"""How many posts the bot makes in one channel before it reads the others again, so that a flood delays nobody else."""
_GLANCE_SECONDS = 0.25


class Listener:
    """Waits for the next sync. Once a match is connected to the bot, a player's message ends the wait."""

    def __init__(self) -> None:
        self._gateway: Gateway | None = None

    def follow(self, run: Run) -> None:
        """Listen to the channels that this run is about to read."""
        if run.is_copy or not (connection := run.journal.connection):
            self.close()
            return
        # Imported late, since discord.py takes half a second.
        from hostkit.delivery.discord.account import Account
        from hostkit.delivery.discord.gateway import Gateway

        account = Account.load()
        if self._gateway is None or self._gateway.account != account:
            self.close()
            self._gateway = Gateway(account)
        self._gateway.channels = {link.channel for to, link in connection.links.items() if to}

    def wait(self, seconds: float, stop: Event | None, has_more: bool) -> None:
        # On Windows, Ctrl+C interrupts a sleep, but not a wait for an event.
        pause = stop.wait if stop else time.sleep
        if self._gateway is None:
            pause(seconds)
            return
        # Even a flood of messages leaves a gap between syncs, in which the host's own commands get their turn.
        end, news = time.monotonic() + seconds, self._gateway.news
        while not (pause(min(seconds, _GLANCE_SECONDS)) or has_more or news.is_set() or time.monotonic() >= end):
            pass
        news.clear()

    def close(self) -> None:
        if self._gateway:
            self._gateway.close()
        self._gateway = None


def watch(
    sync: Callable[[], Report], interval: float, stop: Event | None, listener: Listener | None = None
) -> Iterator[Report | BookError]:
    """Sync until `stop` is set, and yield each result that differs from the one before."""
    last: object = None
    with closing(listener or Listener()) as listener:
        while not (stop and stop.is_set()):
            result = _try(sync)
            # At the outset, a workbook that cannot be read is a slip of the caller's. Later it is an outage.
            if last is None and isinstance(result, BookError) and not isinstance(result, BookBusy | MaybeWritten):
                raise result
            if _summary(result) != last or _has_output(result):
                yield result
            last = _summary(result)
            listener.wait(interval, stop, _may_have_more(result))


def _try(sync: Callable[[], Report]) -> Report | BookError:
    try:
        return sync()
    except NeedsHost as stopped:
        return stopped.report
    except BookError as error:
        return error


def _may_have_more(result: Report | BookError) -> bool:
    """Whether a channel may have more due, or a decision may have made it another player's turn to be read."""
    if isinstance(result, BookError) or not result.posted:
        return False
    return result.finished or max(Counter(message.to for message in result.posted).values()) >= MOST_AT_ONCE


def _summary(result: Report | BookError) -> object:
    """What must change for a result to be news."""
    if isinstance(result, BookError):
        return str(result)
    return result.round, result.missing, result.pending, result.problems


def _has_output(result: Report | BookError) -> bool:
    return isinstance(result, Report) and bool(result.messages or result.delivered or result.posted)
