"""A one-file game with a `phrases.py` beside it."""

from hostkit.games.loading import game_in_file
from tests.parsing.freetext.corpus import read, spelled

GAME = """
from hostkit.kit import Game, Player, Row, column, sealed

class Visit(Row, tab="Visits"):
    friend: Player = column("")

class Tea(Game):
    "Everyone calls on a friend."
    name, rounds = "tea", range(1, 3)
    @sealed(Visit)
    def visit(self, player, row): ...
    def close_round(self): return {}
    def scores(self): return {}
"""
PHRASES = """
from hostkit.kit.phrases import Phrase, Phrasebook
from tea import Visit

PHRASEBOOKS = (Phrasebook(Visit, (Phrase("knock at {friend} 's door"),)),)
"""


def test_its_phrases_are_read(tmp_path):
    (tmp_path / "tea.py").write_text(GAME)
    (tmp_path / "phrases.py").write_text(PHRASES)
    assert spelled(read(game_in_file(str(tmp_path / "tea.py")), "knock at Bo's door")) == "Visits: Friend=Bo"
