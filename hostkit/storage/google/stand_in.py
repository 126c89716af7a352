"""Talking to a server on this computer in Google's place, for tests. No credentials are loaded or sent."""

import re
from typing import Any

from requests import PreparedRequest, Response, Session
from requests.adapters import HTTPAdapter

from hostkit.errors import UsageError

VARIABLE = "HOSTKIT_GOOGLE_API"

_LOOPBACK = re.compile(r"(http://(?:127\.0\.0\.1|localhost|\[::1\]):[0-9]{1,5})/?")


class Detour(HTTPAdapter):
    """Sends every request to one server, whatever host it names."""

    def __init__(self, origin: str) -> None:
        super().__init__()
        self._origin = origin

    def send(self, request: PreparedRequest, *args: Any, **kwargs: Any) -> Response:
        request.url = self._origin + request.path_url
        return super().send(request, *args, **kwargs)


def session(url: str) -> Session:
    if not (loopback := _LOOPBACK.fullmatch(url)):
        raise UsageError(
            f"{VARIABLE} may only name a server on this computer, such as http://127.0.0.1:8080. Unset it to use "
            "Google itself."
        )
    detoured = Session()
    # The environment could bring in a proxy, or passwords from .netrc.
    detoured.trust_env = False
    for scheme in ("http://", "https://"):
        detoured.mount(scheme, Detour(loopback[1]))
    return detoured
