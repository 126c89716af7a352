import pytest

from tests.games.triangular_trade.table import after, match
from tests.support.reports import heard


@pytest.mark.parametrize(
    ("minimums", "bid", "under_all", "under_any"),
    [
        ("3, 2,", "3, 2, ,", True, True),
        ("3, 2,", "1, 1, , 3", True, True),
        ("3, 2,", "1, 1, , 2", False, True),
        ("3, 2,", "9, , ,", False, True),
        ("3, 2,", ", , , 2", False, True),
        ("3, 2,", "2, 1, ,", False, False),
        ("3, 2,", "3, 2, 1,", False, False),
        ("3, 2,", "3, 2, 0,", True, True),
        ("3, 0,", ", 1, ,", False, True),
        ("3, 0,", "3, 4, ,", True, True),
        (", ,", ", , , 1", True, True),
        (", ,", "1, , , 1", False, False),
    ],
)
def test_minimums(minimums, bid, under_all, under_any):
    for ruling, is_legal in (("all", under_all), ("any", under_any)):
        played = match({"minimum bid": ruling}, lots=f"1, Europe, EU1, C3, {minimums}", bids=f"1, Ann, EU1, {bid}")
        assert after(played, 1)["won"] == ({"EU1": "Ann"} if is_legal else {})
        assert played.refused() == ([] if is_legal else [("Bids", 2)])


@pytest.mark.parametrize(
    ("totals", "next_unique", "unsold"),
    [((8, 8, 5, 5, 3), "Ed", None), ((8, 8, 5, 5), None, None), ((4, 9, 4), "Bo", "Bo")],
)
def test_tied_bids(totals, next_unique, unsold):
    players = ("Ann", "Bo", "Cy", "Di", "Ed")
    for ruling, winner in (("next unique", next_unique), ("unsold", unsold)):
        played = match(
            {"tied bids": ruling, "start capacity": 5},
            players=[[player] for player in players],
            starts=[[player, 0, "Europe"] for player in players],
            bids=[[1, player, "EU1", total] for player, total in zip(players, totals, strict=False)],
        )
        assert after(played, 1)["won"].get("EU1") == winner


@pytest.mark.parametrize(("payment", "loser"), [("winner", [20, 20, 20, 10]), ("all", [16, 20, 20, 10])])
def test_bids_compare_by_their_totals_and_the_ruling_says_who_pays(payment, loser):
    facts = after(match({"payment": payment}, bids="1, Ann, EU1, 4 \n 1, Bo, eu 1, 2, , , 3"), 1)
    assert (facts["won"], facts["resources"]["Bo"]) == ({"EU1": "Bo"}, ["C3"])
    assert (facts["wallets"]["Ann"], facts["wallets"]["Bo"]) == (loser, [18, 20, 20, 7])


@pytest.mark.parametrize(
    ("bids", "won", "alps_left", "refused"),
    [
        pytest.param("EU1 9, EU1 2", ["EU1"], 18, [], id="a later row replaces"),
        pytest.param("EU1 9, EU1 0, EU2 0", [], 20, [], id="a total of 0 withdraws"),
        pytest.param("EU1 9, AU1 0, XX1 0", ["EU1"], 11, [3, 4], id="a withdrawal needs a lot in reach"),
        pytest.param("EU1 15, EU2 6, AS1 5", ["EU1", "AS1"], 0, [3], id="only the bid that overdraws goes"),
        pytest.param("EU1 2, EU1 21", [], 20, [3], id="a replaced row is not revived"),
        pytest.param("EU1 99, EU1 2", ["EU1"], 18, [], id="a replaced row is not judged for cost"),
        pytest.param("EU1 1, EU2 15, EU1 6", ["EU2"], 5, [4], id="a replacement goes to the back"),
    ],
)
def test_standing_bids(bids, won, alps_left, refused):
    played = match(bids=[[1, "Ann", *bid.split()] for bid in bids.split(",")])
    facts = after(played, 1)
    assert (list(facts["won"]), facts["wallets"]["Ann"][0]) == (won, alps_left)
    assert played.refused() == [("Bids", row) for row in refused]


def test_an_illegal_row_leaves_the_earlier_bid_standing():
    assert after(match(bids="1, Ann, EU1, 2 \n 1, Ann, EU1, 2, 1"), 1)["wallets"]["Ann"] == [18, 20, 20, 10]


def test_a_losing_bid_counts_against_the_wallet_and_a_prize_does_not_add_to_it():
    lots = "1, EU, EU1, 9 alps, , 1 \n 1, EU, EU2, A4, 1 \n 1, EU, EU3, B4, 1"
    played = match(lots=lots, bids="1, Ann, EU1, , 1 \n 1, Ann, EU2, 18 \n 1, Ann, EU3, 3 \n 1, Bo, EU2, 19")
    assert after(played, 1)["won"] == {"EU1": "Ann", "EU2": "Bo"}
    assert played.refused() == [("Bids", 4)]


def test_every_kind_of_prize_is_delivered():
    prizes = ("k 25", "3 Gams", "1 cron", "2 garnets", "a hint")
    played = match(
        lots=[[1, "Europe", f"EU{n}", prize, 1] for n, prize in enumerate(prizes)],
        bids=[[1, "Ann", f"EU{n}", 1] for n in range(len(prizes))],
    )
    facts = after(played, 1)
    assert (facts["resources"]["Ann"], facts["wallets"]["Ann"], facts["garnets"]["Ann"]) == (
        ["K25"],
        [15, 23, 20, 11],
        7,
    )
    assert 'Ann won "a hint"' in played.problems("warning")["Lots!A6"]


def test_a_receipt_warns_of_an_overdraft_before_the_close():
    played = match(bids="1, Ann, EU1, 15, , , 1 \n 1, Ann, EU2, 6")
    played.play(0)
    played.sync()
    assert "Bids: 15 alps and 1 cron on EU1.\n" in heard(played, "Ann")
    assert "6 alps on EU2. As things stand, this will not be accepted. That is more than the 5 alps" in heard(
        played, "Ann"
    )


def test_a_lot_may_be_named_by_its_prize_and_either_name_replaces_the_other():
    played = match(bids="1, Ann, EU1, 9 \n 1, Ann, c3, 2 \n 1, Bo, C3, 1")
    played.play(0)
    (receipt,) = (each.text for each in played.sync().messages if each.to == "Ann")
    assert "on EU1. Replaced by a later one." in receipt and "on c3. That is lot EU1." in receipt
    facts = after(played, 1)
    assert (facts["won"], facts["wallets"]["Ann"][0]) == ({"EU1": "Ann"}, 18)


def test_a_prize_names_a_lot_only_among_those_within_reach():
    played = match(bids="1, Ann, A4, 1 \n 1, Bo, A4, 1 \n 1, Ann, Z9, 1 \n 1, Ann, Q1, 1")
    assert after(played, 1)["won"] == {"EU2": "Bo"}
    two, far, absent = (each["reason"] for each in played.result()["refused"])
    assert "EU2 and AF1 have that prize" in two and far == absent


def test_a_match_that_records_no_ruling_on_names_takes_no_prize_for_a_name():
    played = match({"bids name": "lot or prize"}, bids="1, Ann, C3, 1")
    played.start()
    played.set("Match", "B4", None).sync(amend=True)
    assert after(played, 1)["won"] == {}
