"""A Discord server as it is now, and who may do what in its channels."""

from collections.abc import Iterator, Mapping
from enum import IntFlag
from functools import cached_property

from hostkit.delivery.discord.api import Api, Json
from hostkit.delivery.discord.client import MessageRefused, NotSent
from hostkit.kit import Player, listing
from hostkit.steps import advise

TEXT, CATEGORY, NEWS = 0, 4, 5
"""Types of channel."""
ROLE, MEMBER = 0, 1
"""Types of permission overwrite."""
_MEMBERS_PAGE = 1000


class Right(IntFlag):
    """Permissions, by the names that Discord shows."""

    ADMINISTRATOR = 1 << 3
    MANAGE_CHANNELS = 1 << 4
    VIEW_CHANNEL = 1 << 10
    SEND_MESSAGES = 1 << 11
    ATTACH_FILES = 1 << 15
    READ_MESSAGE_HISTORY = 1 << 16
    MANAGE_ROLES = 1 << 28


READ = Right.VIEW_CHANNEL | Right.READ_MESSAGE_HISTORY
TALK = READ | Right.SEND_MESSAGES
POST = TALK | Right.ATTACH_FILES
INVITED = POST | Right.MANAGE_CHANNELS | Right.MANAGE_ROLES


class Server:
    """Each part is fetched when it is first needed, and then kept."""

    def __init__(self, api: Api, id: str) -> None:
        self.api, self.id = api, id

    @cached_property
    def details(self) -> Json:
        return dict(self.api.get(f"/guilds/{self.id}"))

    @cached_property
    def channels(self) -> dict[str, Json]:
        return {channel["id"]: channel for channel in self.api.get(f"/guilds/{self.id}/channels")}

    @cached_property
    def bot(self) -> Json:
        """The bot, as a member."""
        return dict(self.api.get(f"/guilds/{self.id}/members/{self.api.get('/users/@me')['id']}"))

    @cached_property
    def members(self) -> dict[str, Json]:
        members: dict[str, Json] = {}
        while True:
            last = max(map(int, members), default=0)
            try:
                page = self.api.get(f"/guilds/{self.id}/members", limit=_MEMBERS_PAGE, after=last)
            except MessageRefused:
                text = "Discord does not show the bot who is in the server. To turn that on, sign the bot in again."
                raise NotSent(advise(text, "discord_sign_in")) from None
            members |= {member["user"]["id"]: member for member in page}
            if len(page) < _MEMBERS_PAGE:
                return members

    def last_message(self, channel: str) -> str:
        """The id of the newest message that a channel had when the channels were fetched."""
        return str(self.channels.get(channel, {}).get("last_message_id") or 0)

    def obstacle(self, channel: str, needed: Right) -> str | None:
        """Why the bot cannot do this in a channel, if it cannot."""
        if channel not in self.channels:
            text = "It has been deleted, or is hidden from the bot. If it is gone, connect again to make a new one."
            return advise(text, "connect_discord")
        if lacking := int(needed) & ~self.rights(self.bot, channel):
            names = listing(str(right.name).replace("_", " ").title() for right in Right if right & lacking)
            return f"The bot lacks {names} there. Allow that under Edit Channel > Permissions."
        return None

    def exposure(self, channel: str, others: Mapping[Player, str]) -> str | None:
        """Who else can read a player's channel, if anyone can. `others` are the other players' member ids.

        Nothing keeps out an owner or an Administrator, so they are left to `warnings`.
        """
        readers = [
            player
            for player, id in others.items()
            if (member := self.members.get(id)) and not self._sees_everything(member)
            if self.rights(member, channel) & Right.VIEW_CHANNEL
        ]
        if self.is_open_to_all(channel):
            return "Everyone in the server can read it."
        return f"{listing(readers)} can read it too." if readers else None

    def is_open_to_all(self, channel: str) -> bool:
        return bool(self.rights({"user": {"id": ""}, "roles": []}, channel) & Right.VIEW_CHANNEL)

    def warnings(self, players: Mapping[Player, str]) -> Iterator[str]:
        """One for each player who can read every channel, or none."""
        for player, id in players.items():
            if id not in self.members:
                yield f"{player} is no longer in the server, and sees nothing that is posted."
            elif self._sees_everything(self.members[id]):
                what = "owns the server" if id == self.details["owner_id"] else "is an Administrator"
                yield f"{player} {what}, and so can read every player's channel."

    def rights(self, member: Json, channel: str) -> int:
        """A member's permissions in a channel. Overwrites apply in turn: for everyone, their roles, and themselves."""
        if self._sees_everything(member):
            return int(INVITED)
        rights, overwrites = self._base_rights(member), self.channels[channel].get("permission_overwrites", ())
        for ids in ([self.id], member["roles"], [member["user"]["id"]]):
            applying = [each for each in overwrites if each["id"] in ids]
            for each in applying:
                rights &= ~int(each["deny"])
            for each in applying:
                rights |= int(each["allow"])
        return rights

    def _base_rights(self, member: Json) -> int:
        rights = 0
        for role in self.details["roles"]:
            if role["id"] == self.id or role["id"] in member["roles"]:
                rights |= int(role["permissions"])
        return rights

    def _sees_everything(self, member: Json) -> bool:
        return member["user"]["id"] == self.details["owner_id"] or bool(self._base_rights(member) & Right.ADMINISTRATOR)
