"""Reopening the last closed round, and withdrawing what its close brought about."""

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
    withdrawn = [said for said in journal.said.values() if said.cause in undone or said.round > round]
    journal.reopen(round, withdrawn)
    for record in journal.records_of(OVERRIDES):
        # One that names this round, and was applied in the next, is due again now.
        if int(record.reading["Round"]) <= round < (record.round or 0):
            journal.remove(record)
    return after, withdrawn
