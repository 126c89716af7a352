"""The methods of `Match` that give its audiences their Discord webhooks."""

import os
from abc import abstractmethod
from typing import TYPE_CHECKING

from hostkit.engine.commands import Command
from hostkit.match.publisher import Publisher, SentByHand
from hostkit.match.session import Session
from hostkit.match.workbook import reads, writes

if TYPE_CHECKING:
    from hostkit.match.webhooks import WebhookList, Webhooks, WebhookState


class WebhookMethods(Publisher):
    """`to` is a player, or None for the public."""

    @reads
    def webhooks(self) -> "WebhookList":
        """Each audience, and the channel that its webhook posts to."""
        return self._webhooks().listing()

    @reads
    def prepare_webhook(self, to: str | None) -> "WebhookState":
        """Check that an audience can be given a webhook here, before its URL is asked for."""
        return self._webhooks().prepare(to)

    @writes
    def greet_webhook(self, to: str | None, url: str) -> str:
        """Post a harmless greeting through a webhook, and return the token for `add_webhook`. The URL is not saved."""
        return self._webhooks().greet(to, url)

    @writes
    def add_webhook(self, to: str | None, url: str, *, token: str, sent_by_hand: SentByHand | None = None) -> None:
        """Save a webhook, once the host has found its greeting where only the right people can read it.

        If the audience has `unsent` messages, `sent_by_hand` must say which went out already: `"all"`, `"none"`, or
        `"older"` for all but the newest batch.
        """
        self._webhooks().add(to, url, token, sent_by_hand)

    @writes
    def remove_webhook(self, to: str | None, *others: str | None) -> None:
        """Forget each audience's webhook. If a name is unknown, none is forgotten."""
        self._webhooks().remove([to, *others])

    @reads
    def offered_webhooks(self, source: str | os.PathLike[str]) -> "WebhookList":
        """The webhooks that `take_over_webhooks` would take from another workbook, which need no longer exist."""
        return self._webhooks().offered(os.fspath(source))

    @writes
    def take_over_webhooks(self, source: str | os.PathLike[str], *, sent_by_hand: SentByHand | None = None) -> None:
        """Use the webhooks of an earlier match. Given this match's old place, it also does what `claim` does."""
        webhooks = self._webhooks()
        offer = webhooks.accept(os.fspath(source), sent_by_hand)
        if webhooks.is_same_match(offer):
            self.claim()
        webhooks.adopt(offer)

    @abstractmethod
    def _session(self, command: Command) -> Session: ...

    def _webhooks(self) -> "Webhooks":
        from hostkit.match.webhooks import Webhooks

        return Webhooks(self._session("webhooks"))
