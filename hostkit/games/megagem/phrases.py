"""How players of Megagem put their bids."""

from hostkit.games.megagem.tabs import Bid
from hostkit.kit.phrases import Phrase, Phrasebook

BIDS = Phrasebook(
    Bid,
    (
        Phrase("[$] {bid} [c | $] [(for | on) (it | this | the (gem | gems | loan | investment))]"),
        Phrase("(pass | passing | skip | skipping | no bid | nothing | <sit_out>) {bid=0}"),
        # A card is revealed only on a win, so that condition is no condition.
        Phrase("[<on_a_win> [,]] [i | i'll | i'd] <show> [is | a | my | the | one [of my]] <card> [[,] <on_a_win>]"),
        Phrase("[<with> [a]] <card> [reveal | to reveal | <on_a_win>]"),
    ),
    example="bid 5, reveal Blue",
    cue="<put> | offer | pay | coins | (change | changing | update) my bid to | [a] bid of",
    terms={
        "show": "reveal | revealing | rev | show | showing | flip | flipping | display | discard | card",
        "card": "{reveal} [card | gem | one]",
        "on_a_win": "if (i (win [it] | get it) | it wins | won) | on a win",
    },
    needs=("bid",),
    # "5 on blue" is about the gem for sale, and must not name the card to reveal.
    derived=False,
)

PHRASEBOOKS = (BIDS,)
