import json

import pytest

from hostkit.games.megagem.tabs import Bid
from hostkit.kit.bots import Nonsense
from tests.games.megagem.table import game_after, match


@pytest.fixture(scope="module")
def game():
    bids = "1,Bo,4,Purple \n 1,Cy,2 \n 2,Ann,3,Green"
    return game_after(match(bids, cards=["1 gem", "loan 10", "2 gems"], missions=[("Blue, Blue", 5)]), 2)


def test_all_that_ct_offers(game):
    """Bots rely on every one of these for good."""
    ct = game.controller(json.loads(json.dumps(game.view("Bo"))))
    none = {"Blue": 0, "Green": 0, "Pink": 0, "Purple": 0, "Yellow": 0}
    nothing = {"coins": 35, "cards": 5, "gems": none, "missions": 0, "investments": 0, "loans": 0}
    assert (ct.get_name(), ct.max_bid(), ct.get_hand()) == ("Bo", 31, ["Green", "Green", "Pink", "Yellow"])
    assert ct.get_auction() == {"round": 3, "card": "2 gems", "gems": ["Blue", "Green"], "loan": 0, "bonus": 0}
    assert ct.get_decks() == {
        "face_up": ["Blue", "Green"],
        "unsold": 14,
        "unturned": {"1 gem": 11, "2 gems": 4, "loan 10": 1, "loan 20": 2, "invest 5": 2, "invest 10": 2},
    }
    assert ct.get_players() == {
        "Ann": nothing | {"coins": 42, "cards": 4, "loans": 10},
        "Bo": nothing | {"coins": 31, "cards": 4, "gems": none | {"Blue": 1}},
        "Cy": nothing,
    }
    assert ct.get_display() == none | {"Green": 1, "Purple": 1}
    assert ct.get_charts()["Yellow"] == [0, 4, 10, 18, 6, 0, 0]
    assert ct.get_missions()[:2] == [
        {"needs": "Blue, Blue", "reward": 5, "would_claim": True},
        {"needs": "any 6 same", "reward": 50, "would_claim": False},
    ]
    assert ct.get_history()[0] == {
        "round": 1,
        "card": "1 gem",
        "gems": ["Blue"],
        "bids": {"Ann": 0, "Bo": 4, "Cy": 2},
        "winner": "Bo",
        "price": 4,
        "revealed": "Purple",
        "claimed": [],
        "coins": {"Ann": 35, "Bo": 31, "Cy": 35},
    }
    assert ct.get_rulings() == {
        "first tie": "Ann",
        "gem value counts": "auctioned",
        "match ends": "last gem",
        "stakes": "none",
    }


def test_beats_on_tie_takes_a_name_or_a_seat(game):
    ct = game.controller(game.view("Cy"))
    assert [ct.beats_on_tie(other) for other in ("Ann", "Bo", "Cy", 0, 1)] == [True, False, False, True, False]


def test_sorting_a_hand_does_not_move_its_indexes(game):
    ct = game.controller(game.view("Cy"))
    ct.get_hand().sort()
    assert ct.get_hand() == ["Pink", "Pink", "Yellow", "Green", "Yellow"]


def test_an_answer_is_capped_and_its_index_becomes_a_gem(game):
    assert game.bot_row("Bo", [7, 2]) == Bid(bid=7, reveal="Pink")
    assert game.bot_row("Bo", [10**9, 3]) == Bid(bid=31, reveal="Yellow")


@pytest.mark.parametrize(
    "answer",
    [
        *(None, 3, "30", [3], [3, 0, 0], {"bid": 3, "reveal": 0}),
        *([bid, 0] for bid in (True, 3.0, "3", None, -1, 10**9 + 1, float("nan"))),
        *([3, reveal] for reveal in (False, 0.0, "Green", None, -1, 4)),
    ],
    ids=repr,
)
def test_nonsense(game, answer):
    with pytest.raises(Nonsense, match="must"):
        game.bot_row("Bo", answer)


def test_with_an_empty_hand_the_reveal_is_ignored():
    game = game_after(match("\n".join(f"{round},Ann,1" for round in range(1, 6))), 5)
    assert {game.bot_row("Ann", [2, reveal]) for reveal in (0, -1, None)} == {Bid(bid=2)}
