"""Each pair of twins differs in one secret, which must reach neither the messages nor the bots of the others."""

import json

import pytest

from tests.games.megagem.table import GEMS, game_after, match
from tests.support.twins import assert_twins

BIDS = "1,Ann,3,Pink \n 1,Bo,2,Green \n 2,Ann,4,Blue \n 2,Cy,1,Pink"
EVERYONE = ("Ann", "Bo", "Cy")

TWINS = {
    "two hands": (
        {},
        {"hands": {"Bo": "Pink, Green, Pink, Purple, Yellow", "Cy": "Green, Pink, Yellow, Green, Yellow"}},
        ("Ann",),
    ),
    "a hand and a gem deep in the deck, and so what gems are worth": (
        {},
        {"hands": {"Bo": "Green, Green, Pink, Yellow, Yellow"}, "gems": [*GEMS[:-1], "Purple"]},
        ("Ann", "Cy"),
    ),
    "the order of the gem deck": ({}, {"gems": GEMS[:4] + GEMS[:3:-1]}, EVERYONE),
    "the order of the auction deck": ({}, {"cards": ["1 gem"] * 3 + ["invest 10", "loan 20", "2 gems"]}, EVERYONE),
    "a loser's reveal": ({}, {"bids": BIDS.replace("Bo,2,Green", "Bo,2,Purple")}, ("Ann", "Cy")),
    "a named reveal or a blank one": ({}, {"bids": BIDS.replace("Ann,4,Blue", "Ann,4,")}, ("Bo", "Cy")),
    "a named reveal or one not held": ({}, {"bids": BIDS.replace("Ann,4,Blue", "Ann,4,Purple")}, ("Bo", "Cy")),
    "a bid before its cap": ({"bids": "1,Ann,35"}, {"bids": "1,Ann,80"}, ("Bo", "Cy")),
    "a bid of 0 or none": ({}, {"bids": f"{BIDS} \n 1,Cy,0"}, ("Ann", "Bo")),
    "a bid in the open round": ({}, {"bids": f"{BIDS} \n 3,Bo,9,Pink"}, ("Ann", "Cy")),
}


@pytest.fixture(params=TWINS)
def twins(request):
    one, other, outsiders = TWINS[request.param]
    return match(**{"bids": BIDS} | one), match(**{"bids": BIDS} | other), outsiders


def test_outsiders_are_told_the_same(twins):
    one, other, outsiders = twins
    assert_twins(one, other, same_for=(None, *outsiders), through=2)


def test_outsiders_bots_are_handed_the_same(twins):
    *desks, outsiders = twins
    for played in desks:
        played.play(2)
        played.sync()
    one, other = (game_after(played, 2) for played in desks)
    for player in outsiders:
        assert json.dumps(one.view(player)) == json.dumps(other.view(player))


def test_no_score_is_public_before_the_end():
    played = match(BIDS)
    played.play(2)
    assert [player["score"] for player in json.loads(played.export())["players"].values()] == [None] * 3
