"""A server's members, roles and channels, who may do what in them, and what people do there."""

import re
from enum import IntFlag
from functools import reduce
from operator import or_
from urllib.parse import parse_qs, urlsplit

TEXT, CATEGORY, FORUM = 0, 4, 15
LONGEST_WITH_NITRO = 4000


class Permission(IntFlag):
    ADMINISTRATOR = 1 << 3
    MANAGE_CHANNELS = 1 << 4
    VIEW_CHANNEL = 1 << 10
    SEND_MESSAGES = 1 << 11
    ATTACH_FILES = 1 << 15
    READ_MESSAGE_HISTORY = 1 << 16
    MANAGE_ROLES = 1 << 28


_ALL = (1 << 53) - 1
_TALK = Permission.VIEW_CHANNEL | Permission.SEND_MESSAGES | Permission.ATTACH_FILES | Permission.READ_MESSAGE_HISTORY


class Role:
    def __init__(self, id, name, permissions):
        self.id, self.name, self.permissions = id, name, int(permissions)


class User:
    def __init__(self, id, name, *, username=None, is_bot=False):
        self.id, self.name, self.is_bot = id, name, is_bot
        self.username = username or re.sub(r"[^a-z0-9_.]", "_", name.lower())


class Member:
    def __init__(self, guild, user, roles=(), nick=None):
        self.guild, self.user, self.id, self.roles, self.nick = guild, user, user.id, list(roles), nick

    @property
    def name(self):
        return self.nick or self.user.name

    @property
    def permissions(self):
        """Those that they have across the server."""
        given = reduce(or_, (role.permissions for role in self.roles), self.guild.everyone.permissions)
        return _ALL if self is self.guild.owner or given & Permission.ADMINISTRATOR else given

    def can(self, permission, channel):
        return channel.permissions(self) & permission == permission

    def say(self, channel, text, *, at=None, files=(), **fields):
        """Write a message. `files` are the names of its attachments, and `fields` any others that Discord gives it."""
        assert self.can(Permission.VIEW_CHANNEL | Permission.SEND_MESSAGES, channel), f"{self.name} cannot write there"
        assert len(text) <= LONGEST_WITH_NITRO
        attachments = [{"filename": name} for name in files]
        return channel.add(self.user, {"content": text, "attachments": attachments, **fields}, [b"."] * len(files), at)

    def click(self, message, label="Yes"):
        """Press a button. The click gets an `answer` if the bot is connected and gives one."""
        channel = self.guild.channels[message["channel_id"]]
        assert self.can(Permission.VIEW_CHANNEL, channel), f"{self.name} cannot see that message"
        (button,) = (each for row in message["components"] for each in row["components"] if each["label"] == label)
        return self.guild.discord.click(self, channel, message, button["custom_id"])


class Channel:
    """Its `messages` are dictionaries, oldest first. Each also holds its `files`, and the ids that it `pinged`."""

    def __init__(self, guild, name, type=TEXT, parent=None, topic=None):
        self.guild, self._discord, self.id = guild, guild.discord, guild.discord.new_id()
        self.name, self.type, self.parent, self.topic = name, type, parent, topic
        self.overwrites = dict(parent.overwrites) if parent else {}
        self.messages, self.faults, self.last_message_id = [], [], None
        self.url = self.webhook()

    @property
    def texts(self):
        return [message["content"] for message in self.messages]

    @property
    def text(self):
        return "\n".join(self.texts)

    @property
    def readers(self):
        """The names of the people who can see it."""
        members = self.guild.members.values()
        return {each.name for each in members if each.can(Permission.VIEW_CHANNEL, self) and not each.user.is_bot}

    def permissions(self, member):
        """Worked out in the order that Discord's documentation gives."""
        if (permissions := member.permissions) == _ALL:
            return _ALL
        for holders in ([self.guild.everyone], member.roles, [member]):
            found = [self.overwrites[each.id] for each in holders if each.id in self.overwrites]
            allowed, denied = (reduce(or_, (each[side] for each in found), 0) for side in ("allow", "deny"))
            permissions = permissions & ~denied | allowed
        return permissions if permissions & Permission.VIEW_CHANNEL else 0

    def overwrite(self, holder, allow=0, deny=0):
        """Set what a role or a member may do here."""
        self.overwrites[holder.id] = {"type": int(isinstance(holder, Member)), "allow": int(allow), "deny": int(deny)}

    def webhook(self):
        id = self._discord.new_id()
        path = f"/webhooks/{id}/s3cret-T0KEN_{id}"
        self._discord.webhooks[path] = self
        return f"{self._discord.origin}/api{path}"

    def fail(self, *faults):
        """What becomes of the next posts here. None is nothing amiss."""
        self.faults += faults

    def delete(self):
        del self.guild.channels[self.id]

    def add(self, author, fields, files=(), at=None):
        with self._discord.lock:
            at = at or self._discord.clock()
            message = {"type": 0, "attachments": [], "components": [], "pinged": []} | fields
            message |= {"id": self._discord.new_id(at), "channel_id": self.id, "author": author, "files": list(files)}
            message |= {"content": fields.get("content", "").strip(), "timestamp": at, "edited_timestamp": None}
            self.messages.append(message)
            self.messages.sort(key=lambda each: int(each["id"]))
            self.last_message_id = self.messages[-1]["id"]
            self._discord.announce("MESSAGE_CREATE", self, message)
            return message

    def edit(self, message, text, *, at=None):
        with self._discord.lock:
            message |= {"content": text.strip(), "edited_timestamp": at or self._discord.clock()}
            self._discord.announce("MESSAGE_UPDATE", self, message)

    def remove(self, message):
        with self._discord.lock:
            self.messages.remove(message)
            self._discord.announce("MESSAGE_DELETE", self, message)


class Guild:
    """It starts as a new server does, with its owner and one channel that everyone can use."""

    def __init__(self, discord, name):
        self.discord, self.id, self.name = discord, discord.new_id(), name
        self.everyone = Role(self.id, "@everyone", _TALK)
        self.roles, self.members, self.channels = {self.id: self.everyone}, {}, {}
        self.owner = self.join("Host")
        self.add_channel("general")

    @property
    def bot(self):
        """The bot as a member, or None."""
        return self.members.get(self.discord.bot.id)

    def join(self, name, *, username=None, nick=None, roles=()):
        user = User(self.discord.new_id(), name, username=username)
        self.members[user.id] = Member(self, user, roles, nick)
        return self.members[user.id]

    def invite(self, link=None):
        """Add the bot, with the permissions that an invite link asks for, or else those to run channels."""
        bot, permissions = self.discord.bot, _TALK | Permission.MANAGE_CHANNELS | Permission.MANAGE_ROLES
        if link:
            query = parse_qs(urlsplit(link).query)
            assert query["client_id"] == [bot.id] and "bot" in query["scope"][0].split()
            permissions = query["permissions"][0]
        self.members[bot.id] = Member(self, bot, [self.add_role(bot.name, permissions)])

    def kick(self, member):
        del self.members[member.id]

    def add_role(self, name, permissions=0):
        role = Role(self.discord.new_id(), name, permissions)
        self.roles[role.id] = role
        return role

    def add_channel(self, name, type=TEXT, parent=None, topic=None):
        channel = Channel(self, name if type == CATEGORY else "-".join(name.lower().split()), type, parent, topic)
        self.channels[channel.id] = channel
        return channel

    def member(self, name):
        (found,) = (each for each in self.members.values() if each.name == name)
        return found

    def channel(self, name):
        (found,) = (each for each in self.channels.values() if each.name == name and each.type != CATEGORY)
        return found

    def private_channel(self, member):
        """The newest channel that lets this member in by name."""
        return [each for each in self.channels.values() if member.id in each.overwrites and each.type == TEXT][-1]
