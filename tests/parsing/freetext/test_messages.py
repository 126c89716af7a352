"""The lists of messages, and the examples that players are shown."""

import pytest

from hostkit.games import find_game, game_names
from hostkit.parsing import freetext
from hostkit.parsing.freetext import Doubt, Proposal, Understood
from hostkit.parsing.freetext.grammar import grammar_of
from tests.parsing.freetext.corpus import ASK, FOLDER, ROSTER, read, samples, spelled

GAMES = sorted(path.stem for path in FOLDER.glob("*.txt"))


def check(listed):
    assert [each._replace(reading=spelled(read(each.game, each.text, each.round))) for each in listed] == listed


@pytest.mark.parametrize("game", GAMES)
def test_each_listed_message_is_read_proposed_or_known_for_chat(game):
    check([sample for sample in samples() if sample.game == game and sample.reading != ASK])


@pytest.mark.parametrize("game", GAMES)
def test_no_doubtful_message_is_acted_on_or_taken_for_chat(game, monkeypatch):
    """Either a question or a proposal will do, so the lenient pass, which is the slow one, is left out."""
    monkeypatch.setattr(freetext, "_cheapest", lambda attempts: [])
    for sample in samples():
        if sample.game == game and sample.reading == ASK:
            assert isinstance(read(game, sample.text, sample.round), Doubt | Proposal), sample


@pytest.mark.parametrize("game", game_names())
def test_each_example_is_understood_as_a_row_of_its_own_tab(game):
    for topic in grammar_of(find_game(game)).topics:
        result = read(game, topic.book.example, topic.tab.rounds[0])
        assert isinstance(result, Understood), topic.book.example
        ((tab, reading),) = result.rows
        assert tab == topic.tab
        assert tab.row.from_reading(reading, ROSTER).reading().items() >= reading.items()
