"""Random players who bribe only a few of the bots, so that bribes often conflict."""

from collections.abc import Iterator

from hostkit.games.kingmaker.bribes import GROUPS_ONLY, ONE_BOT
from hostkit.games.kingmaker.game import Kingmaker
from hostkit.games.kingmaker.tabs import BOTS, FINGERS, GROUPS, king
from hostkit.kit import Draws, Player
from hostkit.kit.phrases import Cells


def bribe(game: Kingmaker, player: Player, draws: Draws) -> Iterator[Cells]:
    targets = [bot for bot in BOTS if bot != king(game.host.round)][:3]
    for _ in range(draws.choice((0, 0, 1, 1, 2))):
        bot, second = draws.sample(targets, 2)
        finger = None if game.terms.option == GROUPS_ONLY else draws.choice((None, *FINGERS))
        cells = {"bot": bot, "finger": finger, "group": draws.choice(GROUPS)}
        if game.terms.option != ONE_BOT and draws.below(2):
            cells |= {"second_bot": second, "second_group": draws.choice(GROUPS)}
        yield cells
