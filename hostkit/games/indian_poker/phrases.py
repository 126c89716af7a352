"""How players of Indian Poker bet."""

from collections.abc import Iterable

from hostkit.games.indian_poker.game import Action, IndianPoker
from hostkit.kit import Player
from hostkit.kit.phrases import Cells, Phrase, Phrasebook, Said, Unclear


def _ask_for_the_raise(said: Said) -> Iterable[Cells]:
    """A total, an all-in or a check depends on the stakes, and a move is final."""
    raise Unclear('Say how many chips you add on top of the other\'s stake, as in "raise 3", or say "call" or "fold".')


def _example(game: IndianPoker, player: Player) -> str:
    other = game.other(player)
    return "raise 1" if game.spare(other) and game.chips[player] > game.stakes[other] else "call"


ACTIONS = Phrasebook(
    Action,
    (
        Phrase(
            "[<i>] [<see> <and>] <raise> {action=raise} [you | it] [by | another] {chips} [more] [chip | chips] [more]"
        ),
        Phrase("[<i>] call {action=call} [it | that | you | your (raise | bet)]"),
        Phrase("[<i>] fold {action=fold} [it | this [one | hand]]"),
        Phrase("[<i>] (<raise> [it] to | bet) {chips} [chip | chips] | [<i>] [go] all in", _ask_for_the_raise),
        Phrase("check | match | shove | jam | muck", _ask_for_the_raise),
    ),
    example="raise 2",
    own_example=_example,
    terms={"raise": "raise | [re] raise | reraise", "see": "(see | call | match) [it | that | you]"},
    derived=False,
)

PHRASEBOOKS = (ACTIONS,)
