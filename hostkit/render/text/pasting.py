"""One audience's messages, as the host pastes them: oldest first, and a batch at a time."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Literal, get_args

from hostkit.engine.journal import SaidEntry
from hostkit.errors import UsageError
from hostkit.kit import Block, listing
from hostkit.kit.words import quoted
from hostkit.render.text.bbcode import bbcode_text
from hostkit.render.text.discord import discord_parts
from hostkit.render.text.plain import plain_text

PasteFormat = Literal["text", "discord", "bbcode"]


def text_parts(blocks: Iterable[Block], format: PasteFormat) -> list[str]:
    """The blocks as text. Only Discord may need several parts."""
    if format not in get_args(PasteFormat):
        raise UsageError(f"There is no format {quoted(format)}. Use {listing(get_args(PasteFormat), 'or')}.")
    if format == "discord":
        return discord_parts(blocks)
    return [(bbcode_text if format == "bbcode" else plain_text)(blocks)]


def paste_text(messages: Sequence[SaidEntry], format: PasteFormat) -> str:
    stale = corrected(messages)
    if format != "discord":
        return text_parts(_blocks(messages, stale), format)[0]
    parts = [part for batch in batches(messages) for part in batch_parts(batch, stale)]
    if len(parts) == 1:
        return parts[0]
    return "\n\n".join(f"--- Part {number} of {len(parts)} ---\n{part}" for number, part in enumerate(parts, 1))


def batch_parts(batch: Iterable[SaidEntry], stale: Collection[int] = ()) -> list[str]:
    return discord_parts(_blocks(batch, stale))


def batches(messages: Iterable[SaidEntry]) -> list[list[SaidEntry]]:
    """What one run wrote of a round, and of the opening of the next, is sent together and in order."""
    found: list[list[SaidEntry]] = []
    for said in messages:
        first = found[-1][0] if found else None
        if first and first.run == said.run and said.round - first.round in (0, said.opens_round):
            found[-1].append(said)
        else:
            found.append([said])
    return found


def batch_title(batch: Iterable[SaidEntry], unit: str) -> str:
    rounds = dict.fromkeys(said.round for said in batch)
    return f"{unit}{'s' if len(rounds) > 1 else ''} {listing(rounds)}"


def corrected(messages: Sequence[SaidEntry]) -> set[int]:
    """The ids of those that a later one corrects or takes back."""
    last = {said.cause: said.id for said in messages if said.kind in ("correction", "retraction")}
    return {said.id for said in messages if said.id < last.get(said.cause, 0)}


def _blocks(messages: Iterable[SaidEntry], stale: Collection[int]) -> Iterator[Block]:
    for said in messages:
        if said.id in stale:
            yield "Out of date: a correction further down replaces the next message."
        yield from said.blocks
