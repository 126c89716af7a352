"""What is written down before and after each request, since a commit to the workbook for each would be too slow.

Whole messages are folded into the journal by the next commit. Lines are only ever added, so a workbook that is
restored from a backup does not post again what it has forgotten posting. The file holds no text and no URL.
"""

import json
import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import sha256
from typing import Literal, get_args

from hostkit.delivery.discord import config
from hostkit.engine.journal import Journal, SaidEntry, SentFate
from hostkit.engine.journal.encoding import encode_blocks
from hostkit.engine.posts import Audience, Post, unsent
from hostkit.errors import BookError, UsageError
from hostkit.storage.locks import exclusive

PartState = Literal["trying", "arrived", "lost"]
Pasted = Literal["all", "older", "none"]
"""Which of an audience's messages the host has sent by hand. `older` is all but the newest batch."""


class Logbook:
    def __init__(self, key: str) -> None:
        self._file = config.folder() / f"{_digest(key)}.log"
        self._fingerprints: dict[int, tuple[SaidEntry, str]] = {}
        self._read()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep out a second hostkit, such as one that is watching, and catch up with what it has done."""
        with config.writing(), exclusive(self._file.with_suffix(".lock")):
            self._read()
            yield

    def state(self, post: Post, part: str) -> PartState | None:
        return self._parts.get(_name(post), {}).get(part)

    def discord_id(self, post: Post, part: str) -> str | None:
        """The message that a part arrived as. While a bot is trying, the one after which it would be."""
        return self._ids.get((_name(post), part))

    def arrived_ids(self) -> set[str | None]:
        return {id for (post, part), id in self._ids.items() if self._parts[post][part] == "arrived"}

    def note(self, post: Post, part: str, state: PartState, discord_id: str | None = None) -> None:
        self._write({"post": _name(post), "part": part, "state": state, "id": discord_id})

    def settle(self, messages: Sequence[SaidEntry], fate: SentFate | None) -> None:
        """Record what became of whole messages. None makes them unsent again."""
        if messages:
            self._write({"messages": [_fingerprint(said) for said in messages], "fate": fate})

    def mark_pasted(self, journal: Journal, audiences: Iterable[Audience], pasted: Pasted) -> None:
        self.fold_into(journal)
        for to in audiences if pasted != "none" else ():
            messages = unsent(journal, [to])
            self.settle([s for s in messages if pasted == "all" or s.run < messages[-1].run], "pasted")

    def fold_into(self, journal: Journal) -> None:
        """A message that is no longer wanted counts as posted if any part of it may have been."""
        fates: dict[SentFate, list[int]] = {}
        messages = sorted((*journal.said.values(), *journal.withdrawn.values()), key=lambda said: said.id)
        repeats = self._repeats(messages)
        for said in messages:
            if said.id in journal.said and journal.is_sent(said):
                continue
            fate = self._fates.get(self._known_fingerprint(said)) or repeats.get(said.id)
            if not fate and said.id in journal.withdrawn and not journal.is_sent(said) and self.is_begun(said):
                fate = "posted"
            if fate and journal.sent.get(said.id) != "voided":
                fates.setdefault(fate, []).append(said.id)
        for fate, ids in fates.items():
            journal.mark_sent(fate, ids)

    def is_begun(self, said: SaidEntry) -> bool:
        return any(state != "lost" for state in self._parts.get(_fingerprint(said), {}).values())

    def _repeats(self, messages: Sequence[SaidEntry]) -> dict[int, SentFate]:
        """The messages that a restored workbook has written again, word for word, after they had gone out.

        Each post that the journal has forgotten stands for one message, since the same words can fall due twice.
        """
        known = {said.id: self._known_fingerprint(said) for said in messages}
        forgotten: dict[str, list[SentFate]] = {}
        for fingerprint in sorted(self._fates.keys() - known.values()):
            if (fate := self._fates[fingerprint]) in ("posted", "pasted"):
                forgotten.setdefault(fingerprint.partition(":")[2], []).append(fate)
        return {
            id: fates.pop()
            for id, fingerprint in known.items()
            if self._fates.get(fingerprint) in (None, "voided")
            and (fates := forgotten.get(fingerprint.partition(":")[2]))
        }

    def _known_fingerprint(self, said: SaidEntry) -> str:
        """Worked out once, since a delivery goes through all the match's messages again for each channel."""
        known = self._fingerprints.get(said.id)
        if known is None or known[0] is not said:
            known = self._fingerprints[said.id] = said, _fingerprint(said)
        return known[1]

    def _read(self) -> None:
        self._fates: dict[str, SentFate | None] = {}
        self._parts: dict[str, dict[str, PartState]] = {}
        self._ids: dict[tuple[str, str], str | None] = {}
        try:
            lines = self._file.read_bytes().splitlines() if self._file.exists() else []
        except OSError as error:
            raise BookError(f"{self._file} cannot be read ({error.strerror}). Make it readable, and retry.") from None
        for line in lines:
            # A line that a crash cut short was never acted on.
            with suppress(ValueError):
                self._apply(line)

    def _write(self, entry: dict[str, object]) -> None:
        line = json.dumps(entry).encode()
        with config.writing(), self._file.open("ab") as file:
            file.write(b"\n" + line)
            file.flush()
            os.fsync(file.fileno())
        self._apply(line)

    def _apply(self, line: bytes) -> None:
        match json.loads(line):
            case {"messages": messages, "fate": fate}:
                self._fates |= dict.fromkeys(messages, fate)
            case {"post": post, "part": part, "state": state, "id": id}:
                self._parts.setdefault(post, {})[part] = state
                self._ids[post, part] = id


def still_unsent(journal: Journal, audiences: Collection[Audience]) -> list[SaidEntry]:
    """The messages for these audiences that neither the journal nor the log has as sent."""
    if journal.discord_key:
        Logbook(journal.discord_key).fold_into(journal)
    return unsent(journal, audiences)


def require_answer(sent_by_hand: Pasted | None, unsent: int) -> None:
    if sent_by_hand not in get_args(Pasted) and (sent_by_hand is not None or unsent):
        raise UsageError("Say which of the unposted messages you have sent by hand: all, older or none.")


def part_name(number: int, text: str) -> str:
    """The name under which one part of a post is logged.

    It depends on the text, since another release may split a message elsewhere.
    """
    return f"{number}:{_digest(text)}"


def _name(post: Post) -> str:
    return ("void " if post.is_void else "") + " ".join(map(_fingerprint, post.about))


def _fingerprint(said: SaidEntry) -> str:
    """What identifies a message in the log.

    An id is not enough: a restored workbook gives the same ids to other messages.
    """
    return f"{said.id}:{_digest(json.dumps([said.to, encode_blocks(said.blocks)]))}"


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]
