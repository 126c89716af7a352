"""The lists of messages, and the examples that players are shown."""

import pytest

from hostkit.games import find_game, game_names
from hostkit.parsing.freetext import Understood
from hostkit.parsing.freetext.grammar import grammar_of
from tests.parsing.freetext.corpus import FOLDER, ROSTER, read, samples, spelled


@pytest.mark.parametrize("game", sorted(path.stem for path in FOLDER.glob("*.txt")))
def test_each_listed_message_is_read_or_asked_about_as_listed(game):
    listed = [sample for sample in samples() if sample.game == game]
    assert [sample._replace(reading=spelled(read(game, sample.text, sample.round))) for sample in listed] == listed


@pytest.mark.parametrize("game", game_names())
def test_each_example_is_understood_as_a_row_of_its_own_tab(game):
    for topic in grammar_of(find_game(game)).topics:
        result = read(game, topic.book.example, topic.tab.rounds[0])
        assert isinstance(result, Understood), topic.book.example
        ((tab, reading),) = result.rows
        assert tab == topic.tab
        assert tab.row.from_reading(reading, ROSTER).reading().items() >= reading.items()
