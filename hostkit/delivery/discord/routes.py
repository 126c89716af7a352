"""The two ways into a channel: a webhook, and the bot."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from hostkit.delivery.discord import buttons
from hostkit.delivery.discord.account import Account
from hostkit.delivery.discord.address import WebhookAddress
from hostkit.delivery.discord.api import Api
from hostkit.delivery.discord.client import Client, NotSent, SendError, message_request
from hostkit.delivery.discord.server import POST, Server
from hostkit.engine.journal import Journal
from hostkit.engine.posts import Audience, Post
from hostkit.errors import BookError
from hostkit.render.images import Picture

_LONGEST_NONCE = 25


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


class WebhookRoute:
    """`forget` is called if the webhook turns out to have been deleted."""

    last_message = None

    def __init__(self, address: WebhookAddress, forget: Callable[[], None]) -> None:
        self._address, self.forget = address, forget

    @cached_property
    def client(self) -> Client:
        return Client(self._address)

    def send(self, part: Part, pictures: Sequence[Picture]) -> str:
        return self.client.send(part.text, pictures).id


class Bot:
    """The bot of a match or a season, for one delivery to these audiences.

    The `rivals` are those who must read no channel but their own.
    """

    def __init__(self, journal: Journal, audiences: Collection[Audience], rivals: Collection[Audience]) -> None:
        assert journal.connection
        self.journal, self.links, self._audiences = journal, journal.connection.links, audiences
        self.members = {to: link.member for to, link in self.links.items() if to and to in rivals}
        self._server_id = journal.connection.server

    @cached_property
    def server(self) -> Server:
        return Server(Api(Account.load()), self._server_id)

    def routes(self) -> Mapping[Audience, "BotRoute"]:
        return {to: BotRoute(self, to) for to in self._audiences if to in self.links}

    def warnings(self) -> list[str]:
        """None if Discord cannot be asked, since the delivery will say so."""
        try:
            return list(self.server.warnings(self.members))
        except (SendError, BookError):
            return []


class BotRoute:
    def __init__(self, bot: Bot, to: Audience) -> None:
        self._bot, self._to, self._link = bot, to, bot.links[to]

    @cached_property
    def client(self) -> Api:
        """One of its own, since each channel has its own rate limit."""
        return Api(self._bot.server.api.account)

    @property
    def last_message(self) -> str:
        """The id of a message that was in the channel before this delivery began."""
        return self._bot.server.last_message(self._link.channel)

    def require_fit(self) -> None:
        """Refuse a channel in which the bot cannot post, and a player's that another player can read."""
        server, channel = self._bot.server, self._link.channel
        if obstacle := server.obstacle(channel, POST):
            raise NotSent(obstacle)
        others = {player: id for player, id in self._bot.members.items() if player != self._to}
        if self._to and (exposure := server.exposure(channel, others)):
            raise NotSent(f"{exposure} No secret is sent there until you change that under Edit Channel > Permissions.")

    def find(self, part: Part, after: str, known: Collection[str | None]) -> str | None:
        """The id of a part that was cut off, if it arrived. `known` are the ids of the parts that are accounted for."""
        server, words = self._bot.server, self._content(part).split()
        for message in server.api.history(self._link.channel, int(after)):
            is_ours = message["author"]["id"] == server.bot["user"]["id"]
            if is_ours and message["id"] not in known and message["content"].split() == words:
                return str(message["id"])
        return None

    def send(self, part: Part, pictures: Sequence[Picture]) -> str:
        journal = self._bot.journal
        # Discord drops a repeat of a nonce for some minutes, which covers a request that is still on its way.
        nonce = sha256(f"{journal.discord_key} {self._link.channel} {part.id}".encode()).hexdigest()[:_LONGEST_NONCE]
        fields: dict[str, object] = {"nonce": nonce, "enforce_nonce": True}
        if self._pings(part):
            fields["allowed_mentions"] = {"parse": [], "users": [self._link.member]}
        if part.is_last and not part.post.is_void and (components := buttons.components(part.post.about[0], journal)):
            fields["components"] = components
        request = message_request(self._content(part), pictures, fields)
        return str(self.client.call("POST", f"/channels/{self._link.channel}/messages", "message", **request)["id"])

    def _content(self, part: Part) -> str:
        return f"<@{self._link.member}>\n{part.text}" if self._pings(part) else part.text

    def _pings(self, part: Part) -> bool:
        return not part.post.is_void and part.post.about[0].cause.is_a("reminder")


Route = WebhookRoute | BotRoute
