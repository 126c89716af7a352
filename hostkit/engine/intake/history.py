"""Published history: what an edit would change, and the corrections that put it right.

The match is replayed before and after the edit with the same code, so a change of wording cancels out.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hostkit.engine.journal import Journal
from hostkit.engine.journal.encoding import encode_facts
from hostkit.engine.replay.handover import catch_up_address
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.turns import is_forfeited
from hostkit.kit import Block, Heading, Player
from hostkit.kit.causes import Cause
from hostkit.kit.game_log import Address, LoggedMessage


class Difference(NamedTuple):
    """A published message, as it was sent and as it would now read. Either may be empty."""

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
    old = before.log.messages
    published = {cause for cause, _ in (*old, *told)} | _backdated(before, after)
    if is_forfeited(after.game) and before.open_round == after.round + 1:
        # The round in which a player walks out is abandoned, and what was said in it needs no correction.
        published -= {cause for (cause, _), logged in old.items() if logged.round == before.round}
    if after.script.substitutes != before.script.substitutes:
        # A substitute's name is a change of wording too.
        old = Replay(before.script.with_substitutes_of(after.script)).log.messages
    # A renamed player is the same audience, and needs only the messages that now read otherwise.
    names = before.script.names_in(after.script)
    old = {(cause, to and names.get(to, to)): logged for (cause, to), logged in old.items()}
    returned = {names[name] for name in before.script.left} - {*after.script.left, *after.script.substitutes}

    def is_unreliable(to: Player | None, round: int) -> bool:
        """Whether the replay may differ from what was sent: a rule was fixed, or a leaver got no corrections."""
        return to in returned or (rules_changed_from is not None and round >= rules_changed_from)

    old = {(cause, to): logged for (cause, to), logged in old.items() if not is_unreliable(to, logged.round)} | {
        address: LoggedMessage(said.round, said.body)
        for address, said in told.items()
        if said.kind != "notice" and is_unreliable(said.to, said.round)
    }
    return _compare(journal, old, after, published)


def correct_outcome(journal: Journal, old: Mapping[Address, LoggedMessage], replay: Replay) -> None:
    """Put right what new overrides have altered. They need no `--amend`, since altering it is all they are for."""
    published = {cause for cause, _ in journal.told()}
    _correct(journal, replay, _compare(journal, old, replay, published))


def _compare(
    journal: Journal, old: Mapping[Address, LoggedMessage], after: Replay, published: set[Cause]
) -> list[Difference]:
    """The messages with a published cause that differ between `old` and the replay, by round."""
    told, new = journal.told(), after.log.messages
    found = []
    for address, logged in {**old, **new}.items():
        cause, to = address
        was, now = (side[address].blocks if address in side else () for side in (old, new))
        sent = told[address].body if address in told else ()
        if cause in published and was != now and (sent or now) and not after.script.seating.has_left(to, logged.round):
            found.append(Difference(address, logged.round, sent, now))
    return sorted(found, key=lambda difference: difference.round)


def _backdated(before: Replay, after: Replay) -> set[Cause]:
    """The causes of legal rows added to closed rounds. A late row that is refused alters nothing."""
    known = {play.submission.id for plays in before.script.plays.values() for play in plays}
    rows = (play.submission for round in after.facts for play in after.script.plays[round])
    return {row.cause for row in rows if row.id not in known and row.id not in after.log.refused}


def amend(journal: Journal, replay: Replay, found: Iterable[Difference]) -> None:
    """Write the corrections, and bring the closes and any new substitute into line with the replay."""
    _catch_up(journal, replay)
    _correct(journal, replay, found)
    for round in stale_rounds(journal, replay):
        if round in replay.facts:
            journal.close(round, replay.facts[round])
        else:
            journal.reopen(round)


def _catch_up(journal: Journal, replay: Replay) -> None:
    """Write each new substitute's catch-up DM, with whatever the seat was told before they were typed in."""
    told, messages = journal.told(), replay.log.messages
    published = {cause for cause, _ in told}
    for substitute in replay.script.substitutes.values():
        address = catch_up_address(substitute)
        missed = [each for (cause, to), each in messages.items() if to == substitute and cause in published]
        if missed and address not in told:
            since = (block for logged in missed for block in logged.blocks)
            blocks = (*messages[address].blocks, Heading("Also told to this seat"), *since)
            journal.say("message", address, messages[address].round, blocks)


def _correct(journal: Journal, replay: Replay, found: Iterable[Difference]) -> None:
    """Write a correction or retraction for each difference. A leaver's goes to their substitute, or to nobody."""
    substitutes, left = replay.script.substitutes, replay.script.left
    for (cause, to), round, was, now in found:
        if to in left:
            continue
        address = cause, substitutes.get(to, to) if to else None
        heading = Heading(f"Correction for round {round}")
        if not now:
            journal.say("retraction", address, round, was, [heading, "This message no longer stands:"])
        elif not was:
            journal.say("correction", address, round, now, [heading, "You should also have been told this."])
        else:
            journal.say("correction", address, round, now, [heading, "This replaces the earlier version."])
