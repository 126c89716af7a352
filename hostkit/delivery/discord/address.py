"""A webhook's URL. Whoever has it can post to the channel, so no error and no `repr` shows it."""

import re
from dataclasses import dataclass, field
from urllib.parse import parse_qs

from hostkit.errors import UsageError

WHERE_TO_FIND = "In Discord, open Edit Channel > Integrations > Webhooks, make one, and click Copy Webhook URL."

_DISCORD = "https://discord.com"
_URL = re.compile(
    r"(?:https://(?:(?:ptb|canary|www)\.)?discord(?:app)?\.com(?::443)?"
    r"|(?P<loopback>http://(?:127\.0\.0\.1|localhost|\[::1\]):[0-9]{1,5}))"
    r"/api(?:/v[0-9]+)?/webhooks/(?P<id>[0-9]{1,20})/(?P<token>[\w-]+)/?(?:\?(?P<query>[\w=&%.-]*))?",
    re.ASCII | re.IGNORECASE,
)


@dataclass(frozen=True)
class WebhookAddress:
    origin: str
    id: int
    """The webhook's id, which is the same however its URL is spelled."""
    token: str = field(repr=False)
    thread: str | None

    @classmethod
    def read(cls, text: str) -> "WebhookAddress":
        """Parse a pasted URL. Requests are built from its parts, so nothing else in the text can steer one."""
        found = _URL.fullmatch(text.strip().strip("<>\"'"))
        if not found:
            raise UsageError(
                f"That is not a Discord webhook's URL, which starts with {_DISCORD}/api/webhooks/. {WHERE_TO_FIND}"
            )
        threads = parse_qs(found["query"] or "", keep_blank_values=True).get("thread_id", [])
        if threads and not re.fullmatch("[0-9]{1,20}", " ".join(threads)):
            raise UsageError("In a webhook's URL, thread_id takes one number. Right-click the thread to copy its ID.")
        return cls(found["loopback"] or _DISCORD, int(found["id"]), found["token"], threads[0] if threads else None)

    @property
    def is_loopback(self) -> bool:
        return self.origin != _DISCORD

    @property
    def url(self) -> str:
        query = f"?thread_id={self.thread}" if self.thread else ""
        return f"{self.origin}/api/v10/webhooks/{self.id}/{self.token}{query}"
