from hostkit.games.kingmaker.bribes import final_moves, find_conflicts
from hostkit.games.kingmaker.game import Kingmaker
from hostkit.games.kingmaker.tabs import AccountMoves, BotMove, Bribe, Move
from hostkit.testing import GameSuite


class TestKingmaker(GameSuite):
    game = Kingmaker

    def may_know(self, game, viewer, rows):
        if viewer:
            return getattr(game, "helped", {}).get(viewer)
        bots = {
            row.bot: Move(row.finger, row.group) for row in game.setup.rows(BotMove) if row.round == game.host.round
        }
        bribes = [(player, row) for player, row in rows if isinstance(row, Bribe)]
        bribed = final_moves(bots, find_conflicts(bribes, by_bot=game.rulings.bribe_conflict == "bot"))
        moves = {player: row.moves for player, row in rows if isinstance(row, AccountMoves)}
        return bribed, game.last_moves if game.rulings.missing_move == "repeat" else moves
