"""What there is to send: a card for each Discord message."""

from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from itertools import groupby
from typing import NamedTuple

from hostkit.engine.journal import Journal, Said
from hostkit.kit import Player
from hostkit.render.pasting import batch_parts, batch_title, batches, corrected


class Card(NamedTuple):
    key: str
    """Under which the browser keeps its tick. It is the same in every outbox of this workbook, and tells nothing."""
    title: str
    text: str
    delivered: str
    """How it went, if hostkit has delivered it."""
    corrected: bool
    old: bool
    """Whether it comes from before the latest public post."""


def cards_by_audience(journal: Journal, unit: str, delivered: Mapping[int, str]) -> dict[Player | None, list[Card]]:
    """Oldest first. The public's are under None."""
    messages: dict[Player | None, list[Said]] = {to: [] for to in (None, *journal.ever_seated)}
    for said in journal.said.values():
        messages.setdefault(said.to, []).append(said)
    latest_post = max((said.run for said in messages[None] if said.kind != "notice"), default=0)

    def cards(theirs: Sequence[Said]) -> Iterator[Card]:
        stale = corrected(theirs)
        for how, alike in groupby(theirs, lambda said: delivered.get(said.id, "")):
            for batch in batches(alike):
                first, parts = batch[0], batch_parts(batch)
                for number, text in enumerate(parts, 1):
                    identity = f"{journal.salt} {journal.chain[0]} {first.id} {first.to} {number} {text}"
                    yield Card(
                        key=sha256(identity.encode()).hexdigest()[:20],
                        title=batch_title(batch, unit) + f", part {number} of {len(parts)}" * (len(parts) > 1),
                        text=text,
                        delivered=how,
                        corrected=any(said.id in stale for said in batch),
                        old=first.run < latest_post,
                    )

    return {to: list(cards(theirs)) for to, theirs in messages.items() if theirs}
