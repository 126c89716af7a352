"""The bot's requests to Discord.

They go through the client that webhooks use. That of discord.py repeats a post after a server error, and cannot tell
a post that was never sent from one whose reply was lost.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import Any

from hostkit.delivery.discord.account import Account, sign_in_again
from hostkit.delivery.discord.client import (
    CANNOT_BE_REACHED,
    NotSent,
    RateLimited,
    SendError,
    Transport,
    Unconfirmed,
    Unreachable,
)
from hostkit.errors import BookBusy, BookError
from hostkit.steps import Advice

Json = dict[str, Any]

PAGE = 100
_TRIES = 3


class BadToken(Unreachable):
    """No request will work until the host gives a new token."""


class Api(Transport):
    def __init__(self, account: Account) -> None:
        super().__init__(account.token, account.is_loopback)
        self.account = account
        self._session.headers["Authorization"] = f"Bot {account.token}"
        # Without this, a password in the host's .netrc would take the token's place.
        self._session.auth = lambda request: request

    def get(self, path: str, **query: object) -> Any:
        """Read something. That is safe to repeat, so a passing failure gets a few more tries."""
        read = partial(self.call, "GET", path, params=query)
        for _ in range(_TRIES - 1):
            try:
                return self.within_rate_limit(read)
            except (BadToken, RateLimited):
                raise
            except (Unconfirmed, Unreachable):
                continue
        return self.within_rate_limit(read)

    def change(self, method: str, path: str, body: Json) -> Any:
        return self.within_rate_limit(lambda: self.call(method, path, json=body))

    def call(self, method: str, path: str, what: str = "request", **request: Any) -> Any:
        """Make one request, and return the reply's body."""
        status, body = self.request(method, self.account.api + path, **request)
        if status == 401:
            raise BadToken("Discord does not accept the bot's token.")
        if status in (200, 201) and body is not None:
            return body
        raise self.failure(status, body, what)

    def history(self, channel: str, after: int) -> Iterator[Json]:
        """A channel's messages after this id, oldest first."""
        while True:
            page = self.get(f"/channels/{channel}/messages", after=after, limit=PAGE)
            yield from sorted(page, key=lambda message: int(message["id"]))
            if len(page) < PAGE:
                return
            after = max(int(message["id"]) for message in page)


@contextmanager
def calling(account: Account | None = None) -> Iterator[Api]:
    """A client, whose failures leave the block as the library's errors."""
    with closing(Api(account or Account.load())) as api:
        try:
            yield api
        except SendError as failure:
            raise as_error(failure) from None


def as_error(failure: SendError) -> BookError:
    if isinstance(failure, BadToken):
        return BookError(sign_in_again(str(failure)))
    if isinstance(failure, Unreachable):
        return BookBusy(f"{failure} Try again in a while.")
    if isinstance(failure, NotSent):
        return BookError(
            Advice(failure.args[0], "Check that the bot is still in the server, with the rights of its invite link.")
        )
    return BookBusy(f"{CANNOT_BE_REACHED}, or is having trouble. Try again in a minute.")
