from hostkit.games.performance_corruption.game import PerformanceCorruption
from hostkit.testing import GameSuite


class TestPerformanceCorruption(GameSuite):
    game = PerformanceCorruption

    def may_know(self, game, viewer, rows):
        if viewer:
            return [game.stats[query.performer][query.stat] for query in game.asked[viewer]]
        return [row.test for row in game.performances], {player: dict(+chips) for player, chips in game.placed.items()}
