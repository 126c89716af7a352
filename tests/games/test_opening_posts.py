"""The opening post tells the players what will be made public, and what the designer forbids."""

import pytest

from hostkit.games import find_game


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
