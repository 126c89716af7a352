"""Who may use the desk: only the browser that was given its address, and only from the desk's own pages."""

import hmac
import secrets
from dataclasses import dataclass, field

from flask import Flask, Response, request

LOOPBACK = "127.0.0.1"
MAX_REQUEST_BYTES = 1_000_000

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    # With no-referrer, browsers would send our own forms with an Origin of null.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}
_REFUSAL = "This page opens only at the address that was printed when it was started.\n"


@dataclass(frozen=True)
class Guard:
    """The port and the token of one launch."""

    port: int
    token: str = field(default_factory=lambda: secrets.token_urlsafe(24), repr=False)

    @property
    def origin(self) -> str:
        return f"http://{self._host}"

    def address(self, path: str = "/") -> str:
        """The link that lets a browser in."""
        return f"{self.origin}{path}?token={self.token}"

    def protect(self, app: Flask) -> None:
        app.config.update(MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES, MAX_FORM_MEMORY_SIZE=MAX_REQUEST_BYTES)
        app.before_request(self._refuse_strangers)
        app.after_request(self._add_headers)

    @property
    def _host(self) -> str:
        # Browsers leave the default port out.
        return f"{LOOPBACK}:{self.port}".removesuffix(":80")

    @property
    def _cookie(self) -> str:
        """The cookie's name. Cookies ignore ports, so two desks would otherwise overwrite each other's."""
        return f"hostkit-desk-{self.port}"

    def _is_token(self, given: str | None) -> bool:
        return hmac.compare_digest((given or "").encode(errors="replace"), self.token.encode())

    def _is_allowed(self) -> bool:
        has_token = self._is_token(request.args.get("token")) or self._is_token(request.cookies.get(self._cookie))
        # A page on another local port gets the cookie sent with its requests, but cannot give our Origin.
        origins = (self.origin, None) if request.method in ("GET", "HEAD") else (self.origin,)
        return has_token and request.headers.get("Host") == self._host and request.headers.get("Origin") in origins

    def _refuse_strangers(self) -> Response | None:
        return None if self._is_allowed() else Response(_REFUSAL, 403, mimetype="text/plain")

    def _add_headers(self, response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        if "token" in request.args and self._is_allowed():
            response.set_cookie(self._cookie, self.token, httponly=True, samesite="Strict")
        return response
