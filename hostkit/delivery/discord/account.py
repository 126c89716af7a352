"""The bot's token, and where it is sent. Whoever has the token is the bot, so no error and no `repr` shows it."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from hostkit.delivery.discord import config
from hostkit.errors import BookError, UsageError
from hostkit.steps import Advice, advise
from hostkit.storage.private import read_private, save_private

TOKEN_VARIABLE, API_VARIABLE = "HOSTKIT_DISCORD_TOKEN", "HOSTKIT_DISCORD_API"
_DISCORD = "https://discord.com"
_STAND_IN = re.compile(r"(http://(?:127\.0\.0\.1|localhost|\[::1\]):[0-9]{1,5})(?:/api(?:/v10)?)?/?", re.IGNORECASE)


@dataclass(frozen=True)
class Account:
    origin: str
    token: str = field(repr=False)

    @classmethod
    def read(cls, text: str) -> "Account":
        """The account of a pasted token."""
        where, token = origin(), text.strip().strip("\"'").removeprefix("Bot ")
        if not re.fullmatch(r"[\w.=-]+", token, re.ASCII):
            raise UsageError("That is not a bot's token. On the application's Bot page, click Reset Token, then Copy.")
        return cls(where, token)

    @classmethod
    def load(cls) -> "Account":
        """The account of the environment's token, or else of the saved one."""
        origin()
        if not (token := saved_token()):
            raise BookError(sign_in_again("This computer has no token for a Discord bot."))
        return cls.read(token)

    @property
    def api(self) -> str:
        return f"{self.origin}/api/v10"

    @property
    def is_loopback(self) -> bool:
        return self.origin != _DISCORD

    def may_reach(self, url: str) -> bool:
        """Whether an address that the server has given may be used. A stand-in may name only this computer."""
        return not self.is_loopback or urlsplit(url).hostname in ("127.0.0.1", "localhost", "::1")

    def save(self) -> None:
        with config.writing():
            save_private(token_file(), self.token)


def origin() -> str:
    """Discord, or the stand-in that the environment names."""
    if not (named := os.environ.get(API_VARIABLE, "").strip()):
        return _DISCORD
    if not (found := _STAND_IN.fullmatch(named)):
        raise UsageError(
            f"{API_VARIABLE} is for tests, and takes only a loopback address such as http://127.0.0.1:8000. Unset it."
        )
    return found[1]


def token_file() -> Path:
    return config.folder() / "token"


def saved_token() -> str:
    try:
        return os.environ.get(TOKEN_VARIABLE) or read_private(token_file()).decode(errors="replace")
    except OSError:
        return ""


def sign_in_again(why: str) -> Advice:
    if os.environ.get(TOKEN_VARIABLE):
        return Advice(f"{why} Put a new one in {TOKEN_VARIABLE}, or unset that.")
    return advise(f"{why} Sign the bot in.", "discord_sign_in")
