"""Closing the open round: whom it waits for, what stands in the way, and the defaults that the host may have played."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto

from hostkit.engine.intake.conversation import author
from hostkit.engine.intake.intake import Intake
from hostkit.engine.journal import Journal
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.turns import Owing
from hostkit.engine.replies import post_lapses
from hostkit.kit import Player, Stop
from hostkit.parsing.inputs import Inputs


class Obstacle(Enum):
    """Why a command stopped short."""

    UNREADABLE = auto()
    HISTORY = auto()
    QUESTION = auto()
    MISSING = auto()
    NOBODY_SUBMITTED = auto()
    DEADLINE_AHEAD = auto()
    NOTHING_TO_UNDO = auto()


@dataclass
class Closing:
    """The open round of a replay, as it stands at one moment of a run."""

    inputs: Inputs
    journal: Journal
    intake: Intake
    replay: Replay
    now: datetime
    bots: Collection[Player]
    unread: Collection[Player]
    """Those with a mailbox that could not be read."""
    is_new_turn: bool
    """Whether the open turn has begun in this run, and so has yet to be given its own deadline."""

    def awaited(self, missing: Owing) -> Owing:
        """The missing players, with those whose mailbox or message may hold a move that has not been read."""
        if self.replay.is_by_turns:
            return dict(missing)
        awaited = {*missing, *self.unread, *map(author, self.intake.conversation.awaited(self.replay))}
        return {player: missing.get(player, []) for player in self.replay.host.present if player in awaited}

    def nobody_submitted(self, missing: Mapping[Player, object]) -> bool:
        """Whether no person has sent a move in the open round.

        A bot moves whenever it is asked, so its row is no sign that the people have had their turn.
        """
        authors = {player for _, player in self.replay.sealed_plays()}
        if not missing and all(tab.owed != "no" for tab in self.inputs.sealed_tabs(self.replay.round)):
            # Whoever has sent nothing had nothing to send.
            return False
        return not (authors.difference(self.bots) if missing else authors)

    def may_still_submit(self, players: Iterable[Player]) -> bool:
        deadlines = filter(None, (self.replay.deadline(self.replay.round, player) for player in players))
        return any(deadline > self.now or self.is_new_turn for deadline in deadlines)

    def is_kept_open(self) -> bool:
        """Whether the host has reopened the round, and no move has been made in it since."""
        round, undos = self.replay.round, self.journal.undos
        return bool(undos) and undos[-1].round == round and undos[-1].id > self.replay.last_move(round)

    def close(self, allow_missing: bool, guarded: bool) -> Obstacle | None:
        """Close the round, or say why not. If `guarded`, a default is played for one turn at most.

        A round that stays open may have been judged, and the replay is then of no more use.
        """
        replay = self.replay
        while owed := replay.turns.owed:
            if guarded and self.may_still_submit(owed):
                return Obstacle.DEADLINE_AHEAD
            if not allow_missing or any(tab.owed == "always" for (tab,) in owed.values()):
                return Obstacle.MISSING
            replay.script.defaults[self.journal.play_default(replay.round)] = replay.round
            replay.turns.play_defaults()
            if guarded and (replay.turns.owed or self.inputs.sealed_tabs(replay.round)):
                return None
        return self._judge_and_close(allow_missing, guarded)

    def _judge_and_close(self, allow_missing: bool, guarded: bool) -> Obstacle | None:
        replay, round, script = self.replay, self.replay.round, self.replay.script
        missing = replay.judge()
        awaited = self.awaited(missing)
        # Repeating a command must not cost a round.
        if guarded and self.inputs.sealed_tabs(round) and self.nobody_submitted(missing):
            return Obstacle.NOBODY_SUBMITTED
        if guarded and self.may_still_submit(awaited):
            return Obstacle.DEADLINE_AHEAD
        if awaited and not allow_missing:
            return Obstacle.MISSING
        unanswered = self.intake.conversation.awaited(replay)
        try:
            replay.close(missing)
        except Stop:
            return Obstacle.QUESTION
        self.journal.close(round, replay.facts[round])
        script.closed.add(round)
        post_lapses(self.inputs, self.journal, self.intake, unanswered, replay)
        return None
