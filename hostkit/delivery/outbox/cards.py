"""What there is to send: a card for each Discord message."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from hashlib import sha256
from itertools import groupby
from typing import NamedTuple

from hostkit.engine.journal import Journal, SaidEntry
from hostkit.kit import Player
from hostkit.render.images import Picture, said_pictures
from hostkit.render.text.pasting import batch_parts, batch_title, batches, corrected


class Card(NamedTuple):
    key: str
    """Under which the browser keeps its tick. It is the same in every outbox of this workbook, and tells nothing."""
    title: str
    text: str
    pictures: Sequence[Picture]
    delivered: str
    """How it went, if hostkit has delivered it."""
    corrected: bool
    old: bool
    """Whether it comes from before the latest public post."""


def cards_by_audience(journal: Journal, unit: str, delivered: Mapping[int, str]) -> dict[Player | None, list[Card]]:
    """Oldest first. The public's are under None."""
    messages: dict[Player | None, list[SaidEntry]] = {to: [] for to in (None, *journal.ever_seated)}
    for said in journal.said.values():
        messages.setdefault(said.to, []).append(said)
    latest_post = max((said.run for said in messages[None] if said.kind != "notice"), default=0)

    def cards(to: Player | None, theirs: Sequence[SaidEntry]) -> Iterator[Card]:
        stale = corrected(theirs)
        alike = groupby(theirs, lambda said: delivered.get(said.id, ""))
        loads = [(how, batch) for how, group in alike for batch in batches(group)]
        recent = [batch for how, batch in loads if batch[0].run >= latest_post and not how]
        pictures = _newest_pictures(recent, stale, journal)
        for how, batch in loads:
            first, parts = batch[0], batch_parts(batch)
            for number, text in enumerate(parts, 1):
                identity = f"{journal.salt} {journal.chain[0]} {first.id} {to} {number} {text}"
                yield Card(
                    key=sha256(identity.encode()).hexdigest()[:20],
                    title=batch_title(batch, unit) + (f", part {number} of {len(parts)}" if len(parts) > 1 else ""),
                    text=text,
                    pictures=pictures.get(first.id, ()) if number == len(parts) else (),
                    delivered=how,
                    corrected=any(said.id in stale for said in batch),
                    old=first.run < latest_post,
                )

    return {to: list(cards(to, theirs)) for to, theirs in messages.items() if theirs}


def _newest_pictures(
    recent: Sequence[Sequence[SaidEntry]], stale: Collection[int], journal: Journal
) -> dict[int, Sequence[Picture]]:
    """The pictures of the last batch to have any, by its first id.

    A whole match's would make the page slow and heavy.
    """
    for batch in reversed(recent):
        current = (said for said in batch if said.id not in stale)
        if pictures := [picture for said in current for picture in said_pictures(said, journal)]:
            return {batch[0].id: pictures}
    return {}
