from hostkit.games.scoresheet.game import Scoresheet
from hostkit.games.scoresheet.tabs import RoundScore
from hostkit.testing import GameSuite


class TestScoresheet(GameSuite):
    game = Scoresheet

    def may_know(self, game, viewer, rows):
        points = {player: row.points for player, row in rows if isinstance(row, RoundScore)}
        return game.rulings.scores_shown == "without names" and sorted(filter(None, points.values()))
