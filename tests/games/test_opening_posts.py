"""The opening post tells the players what will be made public, and what the designer forbids."""

import re

import pytest

from hostkit.games import find_game
from hostkit.testing.memory import MemoryMatch
from tests.support.files import WRITTEN_GAMES

STAKES = re.compile("(?i)token|candidate|in the death match|stakes|spared")
MAIN_MATCHES = [name for name in WRITTEN_GAMES if find_game(name).match_type == "main"]


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("performance-corruption", "everyone's bids are published"),
        ("megagem", "everyone's bid is published"),
        ("kingmaker", "the finger and group of every account are published"),
        ("triangular-trade", "everyone is told where every player is"),
        ("triangular-trade", "may not write or run programs"),
        ("triangular-trade", "24 hours to build"),
    ],
)
def test_the_rules_say(game, words):
    assert words in " ".join(find_game(game).rules)


def started(game, stakes, **tabs):
    players = [["Player"], *([name] for name in ("Ann", "Bo", "Cy", "Di")[: max(find_game(game).least_players, 3)])]
    winners = {"main match winner": "Ann", "death match winner": "Bo"} if game == "kingmaker" else {}
    match = MemoryMatch(game, {"Players": players, **tabs}, {"stakes": stakes, **winners})
    match.start()
    return match


@pytest.mark.parametrize("game", MAIN_MATCHES)
def test_a_match_with_no_stakes_does_not_mention_them(game):
    match = started(game, "none")
    assert STAKES.findall(match.show() + match.text("Standings")) == []


@pytest.mark.parametrize("game", MAIN_MATCHES)
def test_a_main_match_says_what_is_at_stake(game):
    said = started(game, "main match").show()
    assert "Elimination Candidate" in said and "Tokens of Life" in said


def test_the_host_s_own_words_about_tokens_are_not_left_to_stand():
    match = started("scoresheet", "none", Rules=[["Text"], ["The winner gets a Token of Life."]])
    assert "It gives no Tokens of Life" in match.show()
