"""Bots that play in this process: far quicker than a process a move, and with none of its safeguards."""

import json
import operator
import reprlib
import sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any

from hostkit.authoring.playtest.tally import Tally
from hostkit.bots.turn import NotABot, load_bot
from hostkit.errors import UsageError
from hostkit.games.loading import fault_at
from hostkit.kit import Player, Row
from hostkit.kit.bots import Nonsense, SeatsBots


class LoadedBot:
    """A bot that is loaded into this process.

    As in a real match, one instance plays the whole match, and a crash or nonsense makes the fallback move.
    """

    def __init__(self, file: Path, controller: type, tally: Tally) -> None:
        self._file, self._tally = file, tally
        self._game: SeatsBots | None = None
        self._instance: Any = None
        if (folder := str(file.resolve().parent)) not in sys.path:
            sys.path.append(folder)
        try:
            with redirect_stdout(StringIO()):
                self._class = load_bot(file, controller)
        except NotABot as error:
            raise UsageError(f"The bot {file} {error} Mend that, and try again.") from None
        except (Exception, SystemExit) as error:
            fault = fault_at(error, str(file)) or error
            raise UsageError(f"The bot {file} cannot be loaded. {fault}\nMend that, and try again.") from None

    def __call__(self, game: SeatsBots, player: Player) -> Row:
        try:
            return self._move(game, player)
        except Nonsense as trouble:
            self._tally.fallbacks[player] += 1
            self._tally.first_troubles.setdefault(player, str(trouble))
            return game.fallback_row(player)

    def _move(self, game: SeatsBots, player: Player) -> Row:
        # The view and the answer go through JSON, as they do in a real match.
        controller = game.controller(json.loads(json.dumps(game.view(player))))
        try:
            with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
                if game is not self._game:
                    self._instance, self._game = self._class(), game
                answer = self._instance.main(controller)
        except (Exception, SystemExit) as error:
            raise Nonsense(f"It crashed. {fault_at(error, str(self._file)) or repr(error)}") from None
        try:
            return game.bot_row(player, _as_json(answer))
        except Nonsense as nonsense:
            raise Nonsense(f"It returned {reprlib.repr(answer)}. {nonsense}") from None


def _as_json(answer: object) -> object:
    try:
        return json.loads(json.dumps(answer, default=operator.index))
    except (TypeError, ValueError, RecursionError):
        return None
