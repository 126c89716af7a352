from collections import Counter

from hostkit.games.megagem.game import Megagem
from hostkit.testing import GameSuite


class TestMegagem(GameSuite):
    game = Megagem

    def may_know(self, game, viewer, rows):
        board = game.board
        if viewer:
            return board.seats[viewer].hand
        missions = [mission.summary() for mission in board.open_missions]
        return board.charts, missions, Counter(board.auctions), board.auctions[:1], board.face_up, board.tie_order
