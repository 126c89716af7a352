"""HTTP for the stand-in: requests in, and replies or a closed connection out."""

import email
import json
import re
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

_BASE = "/api/v10"


class Request(NamedTuple):
    method: str
    path: str
    query: dict
    authorization: str | None
    media_type: str
    body: dict | None
    files: dict


class Listener(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, discord, port):
        super().__init__(("127.0.0.1", port), _Handler)
        self.discord = discord
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version, wbufsize = "HTTP/1.1", -1

    def handle(self):
        """A TLS handshake, which starts with this byte, fails. A client may be killed at any moment."""
        with suppress(ConnectionError):
            if self.rfile.peek(1).startswith(b"\x16"):
                self.wfile.write(self.server.discord.reply_to_handshake)
            else:
                super().handle()

    def serve(self):
        discord, length = self.server.discord, int(self.headers.get("Content-Length", 0))
        if len(data := self.rfile.read(length)) < length:
            self.close_connection = True
            return
        try:
            reply = discord.serve(self._request(data))
        except Exception as bug:
            discord.bugs.append(bug)
            reply = 400, {"code": 50035, "message": f"Invalid Form Body: {bug!r}"}, {}
        if reply:
            self._reply(*reply)
        else:
            self.close_connection = True

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = serve

    def _request(self, data):
        url, media_type = urlsplit(self.path), self.headers.get_content_type()
        assert url.path.startswith(_BASE)
        # discord.py introduces itself everywhere but in its answer to a click.
        assert "/interactions/" in url.path or re.match(r"DiscordBot \(\S+,? \S+\)", self.headers["User-Agent"])
        files = {}
        if media_type == "multipart/form-data":
            form = email.message_from_bytes(f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode() + data)
            parts = form.get_payload()
            files = {
                each.get_param("name", header="Content-Disposition"): each.get_payload(decode=True) for each in parts
            }
            data = files.pop("payload_json")
        path, query, body = url.path.removeprefix(_BASE), dict(parse_qsl(url.query)), json.loads(data) if data else None
        return Request(self.command, path, query, self.headers["Authorization"], media_type, body, files)

    def _reply(self, status, body, headers):
        is_json = isinstance(body, dict | list)
        data = (json.dumps(body) if is_json else body or "").encode()
        self.server.discord.statuses.append(status)
        self.send_response(status)
        # discord.py takes a 429 that has no Via for a ban by Cloudflare.
        usual = {"Content-Type": "application/json" if is_json else "text/html", "Via": "1.1 google"}
        for name, value in (usual | headers | {"Content-Length": len(data)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *arguments):
        pass
