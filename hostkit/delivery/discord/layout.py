"""Choosing a channel for each audience, and making those that the server lacks."""

import re
from collections.abc import Collection, Iterable, Mapping

from hostkit.delivery.discord.api import Json
from hostkit.delivery.discord.channels import channel_name
from hostkit.delivery.discord.server import CATEGORY, MEMBER, NEWS, POST, READ, ROLE, TALK, TEXT, Right, Server
from hostkit.engine.posts import Audience
from hostkit.errors import UsageError
from hostkit.kit import Player

_PUBLIC, _CATEGORY = "results", "hostkit"
_LONGEST_NAME, _MOST_IN_A_CATEGORY = 100, 50


def usual_name(to: Audience) -> str:
    return _PUBLIC if to is None else as_channel_name(to) or "player"


def as_channel_name(text: str) -> str:
    """The text as Discord would spell a channel of that name."""
    return "-".join(re.findall(r"\w+", text.lower()))[:_LONGEST_NAME]


class Layout:
    """`members` are the players' member ids, and `taken` the channels that belong to some audience already."""

    def __init__(self, server: Server, members: Mapping[Player, str], taken: Iterable[str]) -> None:
        self._server, self._members, self._taken = server, members, set(taken)

    def adopt(self, to: Audience, wish: str | None) -> str | None:
        """The channel that an audience can have, or None if one is to be made.

        One that the host names in a `wish` must be fit. One that merely has the usual name is passed over if it is not.
        """
        typed = usual_name(to) if wish is None else wish.strip().removeprefix("#")
        named = [
            id
            for id, channel in self._server.channels.items()
            if channel["type"] in (TEXT, NEWS)
            and (typed in (id, channel["name"]) or as_channel_name(typed) == channel["name"])
        ]
        faults = {id: self._fault(to, id) for id in named}
        if fit := next((id for id in named if not faults[id]), None):
            self._taken.add(fit)
        elif named and wish is not None:
            raise UsageError(f"#{typed} cannot be {channel_name(to)}. {faults[named[0]]}")
        return fit

    def make(self, to: Audience, name: str, hosts: Collection[str]) -> str:
        """Make a channel. Its permissions come with it, so that a private one is never open."""
        server = self._server
        overwrites = {id: _overwrite(id, MEMBER, POST) for id in (*hosts, server.bot["user"]["id"])}
        if to is None:
            everyone = _overwrite(server.id, ROLE, READ, deny=Right.SEND_MESSAGES)
        else:
            everyone = _overwrite(server.id, ROLE, deny=Right.VIEW_CHANNEL)
            overwrites.setdefault(self._members[to], _overwrite(self._members[to], MEMBER, TALK))
        permissions = [everyone, *overwrites.values()]
        return self._create(name=name, type=TEXT, parent_id=self._category(), permission_overwrites=permissions)

    def _fault(self, to: Audience, channel: str) -> str | None:
        server = self._server
        if channel in self._taken:
            return "It is another audience's."
        readers = self._members if to is None else {to: self._members[to]}
        needed = int(READ if to is None else TALK)
        for player, id in readers.items():
            if id in server.members and needed & ~server.rights(server.members[id], channel):
                return f"{player} cannot {'read' if to is None else 'write in'} it."
        others = {player: id for player, id in self._members.items() if player != to}
        return server.obstacle(channel, POST) or (server.exposure(channel, others) if to else None)

    def _category(self) -> str:
        channels = self._server.channels
        for id, channel in channels.items():
            has_room = sum(each.get("parent_id") == id for each in channels.values()) < _MOST_IN_A_CATEGORY
            if (channel["type"], channel["name"]) == (CATEGORY, _CATEGORY) and has_room:
                return id
        return self._create(name=_CATEGORY, type=CATEGORY)

    def _create(self, **fields: object) -> str:
        channel = self._server.api.change("POST", f"/guilds/{self._server.id}/channels", fields)
        self._server.channels[channel["id"]] = channel
        return str(channel["id"])


def _overwrite(id: str, type: int, allow: int = 0, deny: int = 0) -> Json:
    return {"id": id, "type": type, "allow": int(allow), "deny": int(deny)}
