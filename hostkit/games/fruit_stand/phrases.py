"""How players of Fruit Stand put their prices and items."""

from hostkit.games.fruit_stand.tabs import Amount, Change, Price, Secret
from hostkit.kit import Kind, Roster
from hostkit.kit.phrases import Phrase, Phrasebook


class Thousands(Kind[int]):
    """A price as 3k or 3,000, which a message's plain numbers do not include."""

    def read(self, text: str, roster: Roster) -> int:
        return Amount().read(text, roster)


PRICES = Phrasebook(
    Price,
    (
        Phrase("[my] {fruit} [price] [at | for | to | is] [$] {price} [won]"),
        Phrase("[$] {price} (for | on) [my] {fruit}"),
    ),
    example="apple 3000",
    cue="sell | ask | charge",
    kinds={"price": Thousands()},
    derived=False,
)
CHANGES = Phrasebook(
    Change,
    (
        Phrase(
            "(change | swap | switch) [from | my | one | a | an] {drop} [licence | license] (to | for | into) {take}"
        ),
        Phrase("[change] drop {drop} [,] [and] take {take}"),
    ),
    example="change apple to grape",
    derived=False,
)
SECRETS = Phrasebook(
    Secret, (Phrase("(hide | [use] [my | a] secret [on | for]) {fruit}"),), example="hide apple", derived=False
)

PHRASEBOOKS = (PRICES, CHANGES, SECRETS)
