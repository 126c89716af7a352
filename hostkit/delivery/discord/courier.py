"""Taking posts to their channels, each part once."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial

from hostkit.delivery.discord.account import sign_in_again
from hostkit.delivery.discord.address import WebhookAddress
from hostkit.delivery.discord.api import BadToken
from hostkit.delivery.discord.channels import channel_name
from hostkit.delivery.discord.client import (
    Client,
    MessageRefused,
    NotSent,
    SendError,
    Unconfirmed,
    Unreachable,
    WebhookDeleted,
)
from hostkit.delivery.discord.config import Webhook
from hostkit.delivery.discord.logbook import Logbook, part_name
from hostkit.delivery.discord.routes import Bot, BotRoute, Part, Route, WebhookRoute
from hostkit.engine.journal import Journal, SaidEntry
from hostkit.engine.posts import Audience, Backlog, Post, backlog, unsent
from hostkit.errors import BookError
from hostkit.kit import Heading
from hostkit.render.images import Picture, said_pictures
from hostkit.render.text.discord import discord_parts
from hostkit.steps import advise, steps_of, with_prefix

_MOST_PICTURES, _BOT_TRIES, _LONG_BACKLOG = 10, 3, 10


@dataclass
class Delivery:
    posted: list[Post] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)


class Courier:
    """Sends the posts that are due, or those of them that `only` picks.

    An audience that has both a channel of the bot's and a webhook gets its posts from the bot.
    """

    def __init__(
        self,
        journal: Journal,
        bot: Bot | None,
        webhooks: Mapping[Audience, WebhookRoute],
        only: Callable[[SaidEntry], bool] | None = None,
    ) -> None:
        self._journal, self._bot, self._only = journal, bot, only
        self._routes: dict[Audience, Route] = {**webhooks, **(bot.routes() if bot else {})}
        self._logbook = Logbook(journal.discord_key)
        self.refused: list[Part] = []
        """The parts that Discord has refused for a reason. Each holds up its channel."""

    def due(self) -> list[Post]:
        return [post for to in self._routes for post in self._backlog(to).posts]

    def doubts(self) -> list[Part]:
        """Parts whose requests were never answered. Nothing more goes to their channels until the host has looked."""
        with self._logbook.locked():
            return [part for post in self.due() for part in _parts(post) if self._is_in_doubt(part)]

    def warnings(self) -> list[str]:
        """What the host should know of who can read the bot's channels."""
        return self._bot.warnings() if self._bot else []

    def obstacles(self) -> Iterator[str]:
        """Why the bot would not post to each channel that has something due and is not fit for it."""
        for to in dict.fromkeys(post.to for post in self.due()):
            if isinstance(route := self._routes[to], BotRoute):
                try:
                    route.require_fit()
                except (Unreachable, Unconfirmed, BookError):
                    # Discord cannot be asked, and the delivery will say so.
                    return
                except NotSent as refusal:
                    yield f"Nothing can be posted to {channel_name(to)}. {refusal}"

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

    def deliver(self, most: int | None = None) -> Delivery:
        """Send all that is due, or at `most` so many posts to each of the bot's channels.

        A channel that fails gets nothing further, so that its messages stay in order.
        """
        delivery, cut_off = Delivery(), False
        with self._logbook.locked():
            # Discord takes a post a second in each channel, so nobody is left waiting behind a long backlog.
            for to in sorted(self._routes, key=lambda to: len(unsent(self._journal, [to])) > _LONG_BACKLOG):
                route = self._routes[to]
                try:
                    for post in self._send_backlog(to, route, most if isinstance(route, BotRoute) else None):
                        delivery.posted.append(post)
                except SendError as failure:
                    delivery.failures.append(
                        with_prefix(f"Not all was posted to {channel_name(to)}.", steps_of(failure.args[0]))
                    )
                    if isinstance(failure, BadToken):
                        delivery.failures.append(sign_in_again("The bot needs a new token."))
                    if isinstance(failure, WebhookDeleted) and isinstance(route, WebhookRoute):
                        route.forget()
                        delivery.failures.append(advise("Add a new one.", "add_webhook", to=to or "public"))
                    # Each further try in an outage would leave the host one more channel to look in.
                    if isinstance(failure, Unreachable) or (cut_off and isinstance(failure, Unconfirmed)):
                        break
                    cut_off |= isinstance(failure, Unconfirmed)
        return delivery

    def _backlog(self, to: Audience) -> Backlog:
        self._logbook.fold_into(self._journal)
        posts, stale = backlog(self._journal, to, self._logbook.is_begun)
        if self._only:
            posts = [post for post in posts if not post.is_void and self._only(post.about[0])]
        return Backlog(posts, stale)

    def _send_backlog(self, to: Audience, route: Route, most: int | None) -> Iterator[Post]:
        posts, stale = self._backlog(to)
        self._logbook.settle([said for said in stale if self._logbook.is_begun(said)], "posted")
        self._logbook.settle([said for said in stale if not self._logbook.is_begun(said)], "skipped")
        if not posts or any(self._is_in_doubt(part) for post in posts for part in _parts(post)):
            return
        with closing(route.client):
            if isinstance(route, BotRoute):
                route.require_fit()
            for post in posts[:most]:
                for part in _parts(post):
                    if self._logbook.state(post, part.name) != "arrived":
                        self._send_surely(route, part, _pictures(part, self._journal))
                self._finish(post)
                yield post

    def _settle(self, part: Part, arrived: bool) -> None:
        self._logbook.note(part.post, part.name, "arrived" if arrived else "lost")
        if arrived and part.is_last:
            self._finish(part.post)

    def _finish(self, post: Post) -> None:
        self._logbook.settle(post.about, "voided" if post.is_void else "posted")

    def _send_surely(self, route: Route, part: Part, pictures: Sequence[Picture]) -> None:
        """The bot can read its channel, so it looks there for a part that was cut off, and else sends it again."""
        for tries_left in reversed(range(_BOT_TRIES if isinstance(route, BotRoute) else 1)):
            try:
                if not self._is_found(route, part):
                    route.client.within_rate_limit(partial(self._send, route, part, pictures))
                return
            except Unconfirmed:
                if not tries_left:
                    raise

    def _is_found(self, route: Route, part: Part) -> bool:
        logbook = self._logbook
        if isinstance(route, WebhookRoute) or logbook.state(part.post, part.name) != "trying":
            return False
        if id := route.find(part, logbook.discord_id(part.post, part.name) or "0", logbook.arrived_ids()):
            logbook.note(part.post, part.name, "arrived", id)
        return bool(id)

    def _send(self, route: Route, part: Part, pictures: Sequence[Picture]) -> None:
        self._logbook.note(part.post, part.name, "trying", route.last_message)
        try:
            id = route.send(part, pictures)
        except NotSent as refusal:
            self._logbook.note(part.post, part.name, "lost")
            if isinstance(refusal, MessageRefused):
                self.refused.append(part)
            raise
        self._logbook.note(part.post, part.name, "arrived", id)

    def _is_in_doubt(self, part: Part) -> bool:
        """Whether only the host can tell if a part arrived. The bot can tell of those that it sent itself."""
        post, logbook = part.post, self._logbook
        can_be_found = isinstance(self._routes[post.to], BotRoute) and logbook.discord_id(post, part.name)
        return logbook.state(post, part.name) == "trying" and not can_be_found


def greet(address: WebhookAddress, to: Audience) -> Webhook:
    """Post a message that gives nothing away, for the host to find."""
    whose = "Public results will be posted here." if to is None else f"This channel is for {to} and the host alone."
    (text,) = discord_parts([Heading("Hello from hostkit"), whose])
    try:
        with closing(Client(address)) as client:
            return Webhook(address, client.within_rate_limit(partial(client.send, text)).channel)
    except SendError as failure:
        raise BookError(f"{failure} The webhook was not added. Try again.") from None


def _parts(post: Post) -> list[Part]:
    texts = discord_parts(post.blocks)
    return [Part(post, part_name(n, text), text, n == len(texts)) for n, text in enumerate(texts, 1)]


def _pictures(part: Part, journal: Journal) -> list[Picture]:
    if not part.is_last or part.post.is_void:
        return []
    return said_pictures(part.post.about[0], journal)[:_MOST_PICTURES]
