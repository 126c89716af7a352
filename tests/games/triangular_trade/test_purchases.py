import pytest

from tests.games.triangular_trade.table import after, match
from tests.support.reports import heard


def test_range_opens_and_shows_the_far_lots_of_this_round_only():
    lots = "1, Antarctica, AN1, Z9, 1 \n 2, Antarctica, AN1, Y8, 1"
    played = match(lots=lots, range="1, Ann \n 1, Ann", bids="1, Ann, AN1, 1 \n 1, Bo, AN1, 2")
    played.play(0)
    played.sync()
    assert "Z9" in heard(played, "Ann")
    assert "Y8" not in heard(played, "Ann")
    facts = after(played, 1)
    assert (facts["won"], facts["garnets"]["Ann"]) == ({"AN1": "Ann"}, 4)
    assert played.refused() == [("Bids", 3), ("Range", 3)]


def test_range_ends_with_its_round():
    played = match(lots="2, Antarctica, AN1, Z9, 1", range="1, Ann", bids="2, Ann, AN1, 1")
    assert after(played, 2)["won"] == {}


@pytest.mark.parametrize(
    ("order", "wallet", "garnets"),
    [
        ("1, alps", [22, 20, 20, 10], 4),
        ("5 garnets, Delt", [20, 20, 30, 10], 0),
        ("4, crons", [20, 20, 20, 14], 1),
        ("3, crons", [20, 20, 20, 10], 5),
        ("0, gams", [20, 20, 20, 10], 5),
        ("6, gams", [20, 20, 20, 10], 5),
    ],
)
def test_exchanges(order, wallet, garnets):
    played = match(exchanges=f"1, Ann, {order}")
    facts = after(played, 1)
    assert (facts["wallets"]["Ann"], facts["garnets"]["Ann"]) == (wallet, garnets)
    assert played.refused() == ([("Exchanges", 2)] if garnets == 5 else [])


@pytest.mark.parametrize(
    ("rows", "resources", "garnets", "refused"),
    [
        ("2, Ann, B20, +1", ["A1", "B21"], 3, []),
        ("2, Ann, b20, -1 \n 2, Ann, A1, 1", ["A1", "B19"], 3, [3]),
        ("2, Ann, A1, -1 \n 2, Ann, A1, 2 \n 2, Ann, A1, 0 \n 2, Ann, A2, 1", ["A1", "B20"], 5, [2, 3, 4, 5]),
        ("1, Ann, A1, 1 \n 2, Ann, A1, 1 \n 3, Ann, A2, 1 \n 4, Ann, A3, 1", ["A3", "B20"], 1, [2, 5]),
    ],
)
def test_adjustments(rows, resources, garnets, refused):
    played = match(
        lots="1, EU, EU1, A1, 1 \n 1, EU, EU2, B20, 1", bids="1, Ann, EU1, 1 \n 1, Ann, EU2, 1", adjustments=rows
    )
    facts = after(played, 4)
    assert (facts["resources"]["Ann"], facts["garnets"]["Ann"]) == (resources, garnets)
    assert played.refused() == [("Adjustments", row) for row in refused]


def test_rows_outside_their_rounds_and_gifts_between_players_are_refused():
    rows = {
        "range": "0, Ann",
        "exchanges": "11, Ann, 1, alps",
        "lines": "11, Ann, Cy",
        "trades": "10, Ann, Bo, 1 alp, , yes",
        "travel": "10, Ann, Asia",
        "bids": "0, Ann, EU1, 1",
        "transfers": "1, Ann, Bo, 1 \n 11, Bank, Bo, 1",
    }
    played = match(**rows)
    assert [player["garnets"] for player in played.play()["players"].values()] == [5, 6, 5, 5]
    assert played.refused() == sorted((tab.capitalize(), 2) for tab in rows)
