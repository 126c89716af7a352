"""How players of Megagem put their bids."""

from hostkit.games.megagem.tabs import Bid
from hostkit.kit.phrases import Phrase, Phrasebook

_GEMS = next(each.kind.choices for each in Bid.columns if each.name == "reveal")

BIDS = Phrasebook(
    Bid,
    (
        # "b 5" and "5g" fit a colour too, and so are asked about.
        Phrase(
            "[$ | b] {bid} [c | $ | g | gold | bucks] [(for | on) (it | this | (the | this | these) <lot>)]", gives=True
        ),
        Phrase("(pass | skip | no bid | nothing | <sit_out>) {bid=0} [[,] (0 | zero)]"),
        # A card is revealed only on a win, so that condition is no condition.
        Phrase(
            "[<on_a_win> [,]] [i | i'll | i'd | my] <show> [is | a | my | the | one [of my]] <card> [[,] <on_a_win>]"
        ),
        # "I want blue" and "1 blue gem" are about what is for sale.
        Phrase(
            "[with [a]] <colour> [card] [[to | (as | is | for) my] reveal | [to be] revealed | <on_a_win>]", gives=True
        ),
    ),
    example="bid 5, reveal Blue",
    cue="<put> | offer | pay | coins | risk | (raise | lower) my bid to | bid amount | make (it | that) | [a] bid of",
    terms={
        "lot": "gem | gems | loan | invest | investment | auction | lot",
        "show": """
              reveal [card] | rev | r | show | flip | display | discard | put up | turn over
            | card [to (reveal | show)]
        """,
        "card": "(<colour> | <heart> | <plural>) [card | cards | gem | gems | one]",
        "plural": " | ".join(f"{gem.lower()}s {{reveal={gem}}}" for gem in _GEMS),
        "colour": """
              {reveal} | (b | 🔵 | 🟦) {reveal=Blue} | (g | 🟢 | 🟩) {reveal=Green} | (🟣 | 🟪) {reveal=Purple}
            | (🟡 | 🟨) {reveal=Yellow}
        """,
        # On its own, a heart may be only friendly.
        "heart": "💙 {reveal=Blue} | 💚 {reveal=Green} | 🩷 {reveal=Pink} | 💜 {reveal=Purple} | 💛 {reveal=Yellow}",
        "on_a_win": "if (i (win [it] | get it) | it wins | won | successful) | on a win",
    },
    needs=("bid",),
    # "5 on blue" is about the gem for sale, and must not name the card to reveal.
    derived=False,
)

PHRASEBOOKS = (BIDS,)
