"""The stand-in as a whole: its servers, its clock, and the way that a request takes through it."""

import re
import time
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from itertools import count
from threading import RLock

from tests.support.discord import rest, spec
from tests.support.discord.faults import ARRIVES_LATE, DROPPED, REPLY_LOST, Refusal, too_fast
from tests.support.discord.guild import FORUM, TEXT, Channel, Guild, Member, Permission, User
from tests.support.discord.transport import Listener

BURST, WINDOW = 5, 2
"""A webhook, or the bot in one channel, may post so many times in so many seconds."""
_EPOCH = datetime(2015, 1, 1, tzinfo=UTC)


@dataclass
class Click:
    id: str
    token: str
    time: datetime
    member: Member
    channel: Channel
    message: dict
    button: str
    answer: dict | None = None


class FakeDiscord:
    """A new application, with its privileged intents off, whose bot has been invited to one `guild`.

    Replace `clock` to date messages otherwise, and `chaos` to choose a fault for any request. `now` counts the seconds
    that clients have slept, and each of `observers` is told of every message, edit and deletion.
    """

    def __init__(self, port=0):
        self.lock, self._serials = RLock(), count()
        self.clock, self.chaos, self.observers = lambda: datetime.now(UTC), lambda request: None, []
        self.now, self.requests, self.statuses, self.bugs = 0, [], [], []
        self.guilds, self.webhooks, self.nonces, self.clicks = {}, {}, {}, {}
        self._faults, self._late, self._windows = [], [], {}
        self.reply_to_handshake = b""
        self._listener = Listener(self, port)
        self.origin = f"http://127.0.0.1:{self._listener.server_port}"
        self.bot, self.token, self.flags = User(self.new_id(), "Dealer", is_bot=True), "s3cret.B0T.t0ken", 0
        self.guild = self.add_guild("The Genius")
        self.guild.invite()

    @cached_property
    def gateway(self):
        """It starts when it is first asked for, since aiohttp is slow to import."""
        from tests.support.discord.gateway import Gateway

        return Gateway(self)

    @property
    def channels(self):
        return {id: channel for guild in self.guilds.values() for id, channel in guild.channels.items()}

    def add_guild(self, name):
        guild = Guild(self, name)
        self.guilds[guild.id] = guild
        return guild

    def channel(self, *, is_forum=False):
        return self.guild.add_channel(f"channel-{len(self.guild.channels)}", FORUM if is_forum else TEXT)

    def new_id(self, at=None):
        """An id starts with its time in milliseconds."""
        return str(((at or self.clock()) - _EPOCH) // timedelta(milliseconds=1) << 22 | next(self._serials))

    def fail(self, *faults, on=""):
        """What becomes of the next requests whose method and path, as in `GET /users/@me`, match `on`."""
        self._faults += [(on, fault) for fault in faults]

    def sleep(self, seconds):
        self.now += seconds

    def wait_until(self, condition):
        """Wait for what another thread or process is doing. The limit only keeps a failure from hanging the tests."""
        limit = time.monotonic() + 90
        while not condition():
            assert time.monotonic() < limit and not self.bugs, "it never happened"
            time.sleep(0.01)

    def close(self):
        self._listener.close()
        if gateway := vars(self).pop("gateway", None):
            gateway.close()

    def announce(self, event, channel, message):
        for observer in self.observers:
            observer(event, channel, message)
        if "gateway" in vars(self) and channel.guild.bot and channel.guild.bot.can(Permission.VIEW_CHANNEL, channel):
            self.gateway.tell_of_message(event, channel, message)

    def click(self, member, channel, message, button):
        with self.lock:
            id = self.new_id()
            self.clicks[id] = Click(id, f"click-{id}", self.clock(), member, channel, message, button)
            self.gateway.tell_of_click(self.clicks[id])
            return self.clicks[id]

    def destination(self, path):
        """The channel that a post to this path would reach, if there is one."""
        found = re.fullmatch(r"/channels/(\d+)/messages", path)
        return self.channels.get(found[1] if found else getattr(self.webhooks.get(path), "id", None))

    def serve(self, request):
        """The reply, or None to hang up."""
        template, _, ids = rest.find(request)
        spec.validate(template, ids, request)
        with self.lock:
            self.requests.append(request)
            if "_token}" not in template and request.authorization != f"Bot {self.token}":
                return Refusal(401, 0, "401: Unauthorized").reply
            channel = self.destination(request.path) if request.method == "POST" else None
            left, seconds = self._count_post(request.path) if channel else (BURST, 0)
            if left < 0:
                return too_fast(seconds)
            while channel and self._late:
                self._carry_out(self._late.pop(0))
            fault = self._next_fault(request, channel)
        fault = fault() if callable(fault) else fault
        if fault == ARRIVES_LATE:
            self._late.append(request)
        if fault in (DROPPED, ARRIVES_LATE):
            return None
        if isinstance(fault, tuple):
            return fault
        status, body, _ = self._carry_out(request)
        limits = {"X-RateLimit-Limit": BURST, "X-RateLimit-Remaining": left, "X-RateLimit-Reset-After": seconds}
        return None if fault == REPLY_LOST else (status, body, limits if channel else {})

    def _carry_out(self, request):
        _, serve, ids = rest.find(request)
        try:
            with self.lock:
                body = serve(self, request, *ids)
        except Refusal as refusal:
            return refusal.reply
        return 204 if body is None else 201 if serve is rest.create_channel else 200, body, {}

    def _count_post(self, path):
        """How many more posts this window takes, and the seconds until it ends."""
        now = self.now + time.monotonic()
        ends, used = self._windows.get(path, (0, 0))
        ends, used = self._windows[path] = (ends, used + 1) if now < ends else (now + WINDOW, 1)
        return BURST - used, ends - now

    def _next_fault(self, request, channel):
        if channel and channel.faults:
            return channel.faults.pop(0)
        for index, (pattern, _) in enumerate(self._faults):
            if re.search(pattern, f"{request.method} {request.path}"):
                return self._faults.pop(index)[1]
        return self.chaos(request)
