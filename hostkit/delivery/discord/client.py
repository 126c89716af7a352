"""One request to Discord, and what its outcome says about whether the message arrived."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from importlib.metadata import version
from io import BytesIO
from math import ceil
from time import sleep
from typing import Any, NamedTuple, TypeVar

import requests

from hostkit.delivery.discord.address import WebhookAddress
from hostkit.render.images import Picture
from hostkit.waits import report_wait

_T = TypeVar("_T")

CANNOT_BE_REACHED = "Discord cannot be reached"

_TIMEOUTS, _TRIES = (10, 30), 5
_LONGEST_WAIT, _LONGEST_ALT_TEXT, _LONGEST_REASON = 300, 1024, 300
_NO_LINK_PREVIEWS = 1 << 2
# Discord's codes for an unknown channel, an unknown webhook and a wrong token.
_DELETED_CODES = (10003, 10015, 50027)
_NEEDS_THREAD = 220001
_USER_AGENT = f"DiscordBot (hostkit, {version('hostkit')})"


class PostedMessage(NamedTuple):
    id: str
    channel: str


class SendError(Exception):
    """A request that failed. It never quotes an error of `requests`, which would show the URL."""


class NotSent(SendError):
    """The message certainly did not arrive."""


class WebhookDeleted(NotSent):
    """The webhook will never work again, and Discord bans those who keep trying."""


class MessageRefused(NotSent):
    """Discord gave a reason, such as AutoMod, for which it would refuse the same message again."""


class Unreachable(NotSent):
    """Discord as a whole is out of reach, so no other channel is worth trying."""


class RateLimited(Unreachable):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"Discord takes no more posts for {ceil(seconds)} seconds.")


class Unconfirmed(SendError):
    """The message may have arrived."""


class Transport:
    """Requests that keep to Discord's rate limits. No error shows the `secret`."""

    def __init__(self, secret: str, is_loopback: bool) -> None:
        self._secret, self._pause = secret, 0.0
        self._session = requests.Session()
        # Discord may block a client that does not introduce itself in this form.
        self._session.headers["User-Agent"] = _USER_AGENT
        # The environment could bring in a proxy, which would take a request off this computer.
        self._session.trust_env = not is_loopback

    def close(self) -> None:
        self._session.close()

    def wait_for_rate_limit(self) -> None:
        """Sleep until Discord takes posts again. Call it before `send`, so that a kill here leaves no doubt."""
        if self._pause > _LONGEST_WAIT:
            raise RateLimited(self._pause)
        if self._pause >= 3:
            report_wait("Discord allows only so many posts", ceil(self._pause))
        if self._pause:
            sleep(self._pause)
        self._pause = 0

    def within_rate_limit(self, send: Callable[[], _T]) -> _T:
        """Call `send`, and again after each brief rate limit. No other failure is safe or worth repeating."""
        for _ in range(_TRIES - 1):
            self.wait_for_rate_limit()
            with suppress(RateLimited):
                return send()
        self.wait_for_rate_limit()
        return send()

    def request(self, method: str, url: str, **arguments: Any) -> tuple[int, Any]:
        """Make one request, and return the reply's status and its JSON, if any."""
        reply = self._exchange(requests.Request(method, url, **arguments))
        if isinstance(reply, SendError):
            raise reply
        body = _json(reply)
        if reply.status_code == 429:
            self._pause = _seconds(_fields(body).get("retry_after", reply.headers.get("Retry-After")))
            raise RateLimited(self._pause)
        if reply.headers.get("X-RateLimit-Remaining") == "0":
            self._pause = _seconds(reply.headers.get("X-RateLimit-Reset-After"))
        return reply.status_code, body

    def failure(self, status: int, body: Any, what: str = "message") -> SendError:
        """The error for a reply that is no success."""
        fields = _fields(body)
        if 400 <= status < 500 and "code" in fields and "message" in fields:
            reason = " ".join(str(fields["message"]).replace(self._secret, "...").split())[:_LONGEST_REASON]
            return MessageRefused(f'Discord refused a {what}, and said "{reason}" (code {fields["code"]}).')
        if 300 <= status < 500:
            return NotSent(f"Discord refused the {what} (HTTP {status}).")
        return Unconfirmed(f"Discord did not say whether it took the {what} (HTTP {status}).")

    def _exchange(self, unprepared: requests.Request) -> requests.Response | SendError:
        """Discord's reply, or the error. That is returned, so that it is not raised with the URL in its context."""
        session = self._session
        request = session.prepare_request(unprepared)
        assert isinstance(request.body, bytes | None)
        stream = BytesIO(request.body or b"")
        # A failed handshake raises the same errors as a lost reply. Only the unread body tells them apart.
        request.body = request.body and stream  # type: ignore[assignment]
        settings = session.merge_environment_settings(request.url, {}, None, None, None)
        try:
            return session.send(request, timeout=_TIMEOUTS, allow_redirects=False, **settings)
        except requests.RequestException as error:
            if stream.tell():
                return Unconfirmed("The connection to Discord was cut off.")
            if isinstance(error, requests.exceptions.SSLError):
                return Unreachable(
                    "No secure connection to Discord could be made. Check this computer's clock, and whether your "
                    "network wants you to sign in."
                )
            return Unreachable(f"{CANNOT_BE_REACHED}. Check that you are online.")


class Client(Transport):
    """Posts through one webhook."""

    def __init__(self, address: WebhookAddress) -> None:
        super().__init__(address.token, address.is_loopback)
        self._address = address

    def send(self, text: str, pictures: Sequence[Picture] = ()) -> PostedMessage:
        """Post one message, or raise a `SendError` that says whether it may have arrived."""
        request = message_request(text, pictures, {})
        status, body = self.request("POST", self._address.url, params={"wait": "true"}, **request)
        fields = _fields(body)
        if status == 200 and "id" in fields and "channel_id" in fields:
            return PostedMessage(str(fields["id"]), str(fields["channel_id"]))
        if fields.get("code") in _DELETED_CODES:
            raise WebhookDeleted("Discord does not know this webhook. It, or its channel, has been deleted.")
        if fields.get("code") == _NEEDS_THREAD:
            raise NotSent("This is a forum channel. Add ?thread_id= and the ID of one of its posts to the URL.")
        raise self.failure(status, body)


def message_request(text: str, pictures: Sequence[Picture], fields: Mapping[str, object]) -> dict[str, Any]:
    """The arguments of a request that posts a message. It pings nobody, unless its further `fields` say so."""
    message = {"content": text, "allowed_mentions": {"parse": []}, "flags": _NO_LINK_PREVIEWS, **fields}
    if not pictures:
        return {"json": message}
    message["attachments"] = [
        {"id": str(n), "filename": each.name, "description": each.alt[:_LONGEST_ALT_TEXT]}
        for n, each in enumerate(pictures)
    ]
    files = {f"files[{n}]": (each.name, each.png, "image/png") for n, each in enumerate(pictures)}
    return {"files": {"payload_json": (None, json.dumps(message), "application/json"), **files}}


def _json(reply: requests.Response) -> Any:
    try:
        return reply.json()
    except ValueError:
        return None


def _fields(body: Any) -> dict[str, Any]:
    return body if isinstance(body, dict) else {}


def _seconds(given: Any) -> float:
    try:
        return max(0.0, float(given))
    except (TypeError, ValueError):
        return 5
