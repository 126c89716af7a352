"""Asking a bot for its move, and telling the host when it gives none."""

import inspect
import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from hostkit.bots import turn
from hostkit.bots.process import Ending, run_script
from hostkit.kit import Player, Row
from hostkit.kit.bots import Nonsense, SeatsBots
from hostkit.kit.words import quoted, tidy

TIME_LIMIT = 5.0
"""Seconds for one move, the start of Python and the bot's imports included."""


class BotMove(NamedTuple):
    row: Row
    trouble: str | None
    """For the host alone: why the row is the game's fallback, if it is."""


def ask_bot(game: SeatsBots, player: Player, file: Path, *, seconds: float = TIME_LIMIT) -> BotMove:
    """Run the bot in `file` for this player's move in the open round. Whatever it does, there is a move."""
    ending, reply = _take_turn(game, player, file, seconds)
    match reply:
        # A flood ends in a broken pipe, which is not the fault to report.
        case {"trouble": str(trouble)} if not ending.flooded:
            fault = tidy(trouble)
        case _ if ending.output:
            fault = f"printed {quoted(tidy(ending.output))}, and a bot must print nothing."
        case {"answer": _} if ending.overran:
            fault = "left another program running."
        case {"answer": answer, "shown": str(shown)}:
            try:
                return BotMove(game.bot_row(player, answer), None)
            except Nonsense as nonsense:
                fault = f"returned {tidy(shown)}. {nonsense}"
        case _ if ending.overran:
            fault = f"gave no answer within the {seconds:g}-second time limit."
        case _:
            fault = f"quit without an answer (exit status {ending.status})."
    row = game.fallback_row(player)
    return BotMove(row, f"{player}'s bot ({file.name}) {fault} Its move is {row.summary()}.")


def _take_turn(game: SeatsBots, player: Player, file: Path, seconds: float) -> tuple[Ending, object]:
    """The question and the reply are files in an empty folder, so nothing that a bot prints can garble them."""
    question = {
        "bot": str(file.resolve()),
        "controller_file": inspect.getfile(game.controller),
        "controller": game.controller.__name__,
        "view": game.view(player),
    }
    with TemporaryDirectory(prefix="hostkit-bot-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / turn.QUESTION).write_text(json.dumps(question), encoding="ascii")
        ending = run_script(Path(turn.__file__), folder, seconds)
        try:
            return ending, json.loads((folder / turn.REPLY).read_bytes())
        except (OSError, ValueError):
            return ending, None
