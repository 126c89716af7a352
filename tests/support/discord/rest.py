"""The routes of the REST API. Each takes the stand-in, the request and the ids in its path, and returns a body."""

import re
from datetime import timedelta

from tests.support.discord import payloads
from tests.support.discord.faults import Refusal
from tests.support.discord.guild import CATEGORY, FORUM, Permission, User

LONGEST_MESSAGE, MOST_FILES, LARGEST_FILE = 2000, 10, 10 * 2**20
MOST_IN_CATEGORY, MOST_CHANNELS = 50, 500
NONCE_LIFE, TIME_TO_ANSWER = timedelta(minutes=2), timedelta(seconds=3)
_OWN_FLAGS = 1 << 13 | 1 << 15 | 1 << 19
"""The intents that an application in fewer than 100 servers can give itself."""

_ROUTES = []


def route(method, template):
    """`template` is the path as Discord's OpenAPI description spells it."""

    def register(serve):
        _ROUTES.append((method, re.compile(re.sub(r"\{\w+}", "([^/]+)", template)), template, serve))
        return serve

    return register


def find(request):
    """The template of a request's route, the function that serves it, and the ids in its path."""
    for method, pattern, template, serve in _ROUTES:
        if method == request.method and (found := pattern.fullmatch(request.path)):
            return template, serve, found.groups()
    raise NotImplementedError(f"The stand-in has no {request.method} {request.path}.")


@route("GET", "/users/@me")
def get_bot(discord, request):
    return payloads.user(discord.bot)


@route("GET", "/applications/@me")
@route("GET", "/oauth2/applications/@me")
def get_application(discord, request):
    return payloads.application(discord)


@route("PATCH", "/applications/@me")
def edit_application(discord, request):
    discord.flags = discord.flags & ~_OWN_FLAGS | request.body.get("flags", discord.flags) & _OWN_FLAGS
    return payloads.application(discord)


@route("GET", "/gateway/bot")
def get_gateway(discord, request):
    limit = {"total": 1000, "remaining": 1000 - discord.gateway.identifies, "reset_after": 0, "max_concurrency": 1}
    return {"url": discord.gateway.url, "shards": 1, "session_start_limit": limit}


@route("GET", "/users/@me/guilds")
def list_guilds(discord, request):
    return [
        {"id": guild.id, "name": guild.name, "owner": False, "permissions": str(guild.bot.permissions)}
        for guild in discord.guilds.values()
        if guild.bot
    ]


@route("GET", "/guilds/{guild_id}")
def get_guild(discord, request, guild_id):
    return payloads.guild(_guild(discord, guild_id))


@route("GET", "/guilds/{guild_id}/members")
def list_members(discord, request, guild_id):
    members, after = _guild(discord, guild_id).members, int(request.query.get("after", 0))
    if not discord.flags & payloads.MEMBERS_FLAGS:
        raise Refusal(403, 50001, "Missing Access")
    ids = sorted((id for id in members if int(id) > after), key=int)
    return [payloads.member(members[id]) for id in ids[: int(request.query.get("limit", 1))]]


@route("GET", "/guilds/{guild_id}/members/{user_id}")
def get_member(discord, request, guild_id, user_id):
    if not (member := _guild(discord, guild_id).members.get(user_id)):
        raise Refusal(404, 10007, "Unknown Member")
    return payloads.member(member)


@route("GET", "/guilds/{guild_id}/channels")
def list_channels(discord, request, guild_id):
    return [payloads.channel(each) for each in _guild(discord, guild_id).channels.values()]


@route("POST", "/guilds/{guild_id}/channels")
def create_channel(discord, request, guild_id):
    guild, body = _guild(discord, guild_id), request.body
    _require(guild.bot.permissions, Permission.MANAGE_CHANNELS)
    if len(guild.channels) >= MOST_CHANNELS:
        raise Refusal(400, 30013, f"Maximum number of server channels reached ({MOST_CHANNELS})")
    parent, overwrites = _category(guild, body.get("parent_id")), _overwrites(guild, body.get("permission_overwrites"))
    channel = guild.add_channel(body["name"], body.get("type") or 0, parent, body.get("topic"))
    channel.overwrites = overwrites or channel.overwrites
    return payloads.channel(channel)


@route("GET", "/channels/{channel_id}")
def get_channel(discord, request, channel_id):
    return payloads.channel(_channel(discord, channel_id))


@route("PATCH", "/channels/{channel_id}")
def edit_channel(discord, request, channel_id):
    channel, body = _channel(discord, channel_id, Permission.MANAGE_CHANNELS), request.body
    if "permission_overwrites" in body:
        _channel(discord, channel_id, Permission.MANAGE_ROLES)
        channel.overwrites = _overwrites(channel.guild, body["permission_overwrites"])
    if "parent_id" in body:
        channel.parent = _category(channel.guild, body["parent_id"])
    channel.name, channel.topic = body.get("name", channel.name), body.get("topic", channel.topic)
    return payloads.channel(channel)


@route("PUT", "/channels/{channel_id}/permissions/{overwrite_id}")
def set_overwrite(discord, request, channel_id, overwrite_id):
    channel = _channel(discord, channel_id, Permission.MANAGE_ROLES)
    channel.overwrites |= _overwrites(channel.guild, [request.body | {"id": overwrite_id}])


@route("DELETE", "/channels/{channel_id}/permissions/{overwrite_id}")
def delete_overwrite(discord, request, channel_id, overwrite_id):
    _channel(discord, channel_id, Permission.MANAGE_ROLES).overwrites.pop(overwrite_id, None)


@route("GET", "/channels/{channel_id}/messages")
def list_messages(discord, request, channel_id):
    """A page comes newest first, whichever way it was asked for."""
    channel, query = _channel(discord, channel_id), request.query
    assert query.keys() & {"after", "before", "around"} in ({"after"}, {"before"}, set())
    if not channel.guild.bot.can(Permission.READ_MESSAGE_HISTORY, channel):
        return []
    after, before, limit = int(query.get("after", 0)), int(query.get("before", 1 << 64)), int(query.get("limit", 50))
    found = [each for each in channel.messages if after < int(each["id"]) < before]
    return [_shown(discord, each) for each in reversed(found[:limit] if "after" in query else found[-limit:])]


@route("POST", "/channels/{channel_id}/messages")
def create_message(discord, request, channel_id):
    needed = Permission.SEND_MESSAGES | (Permission.ATTACH_FILES if request.files else 0)
    channel, body = _channel(discord, channel_id, needed), request.body
    if channel.type in (CATEGORY, FORUM):
        raise Refusal(400, 50008, "Cannot send messages in a non-text channel")
    earlier = discord.nonces.get(body.get("nonce")) if body.get("enforce_nonce") else None
    if earlier and discord.clock() - earlier["timestamp"] < NONCE_LIFE:
        return _shown(discord, earlier)
    message = _post(channel, discord.bot, request)
    if "nonce" in body:
        discord.nonces[body["nonce"]] = message
    return _shown(discord, message)


@route("POST", "/webhooks/{webhook_id}/{webhook_token}")
def execute_webhook(discord, request, webhook_id, webhook_token):
    assert request.query["wait"] == "true" and request.body["allowed_mentions"] == {"parse": []}
    if not (channel := discord.destination(request.path)):
        raise Refusal(404, 10015, f"Unknown Webhook {request.path}")
    thread = request.query.get("thread_id")
    if channel.type == FORUM and not thread:
        raise Refusal(400, 220001, "A forum needs a thread.")
    message = _post(channel, User(webhook_id, "Webhook", is_bot=True), request, thread=thread, webhook_id=webhook_id)
    return payloads.message(message, discord.bot, True) | {"channel_id": thread or channel.id}


@route("POST", "/interactions/{interaction_id}/{interaction_token}/callback")
def answer_click(discord, request, interaction_id, interaction_token):
    click = discord.clicks.get(interaction_id)
    if not click or click.token != interaction_token or discord.clock() - click.time > TIME_TO_ANSWER:
        raise Refusal(404, 10062, "Unknown interaction")
    if click.answer:
        raise Refusal(400, 40060, "Interaction has already been acknowledged.")
    click.answer = request.body
    return {"interaction": {"id": click.id, "type": 3}} if "with_response" in request.query else None


def _post(channel, author, request, **more):
    body, files = request.body, request.files
    content, mentions = body.get("content", ""), body["allowed_mentions"]
    assert mentions["parse"] == [], "a player's words could ping everyone"
    assert [f"files[{each['id']}]" for each in body.get("attachments", ())] == list(files)
    if not content.strip() and not files:
        raise Refusal(400, 50006, "Cannot send an empty message")
    if len(content.encode("utf-16-le")) // 2 > LONGEST_MESSAGE or len(files) > MOST_FILES:
        raise Refusal(400, 50035, "Invalid Form Body")
    if any(len(data) > LARGEST_FILE for data in files.values()):
        raise Refusal(413, 40005, "Request entity too large")
    pinged = [id for id in mentions.get("users", ()) if f"<@{id}>" in content]
    return channel.add(author, body | more | {"pinged": pinged}, files.values())


def _shown(discord, message):
    return payloads.message(message, discord.bot, discord.flags & payloads.CONTENT_FLAGS)


def _guild(discord, id):
    if not (guild := discord.guilds.get(id)) or not guild.bot:
        raise Refusal(404, 10004, "Unknown Guild")
    return guild


def _channel(discord, id, needed=0):
    if not (channel := discord.channels.get(id)):
        raise Refusal(404, 10003, "Unknown Channel")
    if not channel.guild.bot or not channel.guild.bot.can(Permission.VIEW_CHANNEL, channel):
        raise Refusal(403, 50001, "Missing Access")
    _require(channel.permissions(channel.guild.bot), needed)
    return channel


def _category(guild, id):
    """A category that has room for another channel."""
    if id is None:
        return None
    category = guild.channels.get(id)
    held = sum(each.parent is category for each in guild.channels.values())
    if not category or category.type != CATEGORY or held >= MOST_IN_CATEGORY:
        raise Refusal(400, 50035, "Invalid Form Body")
    return category


def _overwrites(guild, given):
    """A bot can allow or deny only what it has itself, and Manage Roles only as an Administrator."""
    overwrites = {}
    for each in given or ():
        allow, deny = int(each.get("allow") or 0), int(each.get("deny") or 0)
        _require(guild.bot.permissions, allow | deny)
        if (allow | deny) & Permission.MANAGE_ROLES:
            _require(guild.bot.permissions, Permission.ADMINISTRATOR)
        assert each["id"] not in (guild.roles if each["type"] else guild.members), "an overwrite has the wrong type"
        overwrites[each["id"]] = {"type": each["type"], "allow": allow, "deny": deny}
    return overwrites


def _require(held, needed):
    if held & needed != needed:
        raise Refusal(403, 50013, "Missing Permissions")
