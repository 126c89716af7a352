"""Taking posts to their channels, each part once."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, TypeVar

from hostkit.delivery.discord.address import Address
from hostkit.delivery.discord.channels import Channels, channel_name
from hostkit.delivery.discord.client import (
    Client,
    MessageRefused,
    RateLimited,
    Refused,
    SendError,
    Unconfirmed,
    Unreachable,
    WebhookDeleted,
)
from hostkit.delivery.discord.config import Webhook
from hostkit.delivery.discord.logbook import part_name
from hostkit.engine.delivery import goes_by_itself
from hostkit.engine.journal import Journal
from hostkit.engine.posts import Audience, Backlog, Post, backlog
from hostkit.errors import BookError
from hostkit.kit import Heading
from hostkit.render.images import Picture, said_pictures
from hostkit.render.text.discord import discord_parts
from hostkit.steps import advise

_T = TypeVar("_T")

_TRIES, _MOST_PICTURES = 5, 10


class Part(NamedTuple):
    """As much of a post as fits in one Discord message."""

    post: Post
    name: str
    text: str
    is_last: bool

    @property
    def id(self) -> str:
        """The same in any process, and never that of another part."""
        return f"{'v' if self.post.is_void else 'm'}{self.post.about[0].id}:{self.name}"


@dataclass
class Delivery:
    posted: list[Post] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)


class Courier:
    """Sends the posts that are due. With `answers_only`, it sends only what needs no word from the host."""

    def __init__(self, channels: Channels, *, answers_only: bool = False) -> None:
        self._channels, self._answers_only = channels, answers_only
        self._run, self._logbook = channels.run, channels.logbook
        self.refused: list[Part] = []
        """The parts that Discord has refused for a reason. Each holds up its channel."""

    def due(self) -> list[Post]:
        return [post for to in self._channels.live for post in self._backlog(to).posts]

    def doubts(self) -> list[Part]:
        """Parts whose requests were never answered. Nothing more goes to their channels until the host has looked."""
        with self._logbook.locked():
            return [part for post in self.due() for part in _parts(post) if self._is_in_doubt(part)]

    def find(self, id: str) -> Part | None:
        """The part with this id, if it is still due."""
        return next((part for post in self.due() for part in _parts(post) if part.id == id), None)

    def settle_doubt(self, part: Part, arrived: bool) -> None:
        with self._logbook.locked():
            if self._is_in_doubt(part):
                self._settle(part, arrived)

    def skip(self, part: Part) -> None:
        """Leave a refused part to be sent by hand. It counts as arrived, so corrections to it are still posted."""
        with self._logbook.locked():
            if self._logbook.state(part.post, part.name) == "lost":
                self._settle(part, arrived=True)

    def deliver(self) -> Delivery:
        """Send all that is due. A channel that fails gets nothing further, so that its messages stay in order."""
        delivery, cut_off = Delivery(), False
        with self._logbook.locked():
            for to, webhook in self._channels.live.items():
                try:
                    for post in self._send_backlog(to, webhook):
                        delivery.posted.append(post)
                except SendError as failure:
                    delivery.failures.append(f"Not all was posted to {channel_name(to)}. {failure}")
                    if isinstance(failure, WebhookDeleted):
                        self._channels.remove(to)
                        delivery.failures.append(advise("Add a new one.", "add_webhook", to=to or "public"))
                    # Each further try in an outage would leave the host one more channel to look in.
                    if isinstance(failure, Unreachable) or (cut_off and isinstance(failure, Unconfirmed)):
                        break
                    cut_off |= isinstance(failure, Unconfirmed)
        return delivery

    def _backlog(self, to: Audience) -> Backlog:
        journal, game = self._run.journal, self._run.inputs.game
        self._logbook.fold_into(journal)
        posts, stale = backlog(journal, to, self._logbook.is_begun)
        if self._answers_only:
            posts = [post for post in posts if not post.is_void and goes_by_itself(journal, game, post.about[0])]
        return Backlog(posts, stale)

    def _send_backlog(self, to: Audience, webhook: Webhook) -> Iterator[Post]:
        posts, stale = self._backlog(to)
        self._logbook.settle([said for said in stale if self._logbook.is_begun(said)], "posted")
        self._logbook.settle([said for said in stale if not self._logbook.is_begun(said)], "skipped")
        if any(self._is_in_doubt(part) for post in posts for part in _parts(post)):
            return
        with closing(Client(webhook.address)) as client:
            for post in posts:
                for part in _parts(post):
                    if self._logbook.state(post, part.name) != "arrived":
                        _within_rate_limit(
                            client, partial(self._send, client, part, _pictures(part, self._run.journal))
                        )
                self._finish(post)
                yield post

    def _settle(self, part: Part, arrived: bool) -> None:
        self._logbook.note(part.post, part.name, "arrived" if arrived else "lost")
        if arrived and part.is_last:
            self._finish(part.post)

    def _finish(self, post: Post) -> None:
        self._logbook.settle(post.about, "voided" if post.is_void else "posted")

    def _send(self, client: Client, part: Part, pictures: Sequence[Picture]) -> None:
        self._logbook.note(part.post, part.name, "trying")
        try:
            receipt = client.send(part.text, pictures)
        except Refused as refusal:
            self._logbook.note(part.post, part.name, "lost")
            if isinstance(refusal, MessageRefused):
                self.refused.append(part)
            raise
        self._logbook.note(part.post, part.name, "arrived", receipt.id)

    def _is_in_doubt(self, part: Part) -> bool:
        return self._logbook.state(part.post, part.name) == "trying"


def greet(address: Address, to: Audience) -> Webhook:
    """Post a message that gives nothing away, for the host to find."""
    whose = "Public results will be posted here." if to is None else f"This channel is for {to} and the host alone."
    (text,) = discord_parts([Heading("Hello from hostkit"), whose])
    try:
        with closing(Client(address)) as client:
            return Webhook(address, _within_rate_limit(client, partial(client.send, text)).channel)
    except SendError as failure:
        raise BookError(f"{failure} The webhook was not added. Try again.") from None


def _parts(post: Post) -> list[Part]:
    texts = discord_parts(post.blocks)
    return [Part(post, part_name(n, text), text, n == len(texts)) for n, text in enumerate(texts, 1)]


def _pictures(part: Part, journal: Journal) -> list[Picture]:
    if not part.is_last or part.post.is_void:
        return []
    return said_pictures(part.post.about[0], journal)[:_MOST_PICTURES]


def _within_rate_limit(client: Client, send: Callable[[], _T]) -> _T:
    """Call `send`, and again after each brief rate limit. No other failure is safe or worth repeating."""
    for _ in range(_TRIES - 1):
        client.wait_for_rate_limit()
        with suppress(RateLimited):
            return send()
    client.wait_for_rate_limit()
    return send()
