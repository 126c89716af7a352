"""What each audience's Discord channel is still owed."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from textwrap import shorten
from typing import NamedTuple

from hostkit.engine.journal import Journal, SaidEntry
from hostkit.errors import UsageError
from hostkit.kit import Block, Bullets, Heading, Player
from hostkit.kit.causes import Cause
from hostkit.kit.messages import When

Audience = Player | None
"""None is the public."""

_GIST = 80


class Post(NamedTuple):
    to: Audience
    about: tuple[SaidEntry, ...]
    """The message that it carries, or those that it calls void."""
    blocks: tuple[Block, ...]
    is_void: bool = False

    @property
    def round(self) -> int:
        return self.about[0].round


class Backlog(NamedTuple):
    posts: list[Post]
    stale: list[SaidEntry]
    """Messages that were overtaken before their turn. Posting one would tell what the host has since put right."""


def unsent(journal: Journal, audiences: Collection[Audience]) -> list[SaidEntry]:
    return [said for said in journal.said.values() if said.to in audiences and not journal.is_sent(said)]


def mark_by_hand(journal: Journal, ids: Sequence[int], sent: bool) -> list[SaidEntry]:
    """Mark messages as sent by hand, or take the mark off, and return them. What was posted stays posted."""
    known = journal.said | journal.withdrawn
    if unknown := [id for id in ids if id not in known]:
        raise UsageError(f"There is no message {unknown[0]}.")
    if sent:
        changed = [id for id in ids if id not in journal.sent]
        journal.mark_sent("pasted", changed)
    else:
        changed = [id for id in ids if journal.sent.get(id) == "pasted"]
        journal.mark_unsent(changed)
    return [known[id] for id in changed]


def wrongly_posted(journal: Journal, audiences: Collection[Audience]) -> list[SaidEntry]:
    """What `undo` has taken back from these channels, and they have not yet been told so."""
    return [s for s in journal.withdrawn.values() if s.to in audiences and journal.sent.get(s.id) == "posted"]


def backlog(journal: Journal, to: Audience, is_begun: Callable[[SaidEntry], bool]) -> Backlog:
    """What one audience's channel is still owed, in the order of posting.

    `is_begun` tells whether part of a message may have arrived.
    """
    versions: dict[Cause, list[SaidEntry]] = defaultdict(list)
    for said in journal.said.values():
        if said.to == to:
            versions[said.cause].append(said)
    void = wrongly_posted(journal, [to])
    due = Backlog([_void_notice(void)] if void else [], [])
    for said in unsent(journal, [to]):
        earlier = [each for each in versions[said.cause] if each.id < said.id]
        later = versions[said.cause][len(earlier) + 1 :]
        heard = any(journal.sent.get(each.id) in ("posted", "pasted") or is_begun(each) for each in earlier)
        is_first_word = bool(earlier) and not heard
        is_overtaken = any(each.kind != "message" for each in later) or _is_spent_reminder(journal, said, versions)
        if is_first_word if said.kind == "retraction" else is_overtaken:
            due.stale.append(said)
        else:
            due.posts.append(Post(to, (said,), said.body if is_first_word else said.blocks))
    return due


def _is_spent_reminder(journal: Journal, said: SaidEntry, versions: Mapping[Cause, list[SaidEntry]]) -> bool:
    """Whether it is a reminder whose round has closed, or whose player has sent something since."""
    if said.cause != Cause.of("reminder", said.round):
        return False
    receipts = versions.get(Cause.of("receipt", said.round), ())
    return said.round in journal.closes or any(each.id > said.id for each in receipts)


def _void_notice(messages: Sequence[SaidEntry]) -> Post:
    blocks = (
        Heading("Void"),
        "The host has reopened a round. These messages no longer stand:",
        Bullets(map(_gist, messages)),
    )
    return Post(messages[0].to, tuple(messages), blocks, is_void=True)


def _gist(said: SaidEntry) -> str:
    """Enough of how a message begins for its readers to know it."""
    match said.blocks[0]:
        case Heading(text) | str(text):
            return shorten(text, _GIST, placeholder="...")
        case When(lead, shown):
            return f"{lead} {shown}."
    return f"The message about round {said.round}"
