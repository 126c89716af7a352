"""Random players: what they send, and a whole match of it."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from functools import cache
from typing import Any

from hostkit.authoring.playtest.dice import Dice, random_row
from hostkit.authoring.playtest.playout import Deal, Playout, tabs_in_order
from hostkit.games.neighbours import neighbour_names
from hostkit.kit import BANK, Draws, Game, Player, Roster, Row
from hostkit.kit.bots import SeatsBots
from hostkit.kit.tabs import Tab
from hostkit.parsing.standard import Transfer

Habit = Callable[[Any, Player, Draws], Iterable[Mapping[str, Any]]]
"""A function of a game's playtest.py. It yields one player's rows for one tab and round, as values by field."""
Bot = Callable[[SeatsBots, Player], Row]

_TRIES_WHEN_OWED = 300
_TRIES_OTHERWISE = 3


@cache
def habits(game: type[Game[Any]]) -> dict[str, Habit]:
    """The functions of the playtest.py beside a game, each named after the method that plays its rows."""
    names = neighbour_names(game, "playtest")
    return {tab.method: names[tab.method] for tab in game.tabs() if inspect.isfunction(names.get(tab.method))}


class Players:
    """Players who look for a legal row wherever one is owed, and now and then send one where it is not."""

    def __init__(
        self, deal: Deal, bots: Mapping[Player, Bot] | None = None, *, heard: bool = True, recorded: bool = True
    ) -> None:
        self.playout = Playout(deal, heard=heard, recorded=recorded)
        self._bots = bots or {}
        self._roster, self._dice = Roster(deal.setup.players), Dice(f"{deal.setup.seed} players")
        self._habits = habits(deal.game)

    def play(self) -> Playout:
        playout, game = self.playout, self.playout.game
        for round in playout.rounds():
            # Bots are asked first, as in a real match, where no sealed row is judged until all are in.
            moves = {seat: bot(game, seat) for seat, bot in self._bots.items()} if isinstance(game, SeatsBots) else {}
            tabs = [tab for tab in tabs_in_order(playout.deal.game) if tab.played_in(round) and not tab.in_turn]
            for tab in (each for each in tabs if each.timing == "instant"):
                self._fill(tab, moves)
            self._play_turns()
            for tab in (each for each in tabs if each.timing == "sealed"):
                self._fill(tab, moves)
            playout.close()
        playout.finish()
        return playout

    def _fill(self, tab: Tab, moves: Mapping[Player, Row]) -> None:
        if tab.row is not Transfer:
            for player in self.playout.host.present:
                if player not in moves:
                    self._send_rows(tab, player)
                elif isinstance(moves[player], tab.row):
                    self.playout.send(tab, player, moves[player])

    def _play_turns(self) -> None:
        """Play the round's turns, and leave the rest to their defaults once one is missed."""
        turns = self.playout.turns
        while owed := turns.owed:
            player, (tab,) = self._dice.choice(list(owed.items()))
            turn = turns.number
            self._send_rows(tab, player)
            if turns.number == turn and player in turns.owed:
                self.playout.miss_turns()

    def _send_rows(self, tab: Tab, player: Player) -> None:
        if habit := self._habits.get(tab.method):
            for cells in habit(self.playout.game, player, self._dice):
                if self.playout.send(tab, player, tab.row(**cells)) and tab.in_turn:
                    return
        elif tab.owed != "no":
            self._try(tab, player, _TRIES_WHEN_OWED)
        else:
            for _ in range(self._dice.below(2 if tab.one_row else 3)):
                self._try(tab, player, _TRIES_OTHERWISE)

    def _try(self, tab: Tab, player: Player, tries: int) -> None:
        """A refusal costs nothing, so the game itself can say which rows are legal."""
        for _ in range(tries):
            if self.playout.send(tab, player, random_row(tab.row, self._roster, self._dice)):
                return


class CarelessPlayers(Players):
    """Players who also miss rounds and turns, send rows without a thought, copy each other, and pass garnets about."""

    def _fill(self, tab: Tab, moves: Mapping[Player, Row]) -> None:
        super()._fill(tab, moves)
        if tab.row is Transfer:
            for _ in range(self._dice.below(3)):
                source, target = (self._dice.choice((*self.playout.host.present, BANK)) for _ in range(2))
                row = Transfer(source=source, target=target, garnets=self._dice.below(8))
                self.playout.send(tab, Player(source), row)

    def _send_rows(self, tab: Tab, player: Player) -> None:
        if tab.in_turn:
            self._send_move(tab, player)
            return
        if tab.owed == "always" or self._dice.below(8):
            super()._send_rows(tab, player)
        if not self._dice.below(5):
            self._try(tab, player, 1)
        elif not self._dice.below(8) and (earlier := [sent.row for sent in self.playout.sent if sent.tab is tab]):
            self.playout.send(tab, player, copy(self._dice.choice(earlier[-10:])))

    def _send_move(self, tab: Tab, player: Player) -> None:
        waiting = [other for other in self.playout.host.present if other not in self.playout.turns.owed]
        if waiting and not self._dice.below(8):
            self._try(tab, self._dice.choice(waiting), 1)
        if self._dice.below(8) or any(each.in_turn and each.owed == "always" for each in self.playout.game.tabs()):
            super()._send_rows(tab, player)
