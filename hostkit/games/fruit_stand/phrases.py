"""How players of Fruit Stand put their prices and items."""

from hostkit.games.fruit_stand.tabs import Change, Price, Secret
from hostkit.kit.phrases import Phrase, Phrasebook

PRICES = Phrasebook(
    Price,
    (
        Phrase("[my] {fruit} [price] [at | for | to | is] [$] {price} [won]"),
        Phrase("[$] {price} (for | on) [my] {fruit}"),
    ),
    example="apple 3000",
    cue="sell | ask | charge",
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
