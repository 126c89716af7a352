"""Seating made-up players, and dealing them a setup that the game accepts."""

from collections.abc import Mapping
from typing import Any

from hostkit.authoring.playtest.dice import Dice, random_cell
from hostkit.authoring.playtest.playout import Deal
from hostkit.errors import UsageError
from hostkit.kit import Game, Player, Roster, Setup

_TRIES = 50


class DicedSetup(Setup[Any]):
    """Quicker to deal, for a match that the engine will never replay."""

    def draws(self, purpose: str) -> Dice:
        return Dice(f"{self.seed} draws {purpose}")


def deal_match(
    game: type[Game[Any]],
    garnets: Mapping[Player, int],
    seed: str,
    rulings: Mapping[str, Any],
    *,
    vary: bool = False,
    setup_class: type[Setup[Any]] = Setup,
) -> Deal:
    """Seat made-up players, and deal them a setup that the game accepts.

    `rulings` are values by field. Of the rest, those that must be given are drawn; with `vary`, others are too.
    """
    roster, dice = Roster(garnets), Dice(f"{seed} rulings")
    open_rulings = [each for each in game.rulings_row.columns if each.name not in rulings]
    for _ in range(_TRIES):
        drawn = (each for each in open_rulings if each.needed or each.required or (vary and dice.below(4)))
        values = {each.name: random_cell(each, roster, dice) for each in drawn}
        setup = setup_class(roster.players, game.rulings_row(**values, **rulings), seed)
        game.deal(setup)
        if (fault := next(iter(game.check(setup)), None)) is None:
            setup.rulings = game.rulings_in_force(setup)
            return Deal(game, setup, garnets)
    raise UsageError(f"{game.title} cannot be dealt like this. {fault.text if fault else ''}")
