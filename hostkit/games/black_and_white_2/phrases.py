"""How players of Black and White II put their bids."""

from hostkit.games.black_and_white_2.game import Bid, BlackAndWhite2
from hostkit.kit import Player
from hostkit.kit.phrases import Phrase, Phrasebook


def _example(game: BlackAndWhite2, player: Player) -> str:
    return f"bid {min(game.points[player], 12)}"


BIDS = Phrasebook(
    Bid,
    (Phrase("{points} [points | point | pts]", gives=True), Phrase("(pass | nothing | no points) {points=0}")),
    example="bid 12",
    own_example=_example,
    cue="spend | play | use | bet | <put> | lead with | go with",
)

PHRASEBOOKS = (BIDS,)
