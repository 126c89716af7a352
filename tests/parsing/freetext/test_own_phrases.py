"""A one-file game with a `phrases.py` beside it."""

from contextlib import chdir

import hostkit
from hostkit.games import find_game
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


def test_its_phrases_are_read_even_from_another_working_folder(tmp_path, monkeypatch):
    (tmp_path / "tea.py").write_text(GAME)
    (tmp_path / "phrases.py").write_text(PHRASES)
    monkeypatch.setattr("hostkit.games.catalogue._registered", {})
    with chdir(tmp_path):
        game = find_game(hostkit.load_game("tea.py"))
    assert spelled(read(game, "knock at Bo's door")) == "Visits: Friend=Bo"
