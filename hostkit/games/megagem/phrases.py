"""How players of Megagem put their bids."""

from hostkit.games.megagem.game import Megagem
from hostkit.games.megagem.tabs import Bid
from hostkit.kit import Player
from hostkit.kit.phrases import Phrase, Phrasebook


def _example(game: Megagem, player: Player) -> str:
    seat = game.board.seats[player]
    return f"bid {min(seat.coins, 5)}" + (f", reveal {seat.hand[0]}" if seat.hand else "")


BIDS = Phrasebook(
    Bid,
    (
        # "b 5" and "5g" fit a colour too, and so are asked about.
        Phrase("[$ | b] {bid} [c | $ | g | gold] [(for | on) <it> | is my bid | it is]", gives=True),
        Phrase("<pass> {bid=0} [on <it>] [[,] (0 | zero)]"),
        # A card is revealed only on a win, so that condition is no condition.
        Phrase("[<on_a_win> [,]] [<i> | my] <show> [<on_a_win>] [<is>] <card> [[,] <on_a_win>]"),
        Phrase("[with] <card> (to reveal | (as | is | for) (my | the) (reveal | card)) | « <show> <card> »"),
        Phrase("put <card> on display | <card> to display"),
        # "I want blue", "go for blue" and "1 blue gem" are about what is for sale.
        Phrase("[with [a]] <colour> [card] [reveal | <on_a_win>]", gives=True, after_cue=False),
    ),
    example="bid 5, reveal Blue",
    own_example=_example,
    cue="<put> | offer | pay | coins | (raise | lower) my bid to | make (it | that) | bid of",
    terms={
        "it": "it | this | that [one] | these [two] | them | (the | this | that | these) <lot> [card]",
        "lot": "[1 | 2] gem | [two | 2] gems | pair | loan | invest | investment | auction | lot",
        "pass": "pass | skip | no (bid | coins) | nothing | <sit_out> | <keep> [my] (coins | money)",
        "show": "reveal [card] | rev | r | show | flip | display | discard | turn (over | up) | card [to reveal]",
        "card": "[a | my | the] (<colour> | <heart>) [card | gem | one]",
        "colour": """
              {reveal} | (b | 🔵 | 🟦) {reveal=Blue} | (g | 🟢 | 🟩) {reveal=Green} | (🟣 | 🟪) {reveal=Purple}
            | (🟡 | 🟨) {reveal=Yellow}
        """,
        # On its own, a heart may be only friendly.
        "heart": "💙 {reveal=Blue} | 💚 {reveal=Green} | 🩷 {reveal=Pink} | 💜 {reveal=Purple} | 💛 {reveal=Yellow}",
        "on_a_win": "(if | when) i (win [<it>] | get it) | if (needed | won | successful)",
    },
    needs=("bid",),
    # "5 on blue" is about the gem for sale, and must not name the card to reveal.
    derived=False,
)

PHRASEBOOKS = (BIDS,)
