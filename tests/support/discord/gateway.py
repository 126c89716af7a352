"""The gateway: a websocket that tells the bot what happens, and replays what a session has missed."""

import asyncio
from contextlib import suppress
from threading import Thread

from aiohttp import WSMsgType, web

from tests.support.discord import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 7, 9, 10, 11
_UNKNOWN_ERROR, _BAD_TOKEN, _DISALLOWED_INTENTS = 4000, 4004, 4014
_MEMBERS, _MESSAGES, _CONTENT = 1 << 1, 1 << 9, 1 << 15


class _Session:
    def __init__(self, intents):
        self.intents, self.events, self.outbox = intents, [], None


class Gateway:
    """While it `is_silent`, the bot hears nothing, as when a sleeping computer's connection has died unnoticed."""

    def __init__(self, discord):
        self._discord, self._sessions, self._outboxes = discord, {}, set()
        self.identifies, self.resumes, self.is_silent = 0, 0, False
        application = web.Application()
        application.router.add_get("/", self._connect)
        self._loop, self._runner = asyncio.new_event_loop(), web.AppRunner(application, shutdown_timeout=0.1)
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._run(self._runner.setup())
        self._run(web.TCPSite(self._runner, "127.0.0.1", 0).start())
        self.url = f"ws://127.0.0.1:{self._runner.addresses[0][1]}"

    @property
    def is_connected(self):
        return any(session.outbox in self._outboxes for session in list(self._sessions.values()))

    def drop(self):
        """Close every connection. Its session can be resumed."""
        self._send_to_all(_UNKNOWN_ERROR)

    def ask_to_reconnect(self):
        self._send_to_all({"op": RECONNECT, "d": None})

    def invalidate(self):
        """End every session, so that what it has missed is never replayed."""
        with self._discord.lock:
            self._sessions.clear()
            self._send_to_all({"op": INVALID_SESSION, "d": False})

    def close(self):
        self.drop()
        self._run(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def tell_of_message(self, event, channel, message):
        for session in self._sessions.values():
            if session.intents & _MESSAGES:
                shown = payloads.message(message, self._discord.bot, session.intents & _CONTENT)
                data = {name: shown[name] for name in ("id", "channel_id")} if event == "MESSAGE_DELETE" else shown
                self._dispatch(session, event, data | {"guild_id": channel.guild.id})

    def tell_of_click(self, click):
        """A click is not kept for a bot that is away."""
        for session in self._sessions.values():
            if session.outbox in self._outboxes and not self.is_silent:
                self._dispatch(session, "INTERACTION_CREATE", payloads.interaction(click, self._discord.bot))

    def _dispatch(self, session, event, data):
        session.events.append({"op": DISPATCH, "t": event, "s": len(session.events) + 1, "d": data})
        if not self.is_silent:
            self._send(session.outbox, session.events[-1])

    def _send(self, outbox, frame):
        """Queue a frame, or a code with which to close."""
        if outbox in self._outboxes:
            self._loop.call_soon_threadsafe(outbox.put_nowait, frame)

    def _send_to_all(self, frame):
        for outbox in list(self._outboxes):
            self._send(outbox, frame)

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _connect(self, request):
        socket, outbox = web.WebSocketResponse(), asyncio.Queue()
        await socket.prepare(request)
        self._outboxes.add(outbox)
        writer = asyncio.create_task(self._write(socket, outbox))
        self._send(outbox, {"op": HELLO, "d": {"heartbeat_interval": 41250}})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    with self._discord.lock:
                        self._receive(outbox, frame.json())
        finally:
            self._outboxes.discard(outbox)
            outbox.put_nowait(_UNKNOWN_ERROR)
            await writer
        return socket

    async def _write(self, socket, outbox):
        with suppress(ConnectionError):
            while isinstance(frame := await outbox.get(), dict):
                await socket.send_json({"t": None, "s": None} | frame)
            await socket.close(code=frame)

    def _receive(self, outbox, frame):
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT and not self.is_silent:
            self._send(outbox, {"op": HEARTBEAT_ACK, "d": None})
        elif op in (IDENTIFY, RESUME) and data["token"] != self._discord.token:
            self._send(outbox, _BAD_TOKEN)
        elif op == IDENTIFY:
            self._identify(outbox, data["intents"])
        elif op == RESUME:
            self._resume(outbox, self._sessions.get(data["session_id"]), data["seq"])

    def _identify(self, outbox, intents):
        discord, privileged = self._discord, {_MEMBERS: payloads.MEMBERS_FLAGS, _CONTENT: payloads.CONTENT_FLAGS}
        self.identifies += 1
        if any(intents & intent and not discord.flags & flags for intent, flags in privileged.items()):
            self._send(outbox, _DISALLOWED_INTENTS)
            return
        id, guilds = discord.new_id(), [guild for guild in discord.guilds.values() if guild.bot]
        session = self._sessions[id] = _Session(intents)
        session.outbox = outbox
        ready = {"v": 10, "session_id": id, "resume_gateway_url": self.url, "user": payloads.user(discord.bot)}
        ready["application"] = {"id": discord.bot.id, "flags": discord.flags}
        self._dispatch(session, "READY", ready | {"guilds": [{"id": each.id, "unavailable": True} for each in guilds]})
        for guild in guilds:
            self._dispatch(session, "GUILD_CREATE", payloads.whole_guild(guild) | {"unavailable": False})

    def _resume(self, outbox, session, last_seen):
        if session is None:
            self._send(outbox, {"op": INVALID_SESSION, "d": False})
            return
        self.resumes += 1
        session.outbox = outbox
        for event in session.events[last_seen:]:
            self._send(outbox, event)
        self._dispatch(session, "RESUMED", {})
