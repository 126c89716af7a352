"""What a run has read and what has come of it, and all that can be asked about that."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from hostkit.engine.closing import Closing, Obstacle
from hostkit.engine.commands import Command
from hostkit.engine.delivery import are_results_held, held_messages
from hostkit.engine.intake import history
from hostkit.engine.intake.bot_seats import Bot
from hostkit.engine.intake.channels import ChannelMail
from hostkit.engine.intake.conversation import as_quote, author
from hostkit.engine.intake.intake import Intake
from hostkit.engine.journal import Journal, SaidEntry
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.script import Script
from hostkit.engine.replay.seating import Seating
from hostkit.engine.replay.trial import Trial, try_closing
from hostkit.engine.status import RESULTS_HELD, status
from hostkit.errors import BookError
from hostkit.kit import Block, Player, Roster, Stop
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.mailbox import CollectedMail
from hostkit.parsing.settings import UPGRADE, schedule_in
from hostkit.parsing.standard import PLAYERS, Seat
from hostkit.parsing.table import Line
from hostkit.report import Problem


class World(NamedTuple):
    """All that a run takes from outside the workbook."""

    now: datetime
    seed: str
    salt: str


class Rewrite(NamedTuple):
    """How the sheet's edits, or a fix to the rules, would rewrite published history."""

    before: Replay
    after: Replay
    differences: list[history.Difference]
    rules_changed_from: int | None


class RunState:
    """The match as a run has it. Its attributes say what came of the command."""

    def __init__(self, command: Command, inputs: Inputs, journal: Journal, world: World, is_copy: bool) -> None:
        if journal.rules_version > inputs.game.rules_version:
            raise BookError(UPGRADE)
        self.command, self.inputs, self.journal, self.world = command, inputs, journal, world
        self.bots: Mapping[Player, Bot] = {}
        self.mail: Sequence[CollectedMail] = ()
        self._channel_mail: Sequence[ChannelMail] = ()
        self._is_copy = is_copy
        self.was_started = journal.started
        self._earlier_schedule = schedule_in(journal.settings, inputs.game)
        self._links_read = len(journal.chain)
        journal.begin_run(command, world.now)

        self.replay = self._replay() if journal.started else None
        self._earlier_turn = self.replay.turns.number if self.replay else 1
        self.intake = Intake(inputs, journal, self.replay)
        self.obstacle: Obstacle | None = None
        self.hold_up = ""
        """Advice on what the host must do before anything else, where that is not to type in a cell."""
        self.rewrite: Rewrite | None = None
        self.stop: tuple[Stop, int | None] | None = None
        """What stops a closed round from replaying, and the record that it is about."""
        self.reassigned: list[Problem] = []
        """The edits that would credit one player's move to another."""
        self.unread: dict[Player, str] = {}
        """What could not be read of each player's mailboxes, and may hold a move."""
        self.closed: list[int] = []
        self.withdrawn: list[SaidEntry] = []
        self.released: list[SaidEntry] = []
        self.taken = False
        """Whether the sheet's edits were taken in. If not, nothing is written into the input tabs."""

    @property
    def is_copy(self) -> bool:
        """Whether the match is hosted from another workbook."""
        return self._is_copy

    @cached_property
    def trial(self) -> Trial | None:
        """How the open round stands. To be asked for only once the command has done its work."""
        if self.replay is None or self.replay.finished:
            return None
        trial = try_closing(self.replay.script)
        trial.missing = self.closing(self.replay).awaited(trial.missing)
        return trial

    @property
    def said(self) -> list[SaidEntry]:
        return [said for said in self.journal.said.values() if said.run == self.journal.run]

    def status(self, player: Player) -> Sequence[Block]:
        """Where a player stands, in words for them. To be asked for only once the command has done its work."""
        assert self.replay
        if player not in self.replay.host.present:
            return ["You are not in the match."]
        has_sheet = player in self.sheet_owners()
        if are_results_held(self.journal, self.inputs.game, has_sheet) or (
            has_sheet and held_messages(self.journal, self.inputs.game, [player])
        ):
            return RESULTS_HELD
        unanswered = (line for line in self.intake.conversation.awaited(self.replay) if author(line) == player)
        return list(status(player, self.replay, self.trial, [f"Not entered: {as_quote(each)}" for each in unanswered]))

    def seats_in_play(self) -> dict[Player, Line]:
        """The row in Players of each player who may be sent anything."""
        lines = self.inputs.tables[PLAYERS.name].lines
        seating = Seating(Seat.from_reading(line.reading, Roster()) for line in lines)
        # As the sheet has it, so that nothing more reaches a leaver from the moment that the host types it.
        round = max(self.journal.closes, default=self.inputs.game.rounds[0] - 1) + 1
        if self.replay and self.replay.finished:
            round -= 1
        holders, present = seating.holders(round), seating.present(round)
        return {holder: line for line in lines if (holder := holders[Player(line.reading["Player"])]) in present}

    def reachable(self) -> list[Player | None]:
        """Whom hostkit may deliver to or collect from, by any route. None is the public. A copy reaches nobody."""
        return [] if self.is_copy else [None, *self.seats_in_play()]

    def players_to_connect(self) -> list[Player]:
        """Those in play, and the substitutes who are yet to take their seats."""
        seats = self.seats_in_play()
        coming = (Player(line.reading["Substitute"]) for line in seats.values() if "Substitute" in line.reading)
        return list(dict.fromkeys((*seats, *coming)))

    def sheet_owners(self) -> list[Player]:
        seats = self.seats_in_play()
        return [player for player in self.reachable() if player and "Sheet" in seats[player].reading]

    def closing(self, replay: Replay) -> Closing:
        now, is_new_turn = self.world.now, self._is_new_turn(replay)
        return Closing(self.inputs, self.journal, self.intake, replay, now, self.bots, self.unread, is_new_turn)

    def _replay(self) -> Replay:
        return Replay(Script(self.inputs.game, self.journal))

    def _has_moved_on(self) -> bool:
        """Whether this run has opened a round or a turn."""
        return bool(self.closed) or (self.replay is not None and self._is_new_turn(self.replay))

    def _is_new_turn(self, replay: Replay) -> bool:
        """Whether the turn that is open, if it is not its round's first, has begun in this run."""
        return bool(replay.turns.owed) and replay.turns.number > (1 if self.closed else max(self._earlier_turn, 1))
