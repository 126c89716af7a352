"""How players of Black and White II put their bids."""

from hostkit.games.black_and_white_2.game import Bid
from hostkit.kit.phrases import Phrase, Phrasebook

BIDS = Phrasebook(
    Bid,
    (Phrase("{points} [points | point | pts]", gives=True), Phrase("(pass | nothing | no points) {points=0}")),
    example="bid 12",
    cue="spend | play | use | bet | <put> | lead with | go with",
)

PHRASEBOOKS = (BIDS,)
