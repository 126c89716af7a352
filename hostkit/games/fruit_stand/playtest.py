"""Random players who name the fruits of the match. Drawn from the row classes, nearly every row would be refused."""

from collections.abc import Iterator

from hostkit.games.fruit_stand.game import FruitStand
from hostkit.games.fruit_stand.tabs import PRICES
from hostkit.kit import Draws, Player
from hostkit.kit.phrases import Cells


def price(game: FruitStand, player: Player, draws: Draws) -> Iterator[Cells]:
    for fruit in dict.fromkeys(game.stalls[player]):
        yield {"fruit": fruit, "price": draws.choice(PRICES)}


def change(game: FruitStand, player: Player, draws: Draws) -> Iterator[Cells]:
    if not draws.below(6):
        yield {"drop": draws.choice(game.stalls[player]), "take": draws.choice(game.fruits)}


def secret(game: FruitStand, player: Player, draws: Draws) -> Iterator[Cells]:
    if not draws.below(6):
        yield {"fruit": draws.choice(game.fruits)}
