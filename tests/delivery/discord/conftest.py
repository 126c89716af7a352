import pytest

from tests.support.discord import discord  # noqa: F401
from tests.support.discord_server import Server
from tests.support.google import google  # noqa: F401


@pytest.fixture
def server(discord, book):  # noqa: F811
    """Round 1 is ready to resolve, and the opening messages were sent by hand."""
    return Server(discord, book)


@pytest.fixture
def resolved(server):
    server.match.resolve()
    return server
