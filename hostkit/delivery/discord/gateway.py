"""Staying connected to Discord, to hear at once that a channel has changed. Only this module imports discord.py."""

import asyncio
import logging
import ssl
from collections.abc import Collection
from contextlib import suppress
from threading import Event, Thread
from typing import Any

import aiohttp
import certifi
import discord
import yarl
from discord.gateway import DiscordWebSocket

from hostkit.delivery.discord.account import Account
from hostkit.delivery.discord.buttons import note_click

_PAUSES = (2, 5, 15, 60, 120)
"""Seconds before each new connection. The last keeps a day's worth under Discord's limit of 1,000."""
_STEADY_SECONDS = 600

# The library prints nothing, and Python would print these warnings for want of a handler.
logging.getLogger("discord").addHandler(logging.NullHandler())


class Gateway:
    """A connection in a thread of its own, which sets `news` whenever one of `channels` may have changed."""

    def __init__(self, account: Account) -> None:
        self.account, self.news = account, Event()
        self.channels: Collection[str] = ()
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._stay_connected())
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join(5)

    def _run(self) -> None:
        with suppress(asyncio.CancelledError), asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.get_loop().run_until_complete(self._task)

    async def _stay_connected(self) -> None:
        """Make a new client after each failure, since discord.py's own retries can be 17 minutes apart."""
        failures = 0
        while True:
            began = self._loop.time()
            # Whatever went wrong, the channels are still read at each interval, and that reports any lasting trouble.
            with suppress(Exception):
                async with _Listener(self) as listener:
                    await listener.listen()
            if self._loop.time() - began > _STEADY_SECONDS:
                failures = 0
            await asyncio.sleep(_PAUSES[min(failures, len(_PAUSES) - 1)])
            failures += 1


class _Listener(discord.Client):
    def __init__(self, gateway: Gateway) -> None:
        self._gateway, self._account = gateway, gateway.account
        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(self._check_address)
        trace.on_request_redirect.append(self._refuse_redirect)
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            http_trace=trace,
            # Some Pythons for macOS come with no certificates.
            connector=aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=certifi.where())),
        )

    async def listen(self) -> None:
        discord.http.Route.BASE = self._account.api
        await self.login(self._account.token)
        address = await self.http.request(discord.http.Route("GET", "/gateway/bot"))
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(address["url"])
        await self.connect(reconnect=False)

    async def on_connect(self) -> None:
        self._gateway.news.set()

    async def on_resumed(self) -> None:
        self._gateway.news.set()

    async def on_message(self, message: discord.Message) -> None:
        if not message.author.bot:
            self._hint(message.channel.id)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        self._hint(event.channel_id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._hint(event.channel_id)

    async def on_interaction(self, click: discord.Interaction) -> None:
        if str(click.channel_id) in self._gateway.channels:
            button = str(dict(click.data or {}).get("custom_id"))
            note_click(str(click.channel_id), click.id, click.user.id, button)
            self._gateway.news.set()
            # Discord wants an answer within three seconds. The real one follows as a message.
            await click.response.defer()

    def _hint(self, channel: int) -> None:
        if str(channel) in self._gateway.channels:
            self._gateway.news.set()

    async def _check_address(self, session: Any, context: Any, request: aiohttp.TraceRequestStartParams) -> None:
        if not self._account.may_reach(str(request.url)):
            raise aiohttp.InvalidURL(request.url)

    async def _refuse_redirect(self, session: Any, context: Any, request: aiohttp.TraceRequestRedirectParams) -> None:
        raise aiohttp.InvalidURL(request.url)
