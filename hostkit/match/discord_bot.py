"""The host's own Discord bot: how things stand, and the steps that guide a host through making one."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from hostkit.delivery.discord.account import Account, origin, saved_token
from hostkit.delivery.discord.api import Api, BadToken, Json, calling
from hostkit.delivery.discord.server import INVITED
from hostkit.errors import UsageError
from hostkit.match.signing_in import Instruction

_SET_UP = (
    Instruction(
        'Click "New Application", and give it the name that players will see:',
        ("https://discord.com/developers/applications",),
    ),
    Instruction(
        'On its Bot page, click "Reset Token", then "Copy". Whoever has the token is the bot, so show it to nobody.'
    ),
)
_INTENTS = ((1 << 14, 1 << 15), (1 << 18, 1 << 19))
"""The flags for Server Members and for Message Content: as Discord grants each, and as an application may set it."""
_SETTABLE = 1 << 13 | 1 << 15 | 1 << 19


@dataclass(frozen=True)
class DiscordBot:
    """The Discord bot of this computer. It never holds the token."""

    name: str | None = None
    """None if no bot is signed in."""
    invite: str | None = None
    """The link by which the host adds it to a server."""
    servers: Mapping[str, str] = field(default_factory=dict)
    """The name of each server that it is in, by id."""
    set_up: tuple[Instruction, ...] = _SET_UP
    """How to make a bot, and get its token."""


def status() -> DiscordBot:
    origin()
    if not saved_token():
        return DiscordBot()
    with calling() as api:
        try:
            return _describe(api, api.get("/applications/@me"))
        except BadToken:
            return DiscordBot()


def sign_in(token: str | None) -> DiscordBot:
    account = Account.load() if token is None else Account.read(token)
    with calling(account) as api:
        try:
            application = api.get("/applications/@me")
        except BadToken:
            if token is None:
                raise
            raise UsageError(
                'Discord does not accept that token. On the Bot page, click "Reset Token", then "Copy".'
            ) from None
        flags = int(application.get("flags") or 0)
        if lacking := sum(own for granted, own in _INTENTS if not flags & (granted | own)):
            api.change("PATCH", "/applications/@me", {"flags": flags & _SETTABLE | lacking})
        if token is not None:
            account.save()
        return _describe(api, application)


def servers_of(api: Api) -> dict[str, str]:
    return {each["id"]: each["name"] for each in api.get("/users/@me/guilds")}


def _describe(api: Api, application: Json) -> DiscordBot:
    invite = f"https://discord.com/oauth2/authorize?client_id={application['id']}&scope=bot&permissions={int(INVITED)}"
    return DiscordBot(application["name"], invite, servers_of(api))
