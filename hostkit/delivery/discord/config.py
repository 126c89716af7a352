"""The host's webhooks, which are kept on their computer and never in a workbook."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_config_path

from hostkit.delivery.discord.address import WebhookAddress
from hostkit.engine.posts import Audience
from hostkit.errors import BookError, UsageError
from hostkit.steps import advise
from hostkit.storage.private import read_private, save_private


class Webhook(NamedTuple):
    address: WebhookAddress
    channel: str
    """The id of the channel or thread in which its greeting appeared."""


@dataclass
class MatchWebhooks:
    """The webhooks of one match in one place. A copy of the workbook has the same key, but is elsewhere."""

    key: str
    workbook: str
    webhooks: dict[Audience, Webhook] = field(default_factory=dict)


def folder() -> Path:
    return user_config_path("hostkit", appauthor=False) / "discord"


def load_webhooks() -> list[MatchWebhooks]:
    """The webhooks of every match on this computer, oldest first."""
    try:
        return [_decode(each) for each in json.loads(read_private(_file()))]
    except FileNotFoundError:
        return []
    except (OSError, ValueError, TypeError, KeyError, AttributeError, UsageError):
        pass
    # Raised out here, so that it does not carry the error whose details are the file's contents.
    raise BookError(advise(f"{_file()} cannot be read. Delete it, and add the webhooks again.", "webhooks"))


def save_webhooks(matches: list[MatchWebhooks]) -> None:
    with writing():
        save_private(_file(), json.dumps([_encode(each) for each in matches if each.webhooks], indent=1))


@contextmanager
def writing() -> Iterator[None]:
    try:
        for each in (folder().parent, folder()):
            each.mkdir(mode=0o700, parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise BookError(
            f"hostkit could not write in {folder()} ({error.strerror}). Check that you may write there, that the "
            "disk has room and that no other hostkit is posting, then try again."
        ) from None


def _file() -> Path:
    return folder() / "webhooks.json"


def _encode(match: MatchWebhooks) -> dict[str, Any]:
    webhooks = [{"to": to, "url": each.address.url, "channel": each.channel} for to, each in match.webhooks.items()]
    return {"key": match.key, "workbook": match.workbook, "webhooks": webhooks}


def _decode(saved: dict[str, Any]) -> MatchWebhooks:
    webhooks = {each["to"]: Webhook(WebhookAddress.read(each["url"]), each["channel"]) for each in saved["webhooks"]}
    return MatchWebhooks(saved["key"], saved["workbook"], webhooks)
