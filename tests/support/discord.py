"""A stand-in for Discord's webhooks, on loopback.

Import the `discord` fixture into a conftest. While it is in use the user's config is a folder of the test's own, and
waits take no time:

    channel = discord.channel()
    channel.fail(None, REPLY_LOST)      # the first request goes well, and the second loses its reply
    ...
    assert channel.texts == [...]
"""

import email
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.support.discord_spec import validate

DROPPED, REPLY_LOST = "dropped", "reply lost"
"""Faults: the connection closes before the message is posted, or after."""

BURST, WINDOW = 5, 2
"""A webhook takes so many requests in so many seconds."""


def too_fast(seconds):
    return 429, {"code": 0, "message": "You are being rate limited.", "retry_after": seconds, "global": False}, {}


AUTOMOD = 400, {"code": 200000, "message": "Message was blocked by automatic moderation"}, {}
LOCKED_THREAD = 403, {"code": 160005, "message": "Thread is locked"}, {}


class Channel:
    def __init__(self, discord, id, is_forum):
        self._discord, self.id, self.is_forum = discord, str(id), is_forum
        self.messages, self.faults = [], []
        self.url = self.webhook()

    def webhook(self):
        id = next(self._discord.ids)
        path = f"/webhooks/{id}/s3cret-T0KEN_{id}"
        self._discord.webhooks[path] = self
        return f"{self._discord.origin}/api{path}"

    def delete(self):
        self._discord.webhooks = {path: each for path, each in self._discord.webhooks.items() if each is not self}

    def fail(self, *faults):
        """What becomes of the next requests: None for nothing amiss, a fault, or a status, body and headers."""
        self.faults += faults

    @property
    def texts(self):
        return [message["content"] for message in self.messages]

    @property
    def text(self):
        return "\n".join(self.texts)


class FakeDiscord:
    def __init__(self):
        self.ids, self.webhooks, self.windows = count(10**17), {}, {}
        self.now, self.statuses, self.bugs = 0, [], []
        self.reply_to_handshake = b""
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.discord = self
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def channel(self, *, is_forum=False):
        return Channel(self, next(self.ids), is_forum)

    def sleep(self, seconds):
        self.now += seconds

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def execute(self, path, query, message):
        """The reply, or None to hang up."""
        if (channel := self.webhooks.get(path.removeprefix("/api/v10"))) is None:
            return 404, {"code": 10015, "message": f"Unknown Webhook {path}"}, {}
        if channel.is_forum and "thread_id" not in query:
            return 400, {"code": 220001, "message": "A forum needs a thread."}, {}
        ends, used = self.windows.get(path, (0, 0))
        ends, used = (ends, used + 1) if self.now < ends else (self.now + WINDOW, 1)
        self.windows[path] = ends, used
        if used > BURST:
            return too_fast(ends - self.now)
        fault = channel.faults.pop(0) if channel.faults else None
        if fault in (None, REPLY_LOST):
            channel.messages.append(message | {"thread": query.get("thread_id")})
        if fault:
            return fault if isinstance(fault, tuple) else None
        limits = {"X-RateLimit-Remaining": BURST - used, "X-RateLimit-Reset-After": ends - self.now}
        return 200, {"id": str(next(self.ids)), "channel_id": query.get("thread_id", channel.id)}, limits


class _Handler(BaseHTTPRequestHandler):
    def handle(self):
        """A TLS handshake, which starts with this byte, fails."""
        if self.rfile.peek(1).startswith(b"\x16"):
            self.wfile.write(self.server.discord.reply_to_handshake)
        else:
            super().handle()

    def do_POST(self):
        discord, url = self.server.discord, urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        try:
            message, files = self._read()
            validate(url.path, query, self.headers.get_content_type(), message)
            assert re.fullmatch(r"DiscordBot \(\S+, \S+\)", self.headers["User-Agent"])
            assert query["wait"] == "true" and message["allowed_mentions"] == {"parse": []}
            assert 0 < len(message["content"].encode("utf-16-le")) // 2 <= 2000
            assert [f"files[{each['id']}]" for each in message.get("attachments", ())] == list(files)
        except Exception as bug:
            discord.bugs.append(bug)
            return
        if reply := discord.execute(url.path, query, message | {"files": list(files.values())}):
            status, body, headers = reply
            discord.statuses.append(status)
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def _read(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.headers.get_content_type() == "application/json":
            return json.loads(body), {}
        form = email.message_from_bytes(f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode() + body)
        fields = {
            part.get_param("name", header="Content-Disposition"): part.get_payload(decode=True)
            for part in form.get_payload()
        }
        return json.loads(fields.pop("payload_json")), fields

    def log_message(self, *arguments):
        pass


@pytest.fixture
def discord(monkeypatch, tmp_path_factory):
    from hostkit.delivery.discord import client, config

    fake, home = FakeDiscord(), tmp_path_factory.mktemp("config")
    monkeypatch.setattr(config, "user_config_path", lambda name, appauthor: home / name)
    monkeypatch.setattr(client, "sleep", fake.sleep)
    yield fake
    fake.close()
    assert not fake.bugs, "a request was not one that Discord takes"
