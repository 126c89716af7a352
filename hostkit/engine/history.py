"""Published history: what an edit would change, and the corrections that put it right.

The match is replayed before and after the edit with the same code, so a change of wording cancels out.
"""

from collections.abc import Iterable
from typing import NamedTuple

from hostkit.engine.encoding import encode_facts
from hostkit.engine.journal import Journal
from hostkit.engine.replay import Replay
from hostkit.kit import Block, Heading
from hostkit.kit.minutes import Address, Telling


class Difference(NamedTuple):
    address: Address
    round: int
    was: tuple[Block, ...]
    now: tuple[Block, ...]


def stale_rounds(journal: Journal, replay: Replay) -> list[int]:
    """Closed rounds whose facts in the journal are not those of the replay."""
    return [round for round, close in journal.closes.items() if close.facts != encode_facts(replay.facts.get(round))]


def differences(journal: Journal, before: Replay, after: Replay, rules_changed_from: int | None) -> list[Difference]:
    """The published messages that the edits alter, or that a fix to the rules does from a round on."""
    told = journal.told()
    old = before.minutes.messages
    if rules_changed_from is not None:
        old = {address: telling for address, telling in old.items() if telling.round < rules_changed_from} | {
            address: Telling(said.round, said.body)
            for address, said in told.items()
            if said.kind != "notice" and said.round >= rules_changed_from
        }
    new = after.minutes.messages
    published = {cause for cause, _ in old} | _backdated(before, after)
    found = []
    for address, telling in (old | new).items():
        was, now = (side[address].blocks if address in side else () for side in (old, new))
        if address[0] in published and was != now:
            found.append(Difference(address, telling.round, told[address].body if address in told else (), now))
    return sorted(found, key=lambda difference: difference.round)


def _backdated(before: Replay, after: Replay) -> set[str]:
    """The causes of legal rows added to closed rounds. A late row that is refused alters nothing."""
    known = {play.submission.id for plays in before.script.plays.values() for play in plays}
    rows = (play.submission for round in after.facts for play in after.script.plays[round])
    return {row.cause for row in rows if row.id not in known and row.id not in after.minutes.refused}


def amend(journal: Journal, replay: Replay, found: Iterable[Difference]) -> None:
    """Write the corrections, and bring the closes into line with the replay."""
    for address, round, was, now in found:
        heading = Heading(f"Correction for round {round}")
        if not now:
            journal.say("retraction", address, round, was, [heading, "This message no longer stands:"])
        elif not was:
            journal.say("correction", address, round, now, [heading, "You should also have been told this."])
        else:
            journal.say("correction", address, round, now, [heading, "This replaces the earlier version."])
    for round in stale_rounds(journal, replay):
        if round in replay.facts:
            journal.close(round, replay.facts[round])
        else:
            journal.reopen(round)
