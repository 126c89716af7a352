"""Checking which bots the host has named for which seats."""

import os
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from hostkit.bots.asking import ask_bot
from hostkit.engine.intake.bot_seats import Bot
from hostkit.errors import UsageError
from hostkit.kit import Player, SeatsBots
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.players import require_player


def seat_bots(files: Mapping[str, str | os.PathLike[str]], inputs: Inputs) -> dict[Player, Bot]:
    """The bot for each seat named. All are checked before any is run, so that a mistyped name costs no round."""
    if not issubclass(inputs.game, SeatsBots):
        raise UsageError(f"{inputs.game.title} cannot be played by bots. Leave them out.", arguments=("bots",))
    bots: dict[Player, Bot] = {}
    for name, file in files.items():
        player = require_player(name, inputs.roster)
        if player in bots:
            raise UsageError(f"{player} has two bots. Name one for each seat.")
        if not Path(file).is_file():
            raise UsageError(f"There is no file {file} for {player}'s bot. Check the name, and try again.")
        bots[player] = partial(ask_bot, file=Path(file))
    return bots
