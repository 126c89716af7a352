"""Asking a bot for its move, and telling the host when it gives none."""

import inspect
import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from hostkit.bots import turn
from hostkit.bots.process import run_script
from hostkit.kit import Nonsense, Player, Row, SeatsBots, View
from hostkit.kit.words import tidy

TIME_LIMIT = 5.0
"""Seconds for each round. The start of Python and the bot's imports count towards the first."""


class BotMove(NamedTuple):
    row: Row
    trouble: str | None
    """For the host alone: what went wrong, if anything did."""


class _Turn(NamedTuple):
    """How one run of a bot's process went."""

    reply: object
    status: int | None
    """The exit status, or None if it ran out of time."""
    rounds_shown: int
    """How many of the earlier rounds it got through."""


def ask_bot(
    game: SeatsBots, player: Player, earlier: Sequence[View] = (), *, file: Path, seconds: float = TIME_LIMIT
) -> BotMove:
    """Show the bot in `file` the `earlier` rounds, and ask for its move in the open one. There is always a move."""
    fault = None
    taken = _take_turn(game, player, earlier, file, seconds)
    if taken.reply is None and taken.rounds_shown < len(earlier):
        # Otherwise one round in which a bot hangs would cost it every later round too.
        fault = "hung or quit when shown the earlier rounds again, so it was asked without them."
        taken = _take_turn(game, player, (), file, seconds)
    try:
        row = _read_move(game, player, taken, seconds)
    except Nonsense as nonsense:
        row, fault = game.fallback_row(player), str(nonsense)
    trouble = f"{player}'s bot ({file.name}) {fault} Its move is {row.summary()}." if fault else None
    return BotMove(row, trouble)


def _read_move(game: SeatsBots, player: Player, taken: _Turn, seconds: float) -> Row:
    """The row that a bot replied with, or `Nonsense` whose message completes a sentence about the bot."""
    match taken.reply:
        case {"trouble": str(trouble)}:
            raise Nonsense(tidy(trouble))
        case {"answer": answer, "shown": str(shown)}:
            try:
                return game.bot_row(player, answer)
            except Nonsense as nonsense:
                raise Nonsense(f"returned {tidy(shown)}. {nonsense}") from None
    if taken.status is None:
        raise Nonsense(f"gave no answer within the {seconds:g}-second time limit.")
    raise Nonsense(f"quit without an answer (exit status {taken.status}).")


def _take_turn(game: SeatsBots, player: Player, earlier: Sequence[View], file: Path, seconds: float) -> _Turn:
    """Run the bot once. The question and the reply are files, so nothing that a bot prints can garble them."""
    question = {
        "bot": str(file.resolve()),
        "controller_file": inspect.getfile(game.controller),
        "controller": game.controller.__name__,
        "earlier": earlier,
        "view": game.view(player),
    }
    with TemporaryDirectory(prefix="hostkit-bot-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / turn.QUESTION).write_text(json.dumps(question), encoding="ascii")

        def rounds_shown() -> int:
            try:
                return min((folder / turn.PROGRESS).stat().st_size, len(earlier))
            except OSError:
                return 0

        status = run_script(Path(turn.__file__), folder, seconds, rounds_shown)
        try:
            reply = json.loads((folder / turn.REPLY).read_bytes())
        except (OSError, ValueError):
            reply = None
        return _Turn(reply, status, rounds_shown())
