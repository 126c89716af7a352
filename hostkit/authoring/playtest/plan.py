"""What is to be simulated, and playing a batch of its matches."""

import os
import random
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from hostkit.authoring.playtest.bots import LoadedBot
from hostkit.authoring.playtest.dealing import DicedSetup, deal_match
from hostkit.authoring.playtest.players import Players
from hostkit.authoring.playtest.tally import Tally
from hostkit.errors import HostkitError, UsageError
from hostkit.games import find_game, load_game_file
from hostkit.games.custom import Custom
from hostkit.games.loading import fault_in_game
from hostkit.kit import Game, Player, Roster, Stop, Unreadable, listing
from hostkit.kit.bots import SeatsBots
from hostkit.kit.words import did_you_mean, quoted, tidy
from hostkit.parsing.settings import setting_key, unknown_game
from hostkit.steps import advise

_USUAL_SEATS = 4


@dataclass(frozen=True)
class Plan:
    """What to simulate. It is sent to other processes, so it holds only names and text."""

    game_name: str
    game_file: str | None = None
    seats: int | None = None
    garnets: int = 0
    rulings: tuple[tuple[str, str], ...] = ()
    bots: tuple[Path, ...] = ()
    """Those of the first seats."""
    seed: str = ""

    @property
    def game(self) -> type[Game[Any]]:
        return _find_once(self.game_name, self.game_file)

    @property
    def players(self) -> tuple[Player, ...]:
        usual = min(max(_USUAL_SEATS, self.game.least_players, len(self.bots)), self.game.most_players)
        return tuple(Player(f"Seat {seat + 1}") for seat in range(usual if self.seats is None else self.seats))

    def check(self) -> None:
        game, seats = self.game, len(self.players)
        if game is Custom:
            text = "Only a spreadsheet can work out your formulas. To playtest them, try their workbook."
            raise UsageError(advise(text, "try_design", "match.xlsx"))
        if not game.least_players <= seats <= game.most_players:
            span = " to ".join(map(str, sorted({game.least_players, game.most_players})))
            raise UsageError(f"{game.title} is for {span} players.", arguments=("players",))
        if self.bots and not issubclass(game, SeatsBots):
            raise UsageError(f"{game.title} cannot be played by bots. Leave them out.", arguments=("bots",))
        if len(self.bots) > seats:
            raise UsageError(f"There are {len(self.bots)} bots for {seats} seats. Name fewer bots.")
        for file in self.bots:
            if not file.is_file():
                raise UsageError(f"There is no file {file}. Check the bot's name, and try again.")
        self._ruling_values()

    def play(self, numbers: range) -> Tally:
        """Play the matches with these numbers, and tally them.

        Bots are loaded afresh for each batch, so that what one remembers cannot depend on the number of cores.
        """
        game, tally, rulings = self.game, Tally(), self._ruling_values()
        garnets, bots = dict.fromkeys(self.players, self.garnets), {}
        if issubclass(game, SeatsBots):
            random.seed(f"{self.seed} {numbers.start}")
            bots = {
                seat: LoadedBot(file, game.controller, tally) for seat, file in zip(garnets, self.bots, strict=False)
            }
        for number in numbers:
            try:
                deal = deal_match(game, garnets, f"{self.seed} {number}", rulings, setup_class=DicedSetup)
                tally.count(Players(deal, bots, heard=False, recorded=False).play())
            except UsageError:
                raise
            except Exception as error:
                if os.environ.get("HOSTKIT_DEBUG") and not isinstance(error, Stop):
                    raise
                fault = fault_in_game(error) or f"{type(error).__name__}: {error}"
                raise MatchFailed(f"Match {number + 1} could not be finished. {fault}") from None
        return tally

    def _ruling_values(self) -> Mapping[str, Any]:
        columns = {setting_key(column.header): column for column in self.game.rulings_row.columns}
        values = {}
        for name, text in self.rulings:
            if (column := columns.get(setting_key(name))) is None:
                names = [column.header for column in columns.values()]
                hint = did_you_mean(name, names)
                raise UsageError(f"There is no ruling {quoted(name)}. {hint}The rulings: {listing(names) or 'none'}.")
            try:
                values[column.name] = column.kind.read(tidy(text), Roster(self.players))
            except Unreadable as error:
                advice = str(error).replace("a name from the Players tab", "a seat, such as Seat 1")
                raise UsageError(f'"{column.header}" cannot be {quoted(text)}. {advice}') from None
        return values


class MatchFailed(HostkitError):
    """The game crashed, or stopped for the host, or a bot ended its process."""


def source_file(game_name: str) -> str | None:
    """The file of a game that was loaded from one, which another process could not find by its name."""
    module = sys.modules[_find(game_name, None).__module__]
    return None if module.__spec__ else module.__file__


def _find(name: str, file: str | None) -> type[Game[Any]]:
    if game := load_game_file(file) if file else find_game(name):
        return game
    raise UsageError(unknown_game(name))


_find_once = cache(_find)
