from hostkit.games.performance_corruption.game import PerformanceCorruption
from hostkit.testing import GameSuite


class TestPerformanceCorruption(GameSuite):
    game = PerformanceCorruption

    def may_know(self, game, viewer, rows):
        if viewer:
            return [game.board.stats[query.performer][query.stat] for query in game.seats[viewer].asked]
        placed = {player: dict(+seat.placed) for player, seat in game.seats.items()}
        return [row.test for row in game.board.performances], placed
