from hostkit.authoring.playtest.playout import tabs_in_order
from hostkit.games.triangular_trade.game import TriangularTrade
from hostkit.games.triangular_trade.map import is_near
from hostkit.games.triangular_trade.tabs import Bonus, House
from hostkit.games.triangular_trade.world import POOL
from hostkit.testing import GameSuite
from hostkit.testing.matches import random_match


class TestTriangularTrade(GameSuite):
    game = TriangularTrade

    def may_know(self, game, viewer, rows):
        world, round, pool = game.world, game.host.round, game.host.garnets(POOL)
        if not viewer:
            houses = [(player, row.word, row.lengths) for player, row in rows if isinstance(row, House)]
            return game.setup.rows(Bonus), houses, bool(pool) if rows else pool
        if not (here := world.locations.get(viewer)):
            return None
        lots = [lot for lot in world.lots[round].values() if world.can_reach(viewer, lot.continent)]
        lots += [lot for lot in world.lots[round + 1].values() if is_near(here, lot.continent)]
        sales = [sale for sale in game.sales if is_near(here, sale.lot.continent) or sale.winner == viewer]
        offers = [(player, row) for player, row in rows if getattr(row, "other", None) == viewer]
        return lots, sales, offers, world.holdings[viewer].wallet, world.holdings[viewer].resources


def test_random_players_reach_every_tab_and_complete_trades():
    matches = [random_match(TriangularTrade, number) for number in range(4)]
    legal = {sent.tab for match in matches for id, sent in enumerate(match.sent) if id not in match.log.refused}
    assert legal == set(tabs_in_order(TriangularTrade))
    assert any("the trade is done" in str(blocks) for match in matches for _, blocks in match.log.said)
