"""A player who sends back the example that they were shown has made a legal move."""

import pytest

from hostkit.authoring.playtest.playout import Playout
from hostkit.games import find_game
from hostkit.kit import Roster
from hostkit.parsing.freetext import Understood, read_message
from hostkit.parsing.freetext.examples import own_examples
from hostkit.parsing.freetext.grammar import grammar_of
from hostkit.testing.matches import random_match
from tests.games.fruit_stand.market import market
from tests.support.files import WRITTEN_GAMES

MATCHES, MOMENTS_A_TAB = (0, 2), 4


def just_before(match, index):
    """The match as it stood when one of its rows was sent."""
    playout = Playout(match.deal, heard=False)
    for round in playout.rounds():
        for sent in match.sent[:index]:
            if sent.round == round:
                playout.send(*sent[1:])
        if round == match.sent[index].round:
            break
        playout.close()
    return playout


def moments(match, tab):
    """A few rows of a tab that were legal, each its author's first there in the round."""
    firsts = {}
    for index, sent in enumerate(match.sent):
        if sent.tab.name == tab.name and sent.player in match.host.players and index not in match.log.refused:
            firsts.setdefault((sent.round, sent.player), index)
    return list(firsts.values())[:: len(firsts) // MOMENTS_A_TAB + 1]


def try_example(match, index, topic):
    """Send the example in place of one of the match's rows. Return the refusals, or None if there is no example."""
    playout, (round, tab, player, _) = just_before(match, index), match.sent[index]
    live, roster, known = playout.game, Roster(match.host.players), len(playout.log.refused)
    for text in own_examples([topic], live, player):
        fate = read_message(
            text, game=type(live), roster=roster, author=player, round=round, setup=live.setup, live=live
        )
        assert isinstance(fate, Understood) and {each.name for each, _ in fate.rows} == {tab.name}, text
        for _, reading in fate.rows:
            playout.send(tab, player, tab.row.from_reading({tab.author: player} | reading, roster))
        return [f"{text}: {each.reason}" for each in list(playout.log.refused.values())[known:]]
    return None


@pytest.mark.parametrize("name", WRITTEN_GAMES)
def test_the_example_is_legal_wherever_a_player_had_a_legal_move(name):
    game = find_game(name)
    # To show a player a house that they can build would be to play for them.
    topics = [topic for topic in grammar_of(game).topics if topic.tab.name != "Houses"]
    matches = [random_match(game, number) for number in MATCHES]
    tried = [try_example(match, at, topic) for match in matches for topic in topics for at in moments(match, topic.tab)]
    assert [refusal for refusals in tried for refusal in refusals or ()] == []
    assert tried.count([]) > len(tried) / 2


def test_help_and_a_question_show_the_player_s_own_example():
    match = market(secrets="1,Di,apple").type("Inbox", "Round,Player,Message\n1,Di,help\n1,Cy,grape at 3000 or 4000")
    match.sync()
    assert "melon 3000" in match.text("DM Di") and "change melon" not in match.text("DM Di")
    assert '"grape 3000, melon 3000"' in match.text("DM Cy")
