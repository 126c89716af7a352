"""Messages as the host sends them: a card for each batch, copied a part at a time."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from flask import request

import hostkit
from hostkit import MessageState
from hostkit.kit import Block, Sketch, Table

Format = Literal["discord", "bbcode", "text"]
FORMATS: dict[Format, str] = {"discord": "Discord", "bbcode": "Forum", "text": "Plain text"}
FORMAT_COOKIE = "hostkit-format"


@dataclass(frozen=True)
class Card:
    """One audience's messages that are sent together."""

    messages: tuple[MessageState, ...]

    @property
    def first(self) -> MessageState:
        return self.messages[0]

    @property
    def ids(self) -> list[int]:
        return [each.id for each in self.messages]

    @property
    def blocks(self) -> list[Block]:
        return [block for each in self.messages for block in each.blocks]

    @property
    def may_have_pictures(self) -> bool:
        return any(isinstance(block, Table | Sketch) for block in self.blocks)

    @cached_property
    def parts(self) -> list[str]:
        return hostkit.format_blocks(self.blocks, chosen_format())


def cards_of(messages: Iterable[MessageState]) -> list[Card]:
    """Oldest first. Messages that have fared differently are kept apart, even in one batch."""
    batches: dict[object, list[MessageState]] = {}
    for each in messages:
        batches.setdefault((each.batch, each.delivered, each.outdated), []).append(each)
    return [Card(tuple(batch)) for batch in batches.values()]


def queue(unsent: Iterable[MessageState], first: str | None = None) -> list[Card]:
    """The order of sending: `first`'s cards, then the public ones, then each other player's, oldest first."""
    cards = cards_of(unsent)
    audiences = list(dict.fromkeys((first, None, *(card.first.to for card in cards))))
    return sorted(cards, key=lambda card: audiences.index(card.first.to))


def chosen_format() -> Format:
    """The host's choice is the browser's to remember."""
    chosen = request.args.get("format") or request.cookies.get(FORMAT_COOKIE)
    return next((format for format in FORMATS if format == chosen), "discord")
