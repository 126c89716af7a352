"""Playing a script on a new game, from the opening post to the open round."""

from collections import defaultdict
from contextlib import suppress
from typing import Any

from hostkit.engine.script import Play, Script
from hostkit.engine.transfers import transfer
from hostkit.engine.wording import opening_post, show_time
from hostkit.kit import BANK, Facts, Game, Host, Player, Refusal, Stop, listing, require
from hostkit.kit.host import Unanswered
from hostkit.kit.ledger import OPENING_BALANCE
from hostkit.kit.minutes import Minutes
from hostkit.kit.tabs import Tab
from hostkit.reading.standard import Transfer


class Replay:
    def __init__(self, script: Script) -> None:
        self.script = script
        answers = {question: row.answer for question, row in script.answers.items()}
        self.minutes = Minutes(script.game.rounds[0], answers)
        self.host = Host(script.roster.players, self.minutes)
        self.facts: dict[int, Facts] = {}
        self.finished = False

        for player, garnets in script.garnets.items():
            self.host.pay(BANK, player, garnets, OPENING_BALANCE)
        self.host.announce(*opening_post(script))
        self.game: Game[Any] = script.game(self.host, script.setup)
        self.game.start()
        self._open()
        while self.open_round in script.closed:
            self.close(self.judge())

    @property
    def round(self) -> int:
        """The open round, or the last one of a finished match."""
        return self.minutes.round

    @property
    def open_round(self) -> int | None:
        return None if self.finished else self.round

    def take(self, play: Play) -> None:
        """Take in a row. A sealed one waits in the script for the close."""
        if self.finished or play.tab.timing == "instant":
            self._play(play)

    def sealed_plays(self) -> dict[tuple[Tab, Player], list[Play]]:
        """The open round's sealed rows in the order in which they are judged: by tab, then by seat."""
        sent = defaultdict(list)
        for play in self.script.plays[self.round]:
            sent[play.tab.name, play.submission.author].append(play)
        return {
            (tab, player): _in_order(sent[tab.name, player])
            for tab in self.script.tabs.values()
            if tab.timing == "sealed"
            for player in self.host.players
            if (tab.name, player) in sent
        }

    def judge(self) -> dict[Player, list[Tab]]:
        """Judge the open round's sealed rows, and return what each missing player still owes."""
        self.minutes.legal = []
        for plays in self.sealed_plays().values():
            self.minutes.legal += [play.submission for play in plays if self._play(play)]
        done = {(type(row), author) for _, author, row in self.minutes.legal}
        owed = [tab for tab in self.script.tabs.values() if tab.owed != "no" and tab.played_in(self.round)]
        lacking = {p: [tab for tab in owed if (tab.row, p) not in done] for p in self.host.players}
        return {player: tabs for player, tabs in lacking.items() if tabs}

    def close(self, missing: dict[Player, list[Tab]]) -> None:
        """Close the round that has just been judged, with the game's defaults for those who are missing."""
        for player, tabs in missing.items():
            if needed := [tab.name for tab in tabs if tab.owed == "always"]:
                raise Stop(f"{player} has no legal row in {listing(needed)}, which has no default. Enter one.")
        self.minutes.cause = f"close {self.round}"
        self.facts[self.round] = self.game.close_round()
        if self.minutes.ended or self.round == self.script.game.rounds[-1]:
            self._finish()
        else:
            self.minutes.round += 1
            self._open()

    def _open(self) -> None:
        self.minutes.cause = f"open {self.round}"
        self.game.open_round()
        for play in self.script.plays[self.round]:
            self.take(play)

    def _finish(self) -> None:
        self.finished = True
        self.minutes.cause = "finish"
        with suppress(Unanswered):
            self.game.finish()
        for round in sorted(self.script.plays):
            for play in self.script.plays[round] if round > self.round else ():
                self.take(play)

    def _play(self, play: Play) -> bool:
        """Hand a row to its method, and return whether it was legal."""
        minutes, (_, author, row) = self.minutes, play.submission
        minutes.cause, minutes.run = play.submission.cause, play.run
        effects = len(minutes.messages), len(minutes.ledger.movements)
        try:
            self._require_in_time(play)
            if isinstance(row, Transfer):
                transfer(self.game, row)
            else:
                getattr(self.game, play.tab.method)(author, row)
        except Refusal as refusal:
            if effects != (len(minutes.messages), len(minutes.ledger.movements)):
                raise RuntimeError(f"A row of {play.tab.name} was refused after it had taken effect.") from refusal
            minutes.refuse(play.submission, str(refusal))
            return False
        return True

    def _require_in_time(self, play: Play) -> None:
        require(not self.finished, f"The match ended with round {self.round}.")
        require(play.tab.played_in(play.round), f"{play.tab.name} cannot be sent for round {play.round}.")
        if play.time and not play.tab.never_late:
            deadline = self.script.deadline(play.round, play.submission.author)
            if deadline and play.time.timestamp() > deadline.timestamp():
                raise Refusal(f"It came after the deadline of {show_time(deadline)}.")


def _in_order(plays: list[Play]) -> list[Play]:
    """One player's rows go by time only if they all have one."""
    if all(play.time for play in plays):
        return sorted(plays, key=lambda play: play.time.timestamp() if play.time else 0)
    return plays
