"""Random players who bet a few chips at a time. Drawn from the row class, they would fold most hands at once."""

from collections.abc import Iterator

from hostkit.games.indian_poker.game import IndianPoker
from hostkit.kit import Draws, Player
from hostkit.kit.phrases import Cells


def act(game: IndianPoker, player: Player, draws: Draws) -> Iterator[Cells]:
    action = draws.choice(("raise", "raise", "raise", "call", "call", "fold"))
    yield {"action": action, "chips": draws.between(1, 4) if action == "raise" else None}
