"""The messages of a workbook as plain values, each with how it was delivered."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from hostkit.engine.journal import Journal, SaidEntry, SaidKind
from hostkit.kit import Block
from hostkit.render.text.pasting import PasteFormat, batches, corrected, text_parts
from hostkit.render.text.plain import plain_text

if TYPE_CHECKING:
    from hostkit.render.images import Picture

Delivery = Literal["discord", "sheet", "hand", "skipped"]
"""How a message went. One that was skipped was out of date before its turn, or the host left it out."""


@dataclass(frozen=True)
class MessageState:
    """A message that the workbook holds, and what has become of it."""

    id: int
    round: int
    to: str | None
    """None for a public one."""
    kind: SaidKind
    blocks: tuple[Block, ...]
    batch: int
    """Shared by the messages of one audience that are best sent together. It is the id of the first."""
    delivered: Delivery | None
    withdrawn: bool
    """Whether `undo` has taken it back."""
    corrected: bool
    """Whether a later message corrects or retracts it."""
    outdated: bool
    """Whether it no longer stands: it is withdrawn or corrected, or is a receipt or a deadline with a newer one."""
    _said: SaidEntry = field(repr=False, compare=False)
    _journal: Journal = field(repr=False, compare=False)

    @property
    def text(self) -> str:
        """The message as plain text."""
        return plain_text(self.blocks)

    def parts(self, format: PasteFormat = "discord") -> list[str]:
        """Its text, ready to paste. Only Discord may need several parts."""
        return text_parts(self.blocks, format)

    def pictures(self) -> list["Picture"]:
        """Draw its tables and sketches."""
        from hostkit.render.images import said_pictures

        return said_pictures(self._said, self._journal)


def message_states(journal: Journal, delivered: Mapping[int, Delivery]) -> tuple[MessageState, ...]:
    """Every message, oldest first."""
    states = []
    for withdrawn, messages in ((False, journal.said), (True, journal.withdrawn)):
        for theirs in _by_audience(messages.values()):
            stale, latest = corrected(theirs), {said.cause: said.id for said in theirs}
            states += [
                MessageState(
                    *(said.id, said.round, said.to, said.kind, said.blocks),
                    batch=batch[0].id,
                    delivered=delivered.get(said.id),
                    withdrawn=withdrawn,
                    corrected=said.id in stale,
                    outdated=withdrawn or latest[said.cause] != said.id,
                    _said=said,
                    _journal=journal,
                )
                for batch in batches(theirs)
                for said in batch
            ]
    return tuple(sorted(states, key=lambda state: state.id))


def _by_audience(messages: Iterable[SaidEntry]) -> Iterable[list[SaidEntry]]:
    found = defaultdict(list)
    for said in sorted(messages, key=lambda said: said.id):
        found[said.to].append(said)
    return found.values()
