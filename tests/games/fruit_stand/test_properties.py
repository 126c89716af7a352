from hostkit.games.fruit_stand.game import FruitStand
from hostkit.testing import GameSuite


class TestFruitStand(GameSuite):
    game = FruitStand

    def may_know(self, game, viewer, rows):
        if not viewer:
            return {player: list(stall) for player, stall in game.stalls.items()}
        return [sale.income(viewer) for sale in game.sales.get(game.host.round, ()) if not sale.hidden]
