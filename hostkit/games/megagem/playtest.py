"""Random players who spread their coins over the match. Drawn from the row class, most bids would be all in."""

from collections.abc import Iterator

from hostkit.games.megagem.game import Megagem
from hostkit.kit import Draws, Player
from hostkit.kit.phrases import Cells


def bid(game: Megagem, player: Player, draws: Draws) -> Iterator[Cells]:
    hand = game.board.seats[player].hand
    yield {"bid": draws.below(game.board.max_bid(player) // 2 + 2), "reveal": draws.choice(hand) if hand else None}
