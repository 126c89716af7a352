"""Pairs of matches that differ in one secret, and those who must not be able to tell them apart."""

import json

import pytest

from hostkit.testing.comparing import told
from tests.games.triangular_trade.table import USUAL, match
from tests.support.twins import assert_twins

EVERYONE = (None, "Ann", "Bo", "Cy", "Di")


def all_but(*players):
    return [audience for audience in EVERYONE if audience not in players]


def test_a_winning_amount():
    one, other = (match(bids=f"1, Ann, EU1, 2 \n 1, Bo, EU1, {alps}") for alps in (3, 19))
    assert_twins(one, other, all_but("Bo"), 2)


def test_a_losing_bid_or_none():
    assert_twins(match(bids="1, Ann, EU1, 5 \n 1, Bo, EU1, 4"), match(bids="1, Ann, EU1, 5"), all_but("Bo"), 2)


def test_losing_to_a_tie_or_to_a_higher_bid():
    tied = match(bids="1, Ann, AS1, 8 \n 1, Bo, AS1, 8 \n 1, Cy, AS1, 3")
    outbid = match(bids="1, Ann, AS1, 8 \n 1, Cy, AS1, 9")
    assert_twins(tied, outbid, all_but("Bo", "Cy"), 2)


def test_a_lot_that_was_tied_or_unwanted():
    assert_twins(match(bids="1, Ann, AS1, 8 \n 1, Bo, AS1, 8"), match(), all_but("Ann", "Bo"), 2)


def test_a_travel_list():
    one, other = match(travel="1, Ann, Asia"), match(travel="1, Ann, Antarctica; Asia; Africa, 1")
    assert_twins(one, other, all_but("Ann"), 2)


def test_the_origin_of_a_traded_resource():
    def sold_in(continent):
        # Bo is next to neither continent while its lots are shown, nor when its winners are.
        return match(
            {"start capacity": 2},
            starts="Ann, 0, Africa \n Bo, 0, Asia",
            lots=f"1, {continent}, X1, K12, 1",
            bids="1, Ann, X1, 1",
            travel="1, Ann, Europe, 1 \n 1, Bo, Asia, 2",
            trades="2, Ann, Bo, K12, , yes",
        )

    one, other = sold_in("South America"), sold_in("Antarctica")
    assert_twins(one, other, [None, "Bo"], 2)
    assert one.result()["rounds"][2]["resources"]["Bo"] == ["K12"]


def test_holdings_and_what_garnets_were_spent_on():
    spending = {"range": "2, Ann", "exchanges": "1, Ann, 2, crons", "adjustments": "2, Ann, C3, 1"}
    assert_twins(match(bids="1, Ann, EU1, 1", **spending), match(bids="1, Ann, EU1, 1"), all_but("Ann"), 10)


def test_offers_that_take_nothing_from_the_pool():
    offers = {"lines": "1, Ann, Cy", "trades": "1, Bo, Ann, 1 alp", "replies": "1, Cy, Ann, decline"}
    assert_twins(match(**offers), match(), [None, "Di"], 2)


def test_what_the_last_auction_leaves_in_the_pool():
    lined = match(travel="9, Ann, Asia, 2 \n 9, Bo, Antarctica, 2", lines="10, Ann, Bo", replies="10, Bo, Ann, accept")
    assert_twins(lined, match(travel="9, Ann, Asia, 2 \n 9, Bo, Antarctica, 2"), all_but("Ann", "Bo"), 10)
    assert lined.result()["rounds"][10]["community"] == 7
    assert json.loads(lined.export())["rounds"][10].keys() == {"round", "locations"}


@pytest.mark.parametrize("bid", ["1", "0", ", 1", "99"])
def test_a_lot_out_of_reach_or_no_such_lot(bid):
    twins = [match(lots=USUAL["Lots"].replace("AN1", name), bids=f"1, Ann, AN1, {bid}") for name in ("AN1", "AN2")]
    for played in twins:
        played.play(0)
        played.sync()
    assert_twins(*twins, [None, "Ann"], 1)
    assert twins[0].refused() == [("Bids", 2)]


def test_which_side_of_a_trade_failed():
    def trade(**purchase):
        return match(trades="1, Ann, Bo, 22 alps, 22 gams", replies="1, Bo, Ann, accept", **purchase)

    both_short, only_ann_short = trade(), trade(exchanges="1, Bo, 1, gams")
    assert_twins(both_short, only_ann_short, all_but("Bo"), 2)
    only_bo_short = trade(exchanges="1, Ann, 1, alps").play(2)
    outcomes = {
        text for result in (both_short.result(), only_bo_short) for text in told(result, "Ann") if "fail" in text
    }
    assert len(outcomes) == 1


def test_a_receipt_does_not_move_with_other_players_rows():
    played = match(bids="1, Ann, AS1, 8", travel="1, Ann, Africa")
    played.play(0)
    played.sync()
    before = told(played.result(), "Ann")
    played.type("Bids", "1, Bo, AS1, 8 \n 1, Cy, AS1, 9").sync()
    assert told(played.result(), "Ann") == before
