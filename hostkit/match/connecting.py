"""Connecting a match or a season to a Discord server: who is which member, and whose channel is which."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from hostkit.delivery.discord.api import Api, calling
from hostkit.delivery.discord.layout import Layout, as_channel_name, usual_name
from hostkit.delivery.discord.logbook import Logbook, Pasted, require_answer, still_unsent
from hostkit.delivery.discord.pairing import label, namesakes, people, require_member
from hostkit.delivery.discord.server import Server
from hostkit.engine.journal import Journal
from hostkit.engine.journal.connection import ChannelLink, Connection
from hostkit.engine.posts import Audience
from hostkit.errors import Stale, UsageError
from hostkit.kit import Player, Roster, counted, fold, listing
from hostkit.kit.words import quoted
from hostkit.match.discord_bot import servers_of
from hostkit.parsing.players import require_player
from hostkit.steps import advise

_MOST_HOURS = 24 * 14


@dataclass(frozen=True)
class ChannelPlan:
    """What connecting does for one audience."""

    to: str | None
    """None is the public."""
    member: str | None
    """The id of the member whose messages are this player's moves. None if they are yet to be paired."""
    channel: str | None
    """The channel's name. None for a player who is not paired, and so gets none."""
    is_new: bool
    """Whether the channel is to be made."""


@dataclass(frozen=True)
class DiscordPlan:
    """What `connect_discord` would do now."""

    token: str
    """Stands for exactly this plan."""
    server: str
    """The server's name."""
    members: Mapping[str, str]
    """The name of each person in the server, by id."""
    channels: tuple[ChannelPlan, ...]
    reminders: tuple[float, ...]
    """How many hours before a deadline those who are missing are pinged."""
    unsent: int
    """How many messages have been written for the audiences that get a channel, and not sent as far as is known."""
    warnings: tuple[str, ...]
    summary: str
    """The channels and the reminders, in words."""


class ConnectOptions(NamedTuple):
    """What the host has asked for. Whatever is left out stays as it is, or is found by name."""

    server: str | None
    members: Mapping[str, str]
    channels: Mapping[str | None, str]
    hosts: Sequence[str]
    reminders: Sequence[float] | None


class Cast(NamedTuple):
    """Who is to be connected."""

    connection: Connection | None
    players: Collection[Player]
    roster: Roster
    journals: Sequence[Journal]
    """Those of the workbooks that will post to the channels."""


def enter_connection(journal: Journal, connection: Connection | None, sent_by_hand: Pasted | None, key: str) -> None:
    """Journal a connection, and mark what its new audiences have had by hand. `key` is used if the journal has none."""
    if connection and not journal.discord_key:
        journal.key_discord(key)
    if connection:
        Logbook(journal.discord_key).mark_pasted(journal, _newcomers(journal, connection.links), sent_by_hand or "none")
    journal.connect(connection)


@contextmanager
def connecting(cast: Cast, wishes: ConnectOptions) -> Iterator["Connecting"]:
    with calling() as api:
        yield Connecting(api, cast, wishes)


class Connecting:
    """The pairings and channels that follow from the host's wishes."""

    def __init__(self, api: Api, cast: Cast, wishes: ConnectOptions) -> None:
        before, self._players, self._roster, self._journals = cast
        self._server = server = Server(api, _choose_server(api, before, wishes.server))
        self._before = before if before and before.server == server.id else Connection(server.id, {})
        self._reminders = self._before.reminders if wishes.reminders is None else _hours(wishes.reminders)
        self._people = people(server)
        self._hosts = [require_member(server, name) for name in wishes.hosts]
        self._hosts = self._hosts or [id for id in self._before.hosts if id in self._people]
        self._members = self._pair({self._player(name): typed for name, typed in wishes.members.items()})
        if playing := [player for player, id in self._members.items() if id in self._hosts]:
            raise UsageError(f"{playing[0]} is a player, and a host reads every channel. Name another host.")
        self._named = {name and self._player(name): typed for name, typed in wishes.channels.items()}
        self._layout = Layout(
            server, self._members, (link.channel for to, link in self._before.links.items() if to not in self._named)
        )
        self._links = {to: self._link(to) for to in (None, *self._members)}
        """None for each audience whose channel is to be made."""

    def plan(self) -> DiscordPlan:
        channels = tuple(self._channel_plan(to) for to in (None, *self._players))
        found = [link and link.channel for link in self._links.values()]
        token = sha256(ascii((self._server.id, channels, found, self._hosts, self._reminders)).encode()).hexdigest()
        return DiscordPlan(
            token,
            self._server.details["name"],
            {id: label(member) for id, member in self._people.items()},
            channels,
            self._reminders,
            sum(len(still_unsent(each, _newcomers(each, self._links))) for each in self._journals),
            tuple(self._server.warnings(self._members)),
            "\n".join(self._summary_lines(channels)),
        )

    def require_agreed(self, token: str | None, sent_by_hand: Pasted | None) -> DiscordPlan:
        """The plan, provided that it is the one that the host has seen, and that they have said what is sent."""
        plan = self.plan()
        if token not in (None, plan.token):
            raise Stale(
                advise("The server or the players have changed, so nothing was done. Connect again.", "connect_discord")
            )
        require_answer(sent_by_hand, plan.unsent)
        return plan

    def carry_out(self) -> Connection:
        """Make the new channels. If that is cut short, the next plan finds those that were made by their names."""
        links = {
            to: link or ChannelLink(self._layout.make(to, self._new_name(to), self._hosts), self._member_of(to))
            for to, link in self._links.items()
        }
        used = {link.channel for link in links.values()}
        # Those who have left keep theirs, so that it is never given to another player.
        others = {to: link for to, link in self._before.links.items() if link.channel not in used}
        return self._before._replace(links=others | links, reminders=self._reminders, hosts=tuple(self._hosts))

    def _player(self, name: str) -> Player:
        if (player := require_player(name, self._roster)) not in self._players:
            raise UsageError(f"{player} has no seat, and is sent nothing. See the Players tab.")
        return player

    def _pair(self, chosen: Mapping[Player, str]) -> dict[Player, str]:
        """Each player's member: the one chosen, or else the one they have, or else the only one of their name."""
        links = self._before.links
        known = {player: links[player].member for player in self._players if player in links}
        pairs = known | {player: require_member(self._server, typed) for player, typed in chosen.items()}
        for id in set(pairs.values()):
            if len(sharing := [player for player in pairs if pairs[player] == id]) > 1:
                raise UsageError(f"{listing(sharing)} would be the same member. Give each their own.")
        guesses = {
            player: namesakes(self._server, player, self._roster) for player in self._players if player not in pairs
        }
        claimed = [*pairs.values(), *(id for ids in guesses.values() for id in ids)]
        pairs |= {player: ids[0] for player, ids in guesses.items() if len(ids) == 1 == claimed.count(ids[0])}
        return {player: pairs[player] for player in self._players if player in pairs}

    def _member_of(self, to: Audience) -> str:
        return self._members[to] if to else ""

    def _link(self, to: Audience) -> ChannelLink | None:
        member, links = self._member_of(to), self._before.links
        # A player whose name has changed in a season still has their channel under the old one.
        own = [
            link for name, link in links.items() if link.member == member and (name == to or name not in self._players)
        ]
        own = [link for link in own if link.channel in self._server.channels]
        if own and to not in self._named:
            return own[-1]
        if (channel := self._layout.adopt(to, self._named.get(to))) is None:
            return None
        fresh = ChannelLink(channel, member, self._server.last_message(channel))
        return next((link for link in own if link.channel == channel), fresh)

    def _new_name(self, to: Audience) -> str:
        return as_channel_name(self._named.get(to, "")) or usual_name(to)

    def _channel_plan(self, to: Audience) -> ChannelPlan:
        if to not in self._links:
            return ChannelPlan(to, None, None, is_new=False)
        link = self._links[to]
        name = self._server.channels[link.channel]["name"] if link else self._new_name(to)
        return ChannelPlan(to, self._member_of(to) or None, name, is_new=link is None)

    def _summary_lines(self, channels: Sequence[ChannelPlan]) -> Iterator[str]:
        for each in channels:
            who = f"{each.to} is {label(self._people[each.member])}" if each.member in self._people else each.to
            what = f"{'make' if each.is_new else 'use'} #{each.channel}" if each.channel else "no member, so no channel"
            yield f"{who or 'Public'}: {what}"
        if self._hosts:
            yield f"The new channels are also open to {listing(label(self._people[id]) for id in self._hosts)}."
        hours = listing(f"{each:g}" for each in self._reminders)
        unit = "hour" if self._reminders == (1,) else "hours"
        yield f"Reminders: {hours} {unit} before each deadline." if hours else "Reminders: none."


def _newcomers(journal: Journal, audiences: Collection[Audience]) -> list[Audience]:
    return [to for to in audiences if not (journal.connection and to in journal.connection.links)]


def _choose_server(api: Api, before: Connection | None, wish: str | None) -> str:
    servers = servers_of(api)
    if not servers:
        raise UsageError(
            advise("The bot is in no server. Open its invite link, which you get by signing in.", "discord_sign_in")
        )
    if wish is None and before and before.server in servers:
        return before.server
    found = [id for id, name in servers.items() if wish in (None, id) or fold(wish or "") == fold(name)]
    if len(found) != 1:
        names = listing((f"{quoted(name)} ({id})" for id, name in servers.items()), "or")
        raise UsageError(f"Say which of the bot's servers to use: {names}.", arguments=("server",))
    return found[0]


def _hours(given: Sequence[float]) -> tuple[float, ...]:
    if not all(0 <= each <= _MOST_HOURS for each in given):
        raise UsageError(
            f"A reminder is up to {counted(_MOST_HOURS, 'hour')} before the deadline.", arguments=("reminders",)
        )
    return tuple(sorted({float(each) for each in given if each}, reverse=True))
