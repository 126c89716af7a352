"""Playing a script on a new game, from the opening post to the open round."""

from collections import defaultdict
from dataclasses import replace
from datetime import datetime
from typing import Any

from hostkit.engine.replay.handover import announce_leaver, catch_up
from hostkit.engine.replay.overrides import Overrides
from hostkit.engine.replay.script import Play, Script, stated_round
from hostkit.engine.replay.transfers import transfer
from hostkit.engine.replay.turns import OutOfTurn, Owing, RoundOver, Turns, is_forfeited, require_defaults, sealed_owed
from hostkit.engine.replay.wording import changed_ruling, opening_post, show_time
from hostkit.kit import BANK, Facts, Game, Host, Player, Refusal, require
from hostkit.kit.causes import FINISH, Cause
from hostkit.kit.game_log import Address, GameLog, Ground, LoggedMessage
from hostkit.kit.ledger import OPENING_BALANCE
from hostkit.kit.own_words import as_blocks
from hostkit.kit.tabs import Tab
from hostkit.parsing.announcements import Announcement
from hostkit.parsing.overrides import Override
from hostkit.parsing.standard import Seat, Transfer
from hostkit.parsing.table import Line


class MatchOver(Refusal):
    """A row came after the match's last round."""


_GROUNDS: dict[type[Refusal], Ground] = {MatchOver: "match over", RoundOver: "round over"}


class Replay:
    def __init__(self, script: Script) -> None:
        self._play_script(script)

    @property
    def round(self) -> int:
        """The open round, or the last one of a finished match."""
        return self.log.round

    @property
    def open_round(self) -> int | None:
        return None if self.finished else self.round

    @property
    def is_by_turns(self) -> bool:
        """Whether the open round waits for turns alone, so that a player who is not on turn can owe nothing."""
        tabs = [tab for tab in self.script.tabs.values() if tab.played_in(self.round)]
        has_sealed = any(tab.timing == "sealed" for tab in tabs)
        return bool(self.turns.owed) or (any(tab.in_turn for tab in tabs) and not has_sealed)

    def deadline(self, round: int, player: Player | None) -> datetime | None:
        """A player's deadline in a round, or everyone's. In the open round it is that of the present turn."""
        return self.script.deadline(round, player, self.turns.number if round == self.round else 1)

    def last_move(self, round: int) -> int:
        """The record of the round's newest move that was owed and has not been refused, or 0."""
        ids = (play.submission.id for play in self.script.plays[round] if play.tab.owed != "no")
        return max((id for id in ids if id not in self.log.refused), default=0)

    def rounds_missed(self, player: Player) -> int:
        """How many closed rounds had no move from this player. A substitute does not answer for the leaver's."""
        return sum(player in missing for missing in self.missed.values())

    def take(self, play: Play) -> None:
        """Take in a row. A sealed one waits in the script for the close."""
        if self.finished and isinstance(play.submission.row, Override):
            self._play_script(self.script)
        elif self.finished or play.tab.timing == "instant" or self._is_from_outside(play):
            self._play(play)

    def objection(self, line: Line) -> tuple[str, str] | None:
        """For a new override that cannot be carried out now, the header of the cell to fix, and why."""
        if not issubclass(line.tab.row, Override):
            return None
        row = line.tab.row.from_reading(line.reading, self.script.names)
        return self.overrides.objection(row, stated_round(line.tab, line.reading), self.finished)

    def sealed_plays(self) -> dict[tuple[Tab, Player], list[Play]]:
        """The open round's sealed rows in the order in which they are judged: by tab, then by seat."""
        sent = defaultdict(list)
        for play in self.script.plays[self.round]:
            if not self._is_from_outside(play):
                sent[play.tab.name, play.submission.author].append(play)
        return {
            (tab, player): in_order(sent[tab.name, player])
            for tab in self.script.tabs.values()
            if tab.timing == "sealed"
            for player in self.host.players
            if (tab.name, player) in sent
        }

    def judge(self) -> Owing:
        """Judge the open round's sealed rows, and return what each missing player still owes."""
        if self.round in self.script.closed:
            self._play_turns_left()
        self.log.legal = []
        for plays in self.sealed_plays().values():
            self.log.legal += [play.submission for play in plays if self._play(play)]
        return self.turns.owed or sealed_owed(self.game, self.script.tabs.values())

    def close(self, missing: Owing) -> None:
        """Close the round that has just been judged, with the game's defaults for those who are missing."""
        self._resolve(missing)
        if (renamed := self.script.named_for(self.round + 1)) is not self.script:
            self._rename(renamed)
        self._move_on()

    def _play_turns_left(self) -> None:
        """Play the turns that an amendment has left in a closed round, as by changing who leads it.

        A move that now comes too early is what its player chose, so it goes ahead of their default.
        """
        while self.turns.owed:
            if play := next(filter(self.turns.is_owed, self._early), None):
                self._early.remove(play)
                self.log.forget_refusal(play.submission)
                self._play(play)
            else:
                self.turns.play_defaults()

    def _play_script(self, script: Script) -> None:
        self._begin(script.named_for(script.game.rounds[0]))
        while self.open_round in script.closed:
            self.close(self.judge())

    def _begin(self, script: Script) -> None:
        self.script = script
        answers = {question: row.answer for question, row in script.answers.items()}
        self.log = GameLog(script.game.rounds[0], answers)
        self.host = Host(script.roster.players, self.log)
        self.host.outcome.has_stakes = script.has_stakes(self.round)
        self.facts: dict[int, Facts] = {}
        self.missed: dict[int, list[Player]] = {}
        """By closed round, those who owed a move and had none that counted."""
        self.finished = False
        self._told_to_seats: dict[Address, LoggedMessage] = self.log.messages

        self._seat(self.round)
        for player, garnets in script.garnets.items():
            self.host.pay(BANK, player, garnets, OPENING_BALANCE)
        self.host.announce(*opening_post(script))
        # The setup is copied, since its rulings change as this replay goes on.
        self.game: Game[Any] = script.game(self.host, replace(script.setup))
        self.overrides = Overrides(self.game, self.log, script.names)
        self.turns = Turns(self.game, self.log)
        self.game.start()
        if is_forfeited(self.game):
            self.log.round -= 1
            self._finish()
        else:
            self._open()

    def _rename(self, script: Script) -> None:
        """Play the closed rounds again under a substitute's name, so that no game need know of substitutes.

        Their messages and facts are kept as they were, with the name of the time.
        """
        messages, facts, missed = self.log.messages, self.facts, self.missed
        self._begin(script)
        self._resolve(self.judge())
        while len(self.facts) < len(facts):
            self._move_on()
            self._resolve(self.judge())
        self.log.messages, self.facts, self.missed = messages, facts, missed

    def _resolve(self, missing: Owing) -> None:
        require_defaults(missing)
        sealed = (player for player, tabs in missing.items() if any(tab.from_players for tab in tabs))
        self.missed[self.round] = list(dict.fromkeys((*self.turns.missed, *sealed)))
        self.log.cause = Cause.of("close", self.round)
        self.facts[self.round] = self.game.close_round() or {}

    def _move_on(self) -> None:
        self._seat(self.round + 1)
        if self.log.ended or self.round == self.script.game.rounds[-1] or is_forfeited(self.game):
            self._finish()
        else:
            self.log.round += 1
            self._open()

    def _seat(self, round: int) -> None:
        holders = self.script.holders
        self.log.absent.clear()
        self.log.absent |= holders.keys() - {holders[name] for name in self.script.present(round)}

    def _open(self) -> None:
        leavers = self._announce_leavers(self.round - 1)
        self._change_rulings()
        self.log.cause = Cause.of("open", self.round)
        self.turns = Turns(self.game, self.log)
        self._early: list[Play] = []
        """The round's moves that were refused as out of turn."""
        self.game.open_round()
        self.turns.advance()
        self._welcome(leavers)
        self._announce()
        plays = {play.submission.id: play for play in self.script.plays[self.round]}
        defaults = (id for id, round in self.script.defaults.items() if round == self.round)
        for id in sorted((*plays, *defaults)):
            if id in plays:
                self.take(plays[id])
            else:
                self.turns.play_defaults()

    def _finish(self) -> None:
        self.finished = True
        self._welcome(self._announce_leavers(self.round))
        later = [play for round, plays in sorted(self.script.plays.items()) if round > self.round for play in plays]
        for play in later:
            if isinstance(play.submission.row, Override):
                self._play(play)
        self.log.cause = FINISH
        self.overrides.finish()
        for play in later:
            if not isinstance(play.submission.row, Override):
                self._play(play)

    def _announce_leavers(self, last_round: int) -> list[Seat]:
        leavers = [seat for seat in self.script.seating.seats if seat.left_after_round == last_round]
        for seat in leavers:
            announce_leaver(self.log, seat)
        return leavers

    def _welcome(self, leavers: list[Seat]) -> None:
        for seat in leavers:
            if seat.substitute:
                catch_up(self.game, self.log, seat, self._told_to_seats)

    def _announce(self) -> None:
        """Say the host's announcements for the round that is opening. The first round takes any for earlier ones."""
        first = self.script.game.rounds[0]
        for row in self.script.setup.rows(Announcement):
            if max(row.round or 0, first) == self.round:
                cause = Cause.of("announcement", self.script.record_id(row))
                self.log.say(cause, row.player, list(as_blocks([row.text])))

    def _change_rulings(self) -> None:
        for column in self.script.changed_rulings(self.round):
            self.game.setup.rulings = self.script.rulings_in(self.round)
            self.host.outcome.has_stakes = self.script.has_stakes(self.round)
            words = changed_ruling(column, self.game.rulings, self.round)
            self.log.say(Cause.of("ruling", column.header, self.round), None, [words])
            self.host.show_working(words)

    def _play(self, play: Play) -> bool:
        """Hand a row to its method, and return whether it was legal."""
        log, (_, author, row) = self.log, play.submission
        log.cause, log.run, log.edited_in = play.submission.cause, play.run, play.edited_in
        effects = len(log.messages), len(log.ledger.movements)
        try:
            if not isinstance(row, Override):
                self._require_in_time(play)
            if isinstance(row, Transfer):
                transfer(self.game, row)
            elif isinstance(row, Override):
                self.overrides.take(play.submission, row, play.round, self.finished)
            else:
                getattr(self.game, play.tab.method)(author, row)
        except Refusal as refusal:
            if effects != (len(log.messages), len(log.ledger.movements)):
                raise RuntimeError(f"A row of {play.tab.name} was refused after it had taken effect.") from refusal
            if isinstance(refusal, OutOfTurn):
                self._early.append(play)
            # An override is the host's own row, so its player hears nothing of a refusal.
            sender = play.sender if self._is_from_outside(play) else author
            submission = play.submission._replace(author=None if isinstance(row, Override) else sender)
            log.refuse(submission, str(refusal), _GROUNDS.get(type(refusal), "rules"))
            return False
        self.turns.after_row(play.tab, author)
        return True

    def _is_from_outside(self, play: Play) -> bool:
        """Whether its sender has left, or is yet to come. The host may still take garnets from an empty seat."""
        row = play.submission.row
        if play.sender is None or isinstance(row, Override):
            return False
        if isinstance(row, Transfer) and row.target == BANK and self.script.seating.is_emptied(play.sender):
            return False
        return play.sender not in self.script.senders.present(play.round)

    def _require_in_time(self, play: Play) -> None:
        if self.finished:
            raise MatchOver(f"The match ended with round {self.round}.")
        require(not self._is_from_outside(play), f"{play.sender} is not in the match in round {play.round}.")
        require(play.tab.played_in(play.round), f"{play.tab.name} cannot be sent for round {play.round}.")
        self.turns.require_turn(play.tab, play.submission.author)
        if play.time and not play.tab.never_late:
            deadline = self.deadline(play.round, play.submission.author)
            if deadline and play.time.timestamp() > deadline.timestamp():
                raise Refusal(f"It came after the deadline of {show_time(deadline)}.")


def in_order(plays: list[Play]) -> list[Play]:
    """Sort one player's rows by time if they all have one, and otherwise leave them as they are."""
    if all(play.time for play in plays):
        return sorted(plays, key=lambda play: play.time.timestamp() if play.time else 0)
    return plays
