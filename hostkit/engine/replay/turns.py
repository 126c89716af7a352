"""Who owes which move now: the turns and phases of a round, and after them its sealed rows."""

from collections.abc import Iterable
from typing import Any

from hostkit.engine.replay.script import Play
from hostkit.kit import Duel, Game, Player, Refusal, Row, Stop, listing
from hostkit.kit.causes import Cause
from hostkit.kit.game_log import GameLog
from hostkit.kit.tabs import Tab

Owing = dict[Player, list[Tab]]
"""The tabs in which each player owes a move. Those who owe none are left out."""

_MOST_DEFAULTS = 10_000


class OutOfTurn(Refusal):
    """A move is not the one that is owed."""


class RoundOver(OutOfTurn):
    """A move came after the last turn of its round."""


class Turns:
    """Runs the phases that a game has queued in one round."""

    def __init__(self, game: Game[Any], log: GameLog) -> None:
        self._game, self._host, self._log = game, game.host, log
        self.number = 0
        """How many of the round's turns and phases have begun."""
        self.missed: list[Player] = []
        """Those for whom a default has been played."""

    @property
    def owed(self) -> Owing:
        """Who may move now, and in which tab. It is empty once the last phase is over."""
        if not self._log.phases:
            return {}
        phase = self._log.phases[0]
        return {player: [self._host._tabs[phase.kind]] for player in phase.players}

    def is_owed(self, play: Play) -> bool:
        author = play.submission.author
        return author is not None and play.tab in self.owed.get(author, ())

    def require_turn(self, tab: Tab, player: Player | None) -> None:
        """Refuse a move that is made out of turn."""
        if not tab.in_turn:
            return
        if not self.owed:
            raise RoundOver("It is not your turn. Every turn of the round that this was sent for had been played.")
        if player not in self.owed:
            raise OutOfTurn("It is not your turn.")
        if (owed := self.owed[player][0]).row is not tab.row:
            raise OutOfTurn(f"Your move now is in {owed.name}.")

    def after_row(self, tab: Tab, player: Player | None) -> None:
        """Move on from a legal row."""
        if tab.in_turn and player:
            self._log.phases[0].players.remove(player)
        self.advance()

    def advance(self) -> None:
        """End each phase that waits for nobody, and tell the players of the next that it is their turn."""
        phases = self._log.phases
        while phases:
            phase = phases[0]
            if not phase.has_begun:
                phase.has_begun, phase.players = True, [p for p in self._host.present if p in phase.players]
                self.number += bool(phase.players)
                for player in phase.players:
                    self._host.tell(player, f"It is your turn. Send your move for {phase.kind.tab}.")
            if phase.players:
                return
            phases.popleft()
            if phase.then:
                phase.then()

    def play_defaults(self) -> list[tuple[Player, Row]]:
        """Play the default for everyone whose turn it is, and return those moves. Only its player is told of one."""
        owed, played = self.owed, []
        require_defaults(owed)
        self._log.cause = Cause.of("default", f"{self._log.round}-{self.number}")
        for player, (tab,) in owed.items():
            row = tab.default(self._game, player) if callable(tab.default) else tab.default
            assert row is not None
            self._host.tell(player, f"You missed your turn, so the default was played for you: {row.summary()}.")
            try:
                getattr(self._game, tab.method)(player, row)
            except Refusal as refusal:
                raise RuntimeError(f"The default move in {tab.name} was refused: {refusal}") from refusal
            self.missed.append(player)
            played.append((player, row))
            self.after_row(tab, player)
        if len(self.missed) > _MOST_DEFAULTS:
            raise RuntimeError("The default moves never end the round.")
        return played


def sealed_owed(game: Game[Any], tabs: Iterable[Tab]) -> Owing:
    """What the game says is owed in these tabs, once the round's sealed rows have been judged."""
    owed = [tab for tab in tabs if tab.timing == "sealed" and tab.owed != "no" and tab.played_in(game.host.round)]
    lacking = {player: [tab for tab in owed if game.owes(player, tab.row)] for player in game.host.present}
    return {player: tabs for player, tabs in lacking.items() if tabs}


def require_defaults(missing: Owing) -> None:
    """Stop the round if a move is missing that has no default."""
    for player, tabs in missing.items():
        if needed := [tab.name for tab in tabs if tab.owed == "always"]:
            raise Stop(f"{player} has no legal row in {listing(needed)}, which has no default. Enter one.")


def is_forfeited(game: Game[Any]) -> bool:
    """Whether it is a duel that a player has left, with no substitute."""
    return isinstance(game, Duel) and len(game.host.present) < len(game.players)
