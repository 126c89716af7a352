"""The methods of `Match` that reach players through Discord's webhooks and their own sheets."""

import os
from abc import abstractmethod
from typing import TYPE_CHECKING, Literal

from hostkit.errors import NeedsHost
from hostkit.match.posting import Posting, PostPlan
from hostkit.match.session import Session
from hostkit.match.workbook import Workbook, reads, writes
from hostkit.report import Report

if TYPE_CHECKING:
    from hostkit.match.webhooks import WebhookList, Webhooks, WebhookState

SentByHand = Literal["all", "older", "none"]


class Publisher(Workbook):
    """A `Match` has these too. No call remembers the one before, so any process may take the next step.

    `to` is a player, or None for the public.
    """

    @reads
    def plan_post(self) -> PostPlan:
        """Who would get what from `post`, and which messages are in doubt. Sends and writes nothing."""
        return Posting(self._session).plan()

    @writes
    def post(self, *, token: str | None = None, dry_run: bool = False) -> Report:
        """Send what is unsent to Discord and to the players' own sheets, without asking.

        With a plan's `token`, it raises `Stale` unless exactly that plan's messages are due. The report's `messages`
        are those that were waiting, and `posted` those that Discord took.
        """
        posting = Posting(self._session)
        if token is not None:
            posting.require_token(token)
        report = posting.preview() if dry_run else posting.send()
        if report.needs_host:
            raise NeedsHost(report)
        return report

    @reads
    def settle_doubt(self, id: str, *, arrived: bool) -> None:
        """Record whether one of a plan's `doubts` is in its channel. If it is not, `post` sends it again."""
        Posting(self._session).settle_doubt(id, arrived)

    @reads
    def skip_refused(self, id: str) -> None:
        """Leave one of the `parts` of a `PostRefused` to be sent by hand, so that `post` goes on after it."""
        Posting(self._session).skip_refused(id)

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
    def _session(self, command: str) -> Session: ...

    def _webhooks(self) -> "Webhooks":
        from hostkit.match.webhooks import Webhooks

        return Webhooks(self._session("webhooks"))
