"""One request to a webhook, and what its outcome says about whether the message arrived."""

import json
from collections.abc import Sequence
from importlib.metadata import version
from io import BytesIO
from math import ceil
from time import sleep
from typing import Any, NamedTuple

import requests

from hostkit.delivery.discord.address import Address
from hostkit.render.images import Picture
from hostkit.waits import report_wait

_TIMEOUTS = (10, 30)
_LONGEST_WAIT, _LONGEST_ALT_TEXT, _LONGEST_REASON = 300, 1024, 300
_NO_LINK_PREVIEWS = 1 << 2
# Discord's codes for an unknown channel, an unknown webhook and a wrong token.
_DELETED_CODES = (10003, 10015, 50027)
_NEEDS_THREAD = 220001


class PostedMessage(NamedTuple):
    id: str
    channel: str


class SendError(Exception):
    """A request that failed. It never quotes an error of `requests`, which would show the URL."""


class Refused(SendError):
    """The message certainly did not arrive."""


class WebhookDeleted(Refused):
    """The webhook will never work again, and Discord bans those who keep trying."""


class MessageRefused(Refused):
    """Discord gave a reason, such as AutoMod, for which it would refuse the same message again."""


class Unreachable(Refused):
    """Discord as a whole is out of reach, so no other webhook is worth trying."""


class RateLimited(Unreachable):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"Discord takes no more posts for {ceil(seconds)} seconds.")


class Unconfirmed(SendError):
    """The message may have arrived."""


class Client:
    def __init__(self, address: Address) -> None:
        self._address, self._pause = address, 0.0
        self._session = requests.Session()
        # Discord may block a client that does not introduce itself in this form.
        self._session.headers["User-Agent"] = f"DiscordBot (hostkit, {version('hostkit')})"
        # The environment could bring in a proxy, which would take a request off this computer.
        self._session.trust_env = not address.is_loopback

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

    def send(self, text: str, pictures: Sequence[Picture] = ()) -> PostedMessage:
        """Post one message, or raise a `SendError` that says whether it may have arrived."""
        reply = self._request(text, pictures)
        if isinstance(reply, SendError):
            raise reply
        body, status = _body(reply), reply.status_code
        if status == 429:
            self._pause = _seconds(body.get("retry_after", reply.headers.get("Retry-After")))
            raise RateLimited(self._pause)
        if reply.headers.get("X-RateLimit-Remaining") == "0":
            self._pause = _seconds(reply.headers.get("X-RateLimit-Reset-After"))
        if status == 200 and "id" in body and "channel_id" in body:
            return PostedMessage(str(body["id"]), str(body["channel_id"]))
        if body.get("code") in _DELETED_CODES:
            raise WebhookDeleted("Discord does not know this webhook. It, or its channel, has been deleted.")
        if body.get("code") == _NEEDS_THREAD:
            raise Refused("This is a forum channel. Add ?thread_id= and the ID of one of its posts to the URL.")
        if 400 <= status < 500 and "code" in body and "message" in body:
            reason = " ".join(str(body["message"]).replace(self._address.token, "...").split())[:_LONGEST_REASON]
            raise MessageRefused(f'Discord refused a message, and said "{reason}" (code {body["code"]}).')
        if 300 <= status < 500:
            raise Refused(f"Discord refused the message (HTTP {status}).")
        raise Unconfirmed(f"Discord did not say whether it took the message (HTTP {status}).")

    def _request(self, text: str, pictures: Sequence[Picture]) -> requests.Response | SendError:
        """Discord's reply, or the error. That is returned, so that it is not raised with the URL in its context."""
        message: dict[str, Any] = {"content": text, "allowed_mentions": {"parse": []}, "flags": _NO_LINK_PREVIEWS}
        body: dict[str, Any] = {"json": message}
        if pictures:
            message["attachments"] = [
                {"id": str(n), "filename": each.name, "description": each.alt[:_LONGEST_ALT_TEXT]}
                for n, each in enumerate(pictures)
            ]
            files = {f"files[{n}]": (each.name, each.png, "image/png") for n, each in enumerate(pictures)}
            body = {"files": {"payload_json": (None, json.dumps(message), "application/json"), **files}}
        session, url = self._session, self._address.url
        request = session.prepare_request(requests.Request("POST", url, params={"wait": "true"}, **body))
        assert isinstance(request.body, bytes)
        # A failed handshake raises the same errors as a lost reply. Only the unread body tells them apart.
        request.body = stream = BytesIO(request.body)  # type: ignore[assignment]
        settings = session.merge_environment_settings(url, {}, None, None, None)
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
            return Unreachable("Discord could not be reached. Check that you are online.")


def _body(reply: requests.Response) -> dict[str, Any]:
    try:
        return dict(reply.json())
    except (TypeError, ValueError):
        return {}


def _seconds(given: Any) -> float:
    try:
        return max(0.0, float(given))
    except (TypeError, ValueError):
        return 5
