import pytest

from tests.games.triangular_trade.table import after, match
from tests.support.reports import heard

# Ann is in Europe, which borders North America, Africa and Asia.
CASES = {
    "no row": ("", None, "North America", 0),
    "any adjacent one is free without a win": ("", "Asia, 2", "Asia", 0),
    "two away costs 2": ("", "Australia, 3", "Australia", 2),
    "an entry over the limit is passed over": ("", "Australia; Africa, 1", "Africa", 0),
    "staying put costs 2": ("", "Europe, 2", "Europe", 2),
    "a win at home changes nothing": ("EU1", "Asia", "Asia", 0),
    "an adjacent win draws": ("AS1", "Africa", "Asia", 0),
    "the first of several in map order": ("AS1 AF1", None, "Africa", 0),
    "another adjacent one costs 1": ("AS1", "Africa, 2", "Africa", 1),
    "only far wins draw far": ("AU1 AN1", "Africa; Antarctica", "Antarctica", 0),
    "and then an adjacent one costs 1": ("AU1", "Africa, 1", "Africa", 1),
    "an adjacent win beats a far one": ("AS1 AU1", "Australia, 1", "Asia", 0),
    "wins at home and far draw nowhere": ("EU1 AU1", "Australia", "North America", 0),
}


@pytest.mark.parametrize(("wins", "row", "destination", "fare"), CASES.values(), ids=CASES)
def test_where_a_player_goes(wins, row, destination, fare):
    bids = [[1, "Ann", lot, 1] for lot in wins.split()]
    facts = after(match(range="1, Ann", bids=bids, travel=f"1, Ann, {row}" if row else ()), 1)
    assert (facts["locations"]["Ann"], facts["garnets"]["Ann"]) == (destination, 4 - fare)


def test_staying_put_can_be_forbidden():
    played = match({"staying put": "forbidden"}, travel="1, Ann, Europe; Asia, 2")
    facts = after(played, 1)
    assert (facts["locations"]["Ann"], facts["garnets"]["Ann"]) == ("Asia", 5)
    assert "You could not have Europe: everyone must move." in heard(played, "Ann")


def test_the_last_row_counts():
    assert after(match(travel="1, Ann, Asia \n 1, Ann, Africa"), 1)["locations"]["Ann"] == "Africa"


def test_a_garnet_just_won_cannot_pay_the_fare():
    played = match(
        exchanges="1, Ann, 5, alps",
        lots="1, Asia, AS1, 2 garnets, 1",
        bids="1, Ann, AS1, 1",
        travel="1, Ann, Africa, 1",
    )
    facts = after(played, 1)
    assert (facts["locations"]["Ann"], facts["garnets"]["Ann"]) == ("Asia", 2)


def test_the_stake_of_a_lapsed_line_can_pay_the_fare():
    facts = after(match(exchanges="1, Ann, 3, alps", lines="1, Ann, Cy", travel="1, Ann, Europe, 2"), 1)
    assert (facts["locations"]["Ann"], facts["garnets"]["Ann"]) == ("Europe", 0)


def test_nobody_moves_after_the_last_auction():
    rounds = match().play(10)["rounds"]
    assert rounds[8]["locations"] != rounds[9]["locations"] == rounds[10]["locations"]
