"""The stand-in's objects as Discord's JSON."""

MEMBERS_FLAGS, CONTENT_FLAGS = 0b11 << 14, 0b11 << 18
"""An application has each privileged intent if it has either of its two flags."""
_JOINED = "2024-01-01T00:00:00+00:00"
_PRIVATE = ("files", "pinged", "thread", "allowed_mentions", "enforce_nonce", "nonce")


def user(user):
    names = {"username": user.username, "global_name": None if user.is_bot else user.name, "discriminator": "0"}
    return {"id": user.id, "avatar": None, "public_flags": 0, **names} | ({"bot": True} if user.is_bot else {})


def application(discord):
    return {
        "id": discord.bot.id,
        "name": discord.bot.name,
        "description": "",
        "icon": None,
        "bot": user(discord.bot),
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(discord.guild.owner.user),
        "verify_key": "0" * 64,
        "flags": discord.flags,
    }


def member(member):
    roles = [role.id for role in member.roles]
    quiet = {"deaf": False, "mute": False, "flags": 0}
    return {"user": user(member.user), "nick": member.nick, "roles": roles, "joined_at": _JOINED, **quiet}


def role(role):
    look = {"color": 0, "colors": {"primary_color": 0}, "hoist": False, "mentionable": False, "position": 0}
    return {"id": role.id, "name": role.name, "permissions": str(role.permissions), "managed": False, **look}


def guild(guild):
    roles = [role(each) for each in guild.roles.values()]
    return {"id": guild.id, "name": guild.name, "icon": None, "owner_id": guild.owner.id, "roles": roles}


def whole_guild(it):
    channels = [channel(each) for each in it.channels.values()]
    return guild(it) | {"channels": channels, "members": [member(it.bot)], "member_count": len(it.members)}


def channel(channel):
    return {
        "id": channel.id,
        "guild_id": channel.guild.id,
        "type": channel.type,
        "name": channel.name,
        "topic": channel.topic,
        "position": 0,
        "parent_id": channel.parent and channel.parent.id,
        "last_message_id": channel.last_message_id,
        "permission_overwrites": [
            {"id": id, "type": each["type"], "allow": str(each["allow"]), "deny": str(each["deny"])}
            for id, each in channel.overwrites.items()
        ],
    }


def message(message, bot, has_intent):
    """Without the content intent, a bot sees the words only of its own messages and those that mention it."""
    shown = {"embeds": [], "mentions": [], "mention_roles": [], "mention_everyone": False, "pinned": False}
    shown |= {name: value for name, value in message.items() if name not in _PRIVATE}
    shown |= {"author": user(message["author"]), "tts": False}
    shown |= {name: message[name] and message[name].isoformat() for name in ("timestamp", "edited_timestamp")}
    # Nothing listens on port 9, so a client that fetched a player's file would fail.
    links = dict.fromkeys(("url", "proxy_url"), "http://127.0.0.1:9/attachment")
    files = zip(message["attachments"], message["files"], strict=True)
    shown["attachments"] = [each | links | {"id": message["id"], "size": len(data)} for each, data in files]
    if has_intent or message["author"] is bot or f"<@{bot.id}>" in message["content"]:
        return shown
    return shown | {"content": "", "attachments": [], "embeds": [], "components": []}


def interaction(click, bot):
    permissions = str(click.channel.permissions(click.member))
    return {
        "id": click.id,
        "application_id": bot.id,
        "type": 3,
        "token": click.token,
        "version": 1,
        "guild_id": click.channel.guild.id,
        "channel_id": click.channel.id,
        "channel": channel(click.channel),
        "member": member(click.member) | {"permissions": permissions},
        "message": message(click.message, bot, True),
        "data": {"custom_id": click.button, "component_type": 2},
        "attachment_size_limit": 10 * 2**20,
    }
