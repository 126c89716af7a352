"""How players of Megagem put their bids."""

from hostkit.games.megagem.tabs import Bid
from hostkit.kit.phrases import Phrase, Phrasebook

BIDS = Phrasebook(
    Bid,
    (
        Phrase("[$] {bid}"),
        Phrase("(pass | passing | skip | no bid | not bidding | <cue> nothing | sitting this one out) {bid=0}"),
        # A reveal happens only on a win, so that condition is no condition.
        Phrase("[<on_a_win> [,] [i | i'll]] <show> [a | my | the | one] <card> [<on_a_win>]"),
        Phrase("[with [a]] <card>"),
    ),
    example="bid 5, reveal Blue",
    cue="bidding | bet | go | going | offer | put me down for | (change | changing | update) my bid to | bid of",
    terms={
        "show": "reveal | revealing | show | showing | flip | flipping | display | card",
        "card": "{reveal} [card | gem]",
        "on_a_win": "if i (win [it] | get it) | if it wins",
    },
    needs=("bid",),
)

PHRASEBOOKS = (BIDS,)
