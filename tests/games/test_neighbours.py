import sys

from hostkit.games.loading import game_in_file
from hostkit.games.neighbours import neighbour_names

GAME = """
from hostkit.kit import Game

class Calm(Game):
    "Nothing happens."
    name, rounds = "calm", range(1, 2)
    def close_round(self): return {}
    def scores(self): return {}
"""


def test_a_file_beside_a_one_file_game_imports_the_very_classes_that_are_played(tmp_path):
    (tmp_path / "calm.py").write_text(GAME)
    (tmp_path / "phrases.py").write_text("from calm import Calm\n")
    game = game_in_file(str(tmp_path / "calm.py"))
    assert neighbour_names(game, "phrases")["Calm"] is game
    assert neighbour_names(game, "playtest") == {}
    assert "calm" not in sys.modules
