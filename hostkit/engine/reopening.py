"""Reopening the last closed round, and withdrawing what its close brought about."""

from math import inf

from hostkit.engine.journal import Journal, SaidEntry
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.script import Script
from hostkit.kit.causes import Cause
from hostkit.parsing.overrides import OVERRIDES


def reopen_last_round(journal: Journal, before: Replay) -> tuple[Replay, list[SaidEntry]]:
    """Return the match with that round open, and the messages that no longer stand."""
    round = max(journal.closes)
    for id, played_in in list(journal.defaults.items()):
        # A default that no move has answered is taken back, so that the missing move can still be made.
        if played_in >= round and id > before.last_move(played_in):
            journal.remove_default(id)
    script = Script(before.script.game, journal)
    script.closed.remove(round)
    after = Replay(script)
    undone = {cause for cause, _ in before.log.messages} - {cause for cause, _ in after.log.messages}
    undone |= {Cause.of("row", id) for id in before.log.refused.keys() ^ after.log.refused.keys()}
    # After the last round no other opens, so the replies that rest on its close are known only by coming after it.
    closed = min((said.id for said in journal.said.values() if said.cause == Cause.of("close", round)), default=inf)
    withdrawn = [
        said
        for said in journal.said.values()
        if said.cause in undone or said.round > round or (said.kind == "notice" and said.id > closed)
    ]
    journal.reopen(round, withdrawn)
    for record in journal.records_of(OVERRIDES):
        # One that names this round, and was applied in the next, is due again now.
        if int(record.reading["Round"]) <= round < (record.round or 0):
            journal.remove(record)
    return after, withdrawn
