"""How players of Megagem put their bids."""

from hostkit.games.megagem.pieces import GEMS
from hostkit.games.megagem.tabs import Bid
from hostkit.kit.phrases import Phrase, Phrasebook

BIDS = Phrasebook(
    Bid,
    (
        # "b 5" and "5g" fit a colour too, and so are asked about.
        Phrase(
            "[[a] <modest>] [$ | b] {bid} [c | $ | g | gold | bucks] [flat] [(for | on | at) <it> | here]", gives=True
        ),
        Phrase("[<put>] a {bid} bid"),
        Phrase("« <show> <my_card> [<on_a_win>] »"),
        Phrase("(gimme | give me | buy | <i_will> take) <it> (for | at) {bid}"),
        Phrase("[<no_wish> <pause>] <pass> {bid=0} [on <it>] [[,] (0 | zero)]"),
        # A card is revealed only on a win, so that condition is no condition.
        Phrase(
            "[<on_a_win> [,]] [<i> | i'd | [for] my | the] <show> [<on_a_win> | ,] [<is>] <my_card>"
            " [[,] (<on_a_win> | <if_needed>)]"
        ),
        Phrase("[<on_a_win> [,]] [<i>] [with | put | use | <choose>] <my_card> <shown> [[,] <on_a_win>]"),
        Phrase("[<on_a_win> [,]] [<i>] (put | place | turn) <my_card> (on display | face up) [[,] <on_a_win>]"),
        # "I want blue", "go for blue" and "1 blue gem" are about what is for sale.
        Phrase(
            "[with [a] | <on_a_win> ,] <colour> [card] [reveal | <on_a_win> | <if_needed>]",
            gives=True,
            after_cue=False,
        ),
    ),
    example="bid 5, reveal Blue",
    cue="""
          <put> | offer | pay | coins | (raise | lower | set) my bid to | [bid] amount | make (it | that)
        | (bid | offer) of | lowball [with | at] | open with | come in (with | at) | i can do | my number | only bid
    """,
    terms={
        "it": "it | this | that [one] | these [two] | them | (the | this | that | these) <lot> [card]",
        "lot": "[1 | 2] gem | [two | 2] gems | pair | loan | invest | investment | auction | lot",
        "modest": "cheeky | modest | humble | measly | solid | mere | cool | whopping | safe | bold",
        "pass": "pass | skip [the <lot>] | no (bid | coins) | nothing | <sit_out> | <saving>",
        "saving": "[need to] <keep> [my] (coins | money)",
        "no_wish": """
              nope | not (interested | for me | worth it) | don 't (want | need) <it>
            | too (rich | pricey | expensive) [for me]
        """,
        "show": """
              reveal [card | choice] | rev | r | show | flip | display | discard | put up | turn (over | up)
            | expose | unveil | uncover | play | show off | flip over | card
            | (card | gem) (to | <i>) (reveal | show | flip)
            | (revealed | shown) (card | gem)
        """,
        "shown": """
              to (reveal | show | [the] display) | (as | is | for) (my | the) (reveal | card)
            | [[to] be | gets] (revealed | shown)
        """,
        "my_card": "[a | my | the | one [of my]] <card> [from my hand]",
        "if_needed": "if (needed | necessary) | [just] in case",
        "card": "(<colour> | <heart> | <plural>) [card | cards | gem | gems | one]",
        "plural": " | ".join(f"{gem.lower()}s {{reveal={gem}}}" for gem in GEMS),
        "colour": """
              {reveal} | (b | 🔵 | 🟦) {reveal=Blue} | (g | 🟢 | 🟩) {reveal=Green} | (🟣 | 🟪) {reveal=Purple}
            | (🟡 | 🟨) {reveal=Yellow}
        """,
        # On its own, a heart may be only friendly.
        "heart": "💙 {reveal=Blue} | 💚 {reveal=Green} | 🩷 {reveal=Pink} | 💜 {reveal=Purple} | 💛 {reveal=Yellow}",
        "on_a_win": """
              (if | when | should | in case)
              (i [happen to | manage to | do | somehow | actually] (win [<it>] | get it) | it wins)
            | if (won | successful) | (on | upon) [a] win
        """,
    },
    needs=("bid",),
    # "5 on blue" is about the gem for sale, and must not name the card to reveal.
    derived=False,
)

PHRASEBOOKS = (BIDS,)
