"""How players of Fruit Stand put their prices and items."""

from hostkit.games.fruit_stand.game import FruitStand
from hostkit.games.fruit_stand.tabs import Amount, Change, Price, Secret
from hostkit.kit import Kind, Player, Roster
from hostkit.kit.phrases import Phrase, Phrasebook


class Thousands(Kind[int]):
    """A price as 3k or 3,000, which a message's plain numbers do not include."""

    def read(self, text: str, roster: Roster) -> int:
        return Amount().read(text, roster)


def _price_example(game: FruitStand, player: Player) -> str:
    return ", ".join(f"{fruit} 3000" for fruit in dict.fromkeys(game.stalls[player]))


PRICES = Phrasebook(
    Price,
    (
        Phrase("[my] {fruit} [price] [at | for | to | is] [$] {price} [won]"),
        Phrase("[$] {price} (for | on) [my] {fruit}"),
    ),
    example="apple 3000",
    own_example=_price_example,
    cue="sell | ask | charge",
    kinds={"price": Thousands()},
    derived=False,
)


def _change_example(game: FruitStand, player: Player) -> str | None:
    drop = game.stalls[player][0]
    changes = (f"change {drop} to {take}" for take in game.fruits if take != drop)
    return next(changes, None) if game.has_item(player) else None


CHANGES = Phrasebook(
    Change,
    (
        Phrase(
            "(change | swap | switch) [from | my | one | a | an] {drop} [licence | license] (to | for | into) {take}"
        ),
        Phrase("[change] drop {drop} [,] [and] take {take}"),
    ),
    example="change apple to grape",
    own_example=_change_example,
    derived=False,
)


def _secret_example(game: FruitStand, player: Player) -> str | None:
    return f"hide {game.stalls[player][0]}" if game.has_item(player) else None


SECRETS = Phrasebook(
    Secret,
    (Phrase("(hide | [use] [my | a] secret [on | for]) [my] {fruit}"),),
    example="hide apple",
    own_example=_secret_example,
    derived=False,
)

PHRASEBOOKS = (PRICES, CHANGES, SECRETS)
