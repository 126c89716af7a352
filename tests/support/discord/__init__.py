"""A stand-in for Discord on loopback: its webhooks, its REST API and its gateway.

Import the `discord` fixture into a conftest. While it is in use the user's config is a folder of the test's own, waits
take no time, hostkit is pointed at the stand-in, and looking up any other computer fails the test.

    channel = discord.channel()         # it has a webhook, at channel.url
    channel.fail(None, REPLY_LOST)      # the first post goes well, and the second loses its reply
    assert channel.texts == [...]

    ann = discord.guild.join("Ann")     # the bot is in this server, and its token is discord.token
    ann.say(discord.guild.channel("ann"), "bid 3 on A")
    discord.fail(FORBIDDEN, on="GET /channels")

To try the installed command against it, run `python -m tests.support.discord Ann Bo Cy`.
"""

import pickle
import socket
from functools import cache

import pytest

from hostkit.render.images.messages import _draw
from tests.support.discord.fake import FakeDiscord
from tests.support.discord.faults import (
    ARRIVES_LATE,
    AUTOMOD,
    DROPPED,
    FORBIDDEN,
    LOCKED_THREAD,
    REPLY_LOST,
    SERVER_ERROR,
    delayed,
    too_fast,
)
from tests.support.discord.guild import Permission

__all__ = [
    "ARRIVES_LATE",
    "AUTOMOD",
    "DROPPED",
    "FORBIDDEN",
    "LOCKED_THREAD",
    "REPLY_LOST",
    "SERVER_ERROR",
    "FakeDiscord",
    "Permission",
    "delayed",
    "discord",
    "too_fast",
]


@cache
def _drawn(pickled_subject):
    """Many tests post the same results, and drawing them for each would take longer than the rest of the test."""
    return tuple(_draw(*pickle.loads(pickled_subject)))


@pytest.fixture
def discord(monkeypatch, tmp_path_factory):
    from hostkit.delivery.discord import client, config

    fake, home, look_up = FakeDiscord(), tmp_path_factory.mktemp("config"), socket.getaddrinfo

    def look_up_loopback(host, *arguments, **options):
        if host not in ("127.0.0.1", "localhost", "::1"):
            fake.bugs.append(f"A client was pointed at {host}.")
            raise socket.gaierror(f"{host} is not loopback")
        return look_up(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", look_up_loopback)
    monkeypatch.setattr(config, "user_config_path", lambda name, appauthor: home / name)
    monkeypatch.setattr(client, "sleep", fake.sleep)
    monkeypatch.setattr("hostkit.render.images.messages._draw", lambda *subject: _drawn(pickle.dumps(subject)))
    monkeypatch.setenv("HOSTKIT_DISCORD_API", fake.origin)
    monkeypatch.delenv("HOSTKIT_DISCORD_TOKEN", raising=False)
    yield fake
    fake.close()
    assert not fake.bugs, "a request was not one that Discord takes"
