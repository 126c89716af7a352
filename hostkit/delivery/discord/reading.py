"""Reading the players' channels. Their history is the truth, and the gateway's events only say when to read it."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import datetime
from itertools import islice

from hostkit.delivery.discord.api import PAGE, Api, Json, calling
from hostkit.delivery.discord.buttons import clicks
from hostkit.delivery.discord.client import NotSent, SendError, Unreachable
from hostkit.delivery.discord.server import READ, Server
from hostkit.engine.intake.channels import ChannelMail, ChannelMessage, is_new
from hostkit.engine.journal import Journal
from hostkit.engine.journal.connection import ChannelLink, Connection
from hostkit.kit import Player
from hostkit.report import Problem
from hostkit.steps import advise, steps_of, with_prefix

_MOST_READ, _AT_ONCE = 10 * PAGE, 6
_WRITTEN = (0, 19)
"""The types of message that a person writes: a plain one, and a reply."""
_FILES = ("attachments", "message_snapshots")
_WORDLESS = (*_FILES, "sticker_items", "embeds", "poll", "components")


def read_channels(journal: Journal, links: Mapping[Player, ChannelLink]) -> tuple[list[ChannelMail], list[Problem]]:
    """What has been written in these channels. One that cannot be read gets a warning, and an outage is an error."""
    assert journal.connection
    with calling() as api, ExitStack() as clients, ThreadPoolExecutor(_AT_ONCE) as pool:
        server = Server(api, journal.connection.server)
        readers = [
            # Each channel has its own rate limit, and so its own client.
            _Reader(
                clients.enter_context(closing(Api(api.account))), journal, link, server.obstacle(link.channel, READ)
            )
            for link in links.values()
        ]
        list(pool.map(_Reader.read_on, readers))
        # While one channel was read, another that had been may have got an earlier message.
        if newest := max((reader.newest() for reader in readers), default=0):
            list(pool.map(lambda reader: reader.read_on(through=newest), readers))
    warnings = [
        Problem("warning", with_prefix(f"{player}'s channel cannot be read.", steps_of(reader.fault)), player=player)
        for player, reader in zip(links, readers, strict=True)
        if reader.fault
    ]
    return [reader.mail() for reader in readers], warnings


def from_now_on(connection: Connection) -> Connection:
    """The connection, with all that its channels hold by now left unread."""
    with calling() as api:
        server = Server(api, connection.server)
        links = {to: link._replace(after=server.last_message(link.channel)) for to, link in connection.links.items()}
    return connection._replace(links=links, is_waiting=False)


class _Reader:
    def __init__(self, api: Api, journal: Journal, link: ChannelLink, fault: str | None) -> None:
        self._api, self._link, self.fault = api, link, fault
        self._log = journal.channel_logs[link.channel]
        # The open round and the one before are read whole, to find edits and deletions.
        last_closed = max(journal.closes, default=0)
        older = (int(each.id) for each in self._log.taken.values() if each.round < last_closed)
        self._after = self._last = max(int(link.after), self._log.passed, *older)
        self._room = _MOST_READ
        self._messages = [click for click in clicks(link, journal) if int(click.id) > self._after]

    def read_on(self, through: int | None = None) -> None:
        """Read from where the last call stopped, and leave any message after `through` to the next run."""
        if self.fault or (through is not None and through <= self._last):
            return
        try:
            for message in islice(self._api.history(self._link.channel, self._last), self._room):
                if through is not None and int(message["id"]) > through:
                    break
                self._last, self._room = int(message["id"]), self._room - 1
                if message["author"]["id"] == self._link.member and message["type"] in _WRITTEN:
                    self._messages.append(_as_message(message))
        except Unreachable:
            raise
        except SendError as failure:
            self.fault = failure.args[0]

    def newest(self) -> int:
        """The id of the last message that is yet to be dealt with, or 0."""
        return max((int(each.id) for each in self._messages if is_new(each, self._log.taken.get(each.id))), default=0)

    def mail(self) -> ChannelMail:
        cut_at = None if self._room else self._last
        return ChannelMail(self._link.channel, self._messages, self._after, bool(self.fault), cut_at)


def _as_message(message: Json) -> ChannelMessage:
    if not message["content"] and not any(message.get(each) for each in _WORDLESS):
        text = "Discord hides the words of its messages. To turn Message Content on, sign the bot in again."
        raise NotSent(advise(text, "discord_sign_in"))
    time = datetime.fromisoformat(message.get("edited_timestamp") or message["timestamp"])
    return ChannelMessage(message["id"], time, message["content"], any(message.get(each) for each in _FILES))
