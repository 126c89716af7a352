"""Fruit Stand's rules, each worked by hand.

Unless a test says otherwise there are three apple licences, two of grape and three of melon, and every price is 5000.
"""

from collections import Counter

import pytest

from hostkit.games.fruit_stand.game import FruitStand
from hostkit.games.fruit_stand.tabs import Rulings, Stall
from hostkit.kit import Setup
from tests.games.fruit_stand.market import market


def incomes(match, round=1):
    return list(match.play(through=round)["rounds"][round - 1]["income"].values())


@pytest.mark.parametrize(
    ("prices", "expected"),
    [
        ("", [10000, 10000, 10000, 10000]),
        # Ann takes all of 3 x 4000, and half of the grapes' 10,000.
        ("1,Ann,apple,4000", [17000, 0, 10000, 10000]),
        # Three licences share 3 x 2000, and two of them are Bo's.
        ("1,Ann,apple,2000\n1,Bo,apple,2000", [7000, 4000, 10000, 10000]),
        ("1,Ann,apple,1000\n1,Ann,grape,3000\n1,Ann,apple,5000", [11000, 10000, 5000, 10000]),
    ],
    ids=["a missing price is 5000", "the cheapest takes all", "each licence has a share", "the last price counts"],
)
def test_selling(prices, expected):
    assert incomes(market(prices)) == expected


def test_each_licence_s_share_is_rounded_down():
    # Four apple licences make 8000, and a third of that is 2666. Di's last melon earns 5000.
    match = market("1,Bo,apple,2000\n1,Di,apple,2000", changes="1,Di,melon,apple")
    assert incomes(match) == [5000, 5332, 10000, 7666]


@pytest.mark.parametrize("row", ["1,Ann,melon,1000", "1,Ann,apple,0", "1,Ann,apple,2500", "1,Ann,apple,6000"])
def test_an_illegal_price_leaves_the_earlier_one(row):
    match = market(f"1,Ann,apple,4000\n{row}")
    assert incomes(match) == [17000, 0, 10000, 10000]
    assert match.refused() == [("Prices", 3)]


def test_a_player_is_missing_until_each_fruit_has_a_price():
    match = market("1,Ann,apple,4000\n1,Bo,apple,4000\n1,Cy,grape,4000\n1,Cy,melon,4000\n1,Di,melon,4000")
    assert match.sync().missing == ("Ann",)
    assert match.type("Changes", "1,Di,melon,grape").sync().missing == ("Ann", "Di")


def test_a_change_is_announced_at_once_and_lasts():
    match = market("1,Cy,grape,1000\n2,Cy,apple,4000", changes="1,Cy,grape,apple")
    match.sync()
    assert "Cy uses a Change, and swaps one grape licence for apple." in match.text("Public")
    assert incomes(match, 2) == [5000, 0, 21000, 10000]
    assert match.refused() == [("Prices", 2)]


@pytest.mark.parametrize("change", ["1,Ann,melon,apple", "1,Ann,apple,apple", "1,Ann,apple,banana"])
def test_an_illegal_change_does_not_use_up_the_item(change):
    match = market(changes=change, secrets="1,Ann,apple")
    match.play(through=1)
    assert match.refused() == [("Changes", 2)]


def test_a_player_has_one_item_in_the_match():
    match = market(changes="1,Ann,apple,melon\n2,Ann,melon,apple\n2,Bo,apple,melon", secrets="1,Bo,grape\n3,Ann,grape")
    match.play()
    assert match.refused() == [("Changes", 3), ("Changes", 4), ("Secrets", 3)]


def test_an_item_costs_what_the_ruling_says():
    match = market(secrets="1,Ann,apple\n1,Bo,apple", settings={"item price": 2})
    assert [each["garnets"] for each in match.play(through=1)["players"].values()] == [0, 1, 1, 1]
    assert match.refused() == [("Secrets", 3)]


def test_the_prizes_and_the_outcome():
    # Ann earns 7000 more in two rounds, in which Bo earns nothing. Cy ends on 40,000, and Di just under.
    prices = "1,Ann,apple,4000\n2,Ann,apple,4000\n3,Cy,melon,4000\n3,Di,melon,4000\n4,Cy,grape,3000"
    result = market(prices).play()
    found = {name: (each["score"], each["garnets"], each["tokens"]) for name, each in result["players"].items()}
    assert found == {"Ann": (49000, 3, 2), "Bo": (20000, 1, 0), "Cy": (40000, 2, 0), "Di": (38000, 1, 0)}
    assert (result["winners"], result["elimination_candidate"]) == (["Ann"], "Bo")


def test_fifty_thousand_earns_two_garnets():
    ann = market("1,Ann,apple,4000\n2,Ann,apple,4000\n3,Ann,grape,1000\n4,Ann,apple,3000\n4,Ann,grape,3000")
    # 17,000 twice, then 5000 + 2000, then 9000 + 6000.
    assert ann.play()["players"]["Ann"] == {"score": 56000, "place": 1, "garnets": 4, "tokens": 2}


def dealt(count):
    setup = Setup(tuple(f"Player {number}" for number in range(count)), Rulings(), "a seed")
    FruitStand.deal(setup)
    assert not list(FruitStand.check(setup))
    return Counter(fruit for stall in setup.rows(Stall) for fruit in stall.fruits)


def test_thirteen_players_get_the_show_s_licences():
    assert dealt(13) == {"apple": 4, "grape": 4, "melon": 4, "tangerine": 4, "strawberry": 5, "watermelon": 5}


@pytest.mark.parametrize("count", [4, 5, 6, 7, 12, 31, 100])
def test_any_other_number_gets_about_four_licences_to_a_fruit(count):
    assert set(dealt(count).values()) <= {4, 5}


def test_a_stall_needs_two_licences():
    assert "two licences" in market().set("Stalls", "B2", "apple").problems("unreadable")["Stalls!B2"]


@pytest.mark.parametrize(
    ("message", "rows"),
    [
        ("apple 3000, grape 4k", [("Prices", "apple", "3000"), ("Prices", "grape", "4000")]),
        ("sell my apples at 2,000", [("Prices", "apple", "2000")]),
        ("Apple: 3000\nGrape: 5000", [("Prices", "apple", "3000"), ("Prices", "grape", "5000")]),
        ("medlar 1000", [("Prices", "medlar", "1000")]),
        ("change apple to melon", [("Changes", "apple", "melon")]),
        ("use my secret on grapes", [("Secrets", "grape")]),
    ],
)
def test_typed_moves(message, rows):
    match = market().type("Inbox", [["Round", "Player", "Message"], [1, "Ann", message]])
    (reading,) = match.check().readings
    assert [(tab, *map(str, values.values())) for tab, values in reading.rows] == rows
