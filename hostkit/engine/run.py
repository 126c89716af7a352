"""One run of a command, between reading the workbook and writing it."""

from collections.abc import Iterable, Mapping, Sequence

from hostkit.engine.closing import Obstacle
from hostkit.engine.deadlines import NewDeadline, fill_deadline
from hostkit.engine.delivery import held_messages
from hostkit.engine.intake import history
from hostkit.engine.intake.authors import changed_authors
from hostkit.engine.intake.bot_seats import Bot, type_bot_moves
from hostkit.engine.intake.channels import ChannelMail, collect_channels
from hostkit.engine.intake.collecting import Collection
from hostkit.engine.intake.dealing import SetupTabs
from hostkit.engine.intake.inbox import post_readings
from hostkit.engine.intake.intake import Intake
from hostkit.engine.journal import Journal
from hostkit.engine.notices import post_notices
from hostkit.engine.reopening import reopen_last_round
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.script import Script
from hostkit.engine.replies import post_replies
from hostkit.engine.run_state import Rewrite, RunState
from hostkit.kit import Player, Stop, fold
from hostkit.parsing.mailbox import CollectedMail
from hostkit.parsing.settings import schedule_in
from hostkit.parsing.standard import DEADLINES, DECISIONS, PLAYERS
from hostkit.report import Problem


class Run(RunState):
    """A command's work on the inputs and the journal, in memory."""

    def receive(
        self, bots: Mapping[Player, Bot], mail: Sequence[CollectedMail], channels: Sequence[ChannelMail]
    ) -> None:
        """Set the sources of moves that lie outside the host's tabs."""
        self.bots, self.mail, self._channel_mail = bots, mail, channels

    def start(self, deadline: NewDeadline) -> None:
        if self._take_edits(amend=False) and self._set_deadline(deadline, amend=False):
            self._publish()

    def sync(self, amend: bool) -> None:
        if replay := self._take_edits(amend):
            self._collect(replay)
            self._take_rows_and_close(replay)
            self._wrap_up(None, amend)

    def confirm(self, row: int, amend: bool) -> Player:
        """Act on the proposal in this row of the Inbox, sync, and return its author."""
        player = self.intake.conversation.confirm(row, self.replay, self.intake.waiting)
        self.intake = Intake(self.inputs, self.journal, self.replay)
        self.sync(amend)
        return player

    def dismiss(self, row: int) -> Player:
        """Set aside the proposal in this row of the Inbox, sync, and return its author."""
        player = self.intake.conversation.dismiss(row, self.replay)
        self.intake = Intake(self.inputs, self.journal, self.replay)
        self.sync(amend=False)
        return player

    def resolve(self, through: int | None, allow_missing: bool, amend: bool, deadline: NewDeadline) -> None:
        """Close the open round, or each round up to `through`."""
        replay = self._take_edits(amend, whole=True)
        if replay is None:
            return
        self._collect(replay)
        self._take_rows(replay)
        last = replay.round if through is None else through
        while self.inputs.readable and not replay.finished and replay.round <= last:
            round = replay.round
            if self.closed:
                self._take_rows(replay)
                if not self.inputs.readable:
                    break
            self.obstacle = self._close(replay, allow_missing, guarded=through is None)
            if replay.open_round == round:
                break
        if through is None and self.closed and self.inputs.game.closes_itself:
            self._take_rows_and_close(replay)
        if replay.finished:
            self.intake.take_due(replay)
        if not self._has_moved_on():
            self.leave_deadline(deadline)
        self._wrap_up(deadline if self._has_moved_on() else None, amend)

    def leave_deadline(self, deadline: NewDeadline) -> None:
        if deadline:
            text = "No round has opened, so the deadline was not set. To set or move one, type it in this tab."
            self.inputs.warnings.append(Problem("warning", text, DEADLINES.name))

    def verify_history(self) -> None:
        """Take nothing in, but stop if published history has been edited."""
        self._take_edits(amend=False)
        self._abandon(Obstacle.HISTORY if self.obstacle is Obstacle.HISTORY else None)

    def undo(self) -> None:
        """Reopen the last closed round. Edits in the sheet wait, since they are often the reason for it."""
        if self.replay is None or not self.journal.closes:
            self.obstacle = Obstacle.NOTHING_TO_UNDO
            return
        for line in self.intake.stamped:
            text = "Round is blank, and undo changes which round is open. Type the round that this row is for."
            self.inputs.tables[line.tab.name].reject(text, line.number, "Round")
            self.obstacle = Obstacle.UNREADABLE
        if self.obstacle:
            return
        # A row that turns up in one of these sheets from now on was sent with the round open again.
        self.mark_visited(visit.player for visit in self._visits(self.replay) if visit.finds_sheet_unchanged())
        self.replay, self.withdrawn = reopen_last_round(self.journal, self.replay)

    def post(self) -> None:
        """Release the results, and all that waits behind them, unless the workbook no longer bears them out."""
        self.verify_history()
        if self.obstacle is None:
            self.released = held_messages(self.journal, self.inputs.game, self.sheet_owners())
            self.journal.release()

    def hand_out(self) -> None:
        """Take nothing in, but let the players' sheets be written into Players."""
        self.taken = self.inputs.tables[PLAYERS.name].readable
        self.obstacle = None if self.taken else Obstacle.UNREADABLE

    def become_original(self, place: str) -> None:
        """Make this workbook, which is at `place`, the one that the match is hosted from."""
        self.journal.set_home(place)
        self._is_copy = False

    def mark_visited(self, players: Iterable[Player]) -> None:
        for player in players:
            self.journal.see(player, False, self.replay.round if self.replay else self.inputs.game.rounds[0])

    def _collect(self, replay: Replay) -> None:
        for visit in self._visits(replay):
            self.intake.waiting += visit.collect()
            if unread := visit.what_is_unread():
                self.unread[visit.player] = unread
        lines, behind = collect_channels(self._channel_mail, self.inputs, self.journal, replay, self.intake.inbox)
        self.intake.waiting += lines
        self.unread |= {player: f"{player}'s channel" for player in behind}

    def _visits(self, replay: Replay) -> list[Collection]:
        inbox, now = self.intake.inbox, self.world.now
        return [Collection(mail, self.inputs, self.journal, replay, inbox, now) for mail in self.mail]

    def _take_edits(self, amend: bool, whole: bool = False) -> Replay | None:
        """Journal the setup and every edit, starting the match if need be. None if that cannot be done."""
        inputs, journal, before = self.inputs, self.journal, self.replay
        if inputs.setup_readable:
            self._check_setup()
        roster_shrank = bool(set(journal.players()) - set(inputs.roster.names))
        if not inputs.setup_readable or (not inputs.readable and (whole or roster_shrank)):
            self._abandon(Obstacle.UNREADABLE)
            return None

        edited = bool(self.intake.edits) or inputs.settings != journal.settings
        rules_changed_from = min(history.stale_rounds(journal, before), default=None) if before else None
        if inputs.settings != journal.settings or inputs.game.rules_version != journal.rules_version:
            journal.set_up(inputs.settings, inputs.game.rules_version, journal.salt or self.world.salt)
        if before and not amend:
            self.reassigned = list(
                changed_authors(inputs, journal, [*self.intake.lines.values(), *self.intake.waiting])
            )
        self.intake.record_edits()
        script = Script(inputs.game, journal) if edited or not before else before.script
        try:
            after = before if before and not edited else Replay(script)
        except Stop as stop:
            self.stop = stop, script.record_id(stop.row)
            self._abandon(Obstacle.HISTORY)
            return None

        if before and (edited or self.reassigned or rules_changed_from is not None):
            found = history.differences(journal, before, after, rules_changed_from)
            if found:
                self.rewrite = Rewrite(before, after, found, rules_changed_from)
            if (found or self.reassigned) and not amend:
                self._abandon(Obstacle.HISTORY)
                return None
            history.amend(journal, after, found)
        self.replay, self.taken = after, True
        if not before:
            self._say_new_messages()
        return after

    def _take_rows(self, replay: Replay) -> None:
        self.intake.take_due(replay)
        # An unreadable row may be the very move that a bot would replace.
        if self.bots and self.inputs.readable:
            self.intake.waiting += type_bot_moves(self.bots, replay, self.inputs)
            self.intake.take_due(replay)

    def _take_rows_and_close(self, replay: Replay) -> None:
        """Take the open round's rows. Where rounds close by themselves, go on until a move is owed."""
        self._take_rows(replay)
        # A check must not show a round that the workbook has yet to open.
        if not self.inputs.game.closes_itself or self.command == "check":
            return
        while self.inputs.readable and not (replay.finished or replay.turns.owed):
            if self.closing(replay).is_kept_open() or self._close(replay, allow_missing=False, guarded=False):
                return
            self._take_rows(replay)

    def _wrap_up(self, deadline: NewDeadline, amend: bool) -> None:
        if self.closed:
            # A row that turns up in one of these sheets from now on was sent after the close.
            self.mark_visited(mail.player for mail in self.mail if mail.is_whole_sheet)
        if self._take_decision(amend) and self._set_deadline(deadline, amend):
            self._publish()

    def _check_setup(self) -> None:
        setup = SetupTabs(self.inputs)
        if not self.journal.started:
            setup.deal(self.world.seed)
        setup.report(faults := setup.faults())
        if not faults and not self.journal.started:
            setup.write_deal()
            self.intake = Intake(self.inputs, self.journal, self.replay)

    def _abandon(self, obstacle: Obstacle | None) -> None:
        """Leave the match as the workbook's journal has it."""
        self.obstacle, self.taken, self.closed = obstacle, False, []
        if len(self.journal.chain) > self._links_read:
            self.journal = Journal(self.journal.chain[: self._links_read])
            self.journal.begin_run(self.command, self.world.now)
            self.replay = self._replay() if self.journal.started else None

    def _close(self, replay: Replay, allow_missing: bool, guarded: bool) -> Obstacle | None:
        round = replay.round
        if obstacle := self.closing(replay).close(allow_missing, guarded):
            # Judging has left its marks on this replay, and the round stays open.
            self.replay = self._replay()
        elif round in self.journal.closes:
            self.closed.append(round)
        return obstacle

    def _take_decision(self, amend: bool) -> bool:
        """Take in the answer that a player's message has put in Decisions, if any. False if that cannot be done."""
        return not self.intake.conversation.decided or self._take_own_edit(amend)

    def _take_own_edit(self, amend: bool) -> bool:
        """Take in what this run has written into an input tab, as if the host had typed it."""
        self._say_new_messages()
        self.intake = Intake(self.inputs, self.journal, self.replay)
        return self._take_edits(amend) is not None

    def _set_deadline(self, deadline: NewDeadline, amend: bool) -> bool:
        """Fill in Deadlines, if one is given or due. False if the edit cannot be taken in."""
        if self.replay is None or self.replay.finished or not (deadline or self._is_deadline_due()):
            return True
        return not fill_deadline(self.inputs, self.replay, self.world.now, deadline) or self._take_own_edit(amend)

    def _is_deadline_due(self) -> bool:
        """Whether play has moved on, or the schedule is new. A deadline deleted at other times stays so."""
        return self._has_moved_on() or self._earlier_schedule != schedule_in(self.inputs.settings, self.inputs.game)

    def _say_new_messages(self) -> None:
        assert self.replay
        post_readings(self.journal, self.replay, self.intake.inbox)
        known = {cause for cause, _ in self.journal.told()}
        for address, (round, blocks) in self.replay.log.messages.items():
            if address[0] not in known:
                self.journal.say("message", address, round, blocks)

    def _publish(self) -> None:
        assert self.replay
        self._say_new_messages()
        if self.trial:
            post_notices(self.journal, self.replay, self.trial)
        post_replies(self.inputs, self.journal, self.intake, self.replay, self.status)
        decisions, pending = self.inputs.tables[DECISIONS.name], self.replay.log.pending
        if (
            pending
            and decisions.readable
            and fold(pending.question) not in map(fold, decisions.texts("Question").values())
        ):
            decisions.append({"Question": pending.question})
        if not self.inputs.readable:
            self.obstacle = Obstacle.UNREADABLE
