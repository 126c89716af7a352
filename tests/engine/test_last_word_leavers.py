"""Leavers and substitutes. In `backed`, Ann ends on $340, Bo on $160 and the others on $0."""

import pytest

from hostkit.testing.memory import MemoryMatch
from tests.games.kingmaker.matches import Table
from tests.games.megagem import table as megagem
from tests.games.triangular_trade import table as trade
from tests.support.corruption import bid, corruption, everyone_bids
from tests.support.last_word import leave, override
from tests.support.reports import audiences, column, heard, stopped
from tests.support.twins import assert_twins


def backed():
    return corruption(*everyone_bids(1), players="Ann 5, Bo 3, Cy 0, Di 0")


def scoresheet():
    scores = "Round, Player, Points \n 1, Ann, 4 \n 1, Bo, 6.5 \n 1, Cy, 1"
    return MemoryMatch("scoresheet", {"Players": "Player \n Ann \n Bo \n Cy", "Scores": scores}, {"rounds": 4})


GAMES = pytest.mark.parametrize("match", [backed, Table, megagem.match, trade.match, scoresheet])


@GAMES
@pytest.mark.parametrize("substitute", [None, "Zed"])
def test_a_leaver_needs_no_amend_owes_nothing_and_hears_no_more(match, substitute):
    played = match()
    played.play(2)
    told, ahead = heard(played, "Bo"), leave(match(), "Bo", 2, substitute).play()
    report = leave(played, "Bo", 2, substitute).sync()
    assert [each.to for each in report.messages if each.to] == ["Zed"] * bool(substitute)
    assert "Bo" not in report.missing
    result = played.play()
    assert heard(played, "Bo") == told
    assert (result["players"], result["rounds"]) == (ahead["players"], ahead["rounds"])
    assert (result["substitutes"], result["left"]) == (({"Bo": "Zed"}, []) if substitute else ({}, ["Bo"]))
    assert played.sync().messages == ()


@GAMES
def test_a_substitute_changes_nothing_but_the_name(match):
    played = leave(match(), "Bo", 2, "Zed")
    result = played.play()
    assert list(result["players"].values()) == list(match().play()["players"].values())
    assert list(result["players"])[1] == "Zed"
    assert "Welcome: you take over from Bo" in played.text("DM Zed")
    assert all(each["round"] <= 2 for each in result["messages"] if each["to"] == "Bo")
    assert not any("Zed" in each["text"] for each in result["messages"] if each["round"] <= 2)
    paid = (move["garnets"] * ((move["to"] == "Zed") - (move["from"] == "Zed")) for move in result["ledger"])
    assert sum(paid) == result["players"]["Zed"]["garnets"]


@pytest.mark.parametrize(
    ("match", "needed"),
    [
        (lambda: backed().type("Queries", "1, Bo, C, Beauty"), "C's Beauty is 70."),
        (backed, "$20.00, 13 chips in hand"),
        (Table, "You help bots A, C and D."),
        (megagem.match, "Your hand: Green, Pink, Purple, Yellow."),
        (lambda: trade.match(bids="1, Bo, AS1, 1"), "Your resources: T5."),
        (scoresheet, "You scored 6.5 points"),
    ],
)
def test_the_catch_up_has_what_the_seat_knows(match, needed):
    played = match()
    played.play(2)
    [text] = (each.text for each in leave(played, "Bo", 2, "Zed").sync().messages if each.to == "Zed")
    assert needed in text


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (backed, lambda: backed().type("Queries", "1, Ann, C, Beauty")),
        (Table, lambda: Table(helped={"Ann": "B, C, F", "Bo": "A, C, D", "Cy": "A, D, E"})),
        (trade.match, lambda: trade.match(exchanges="1, Ann, 1, alps")),
        (
            megagem.match,
            lambda: megagem.match(
                hands={"Ann": "Blue, Pink, Pink, Green, Yellow", "Cy": "Pink, Blue, Yellow, Green, Yellow"}
            ),
        ),
    ],
)
def test_the_catch_up_has_nobody_elses_secrets(one, other):
    assert_twins(leave(one(), "Bo", 2, "Zed"), leave(other(), "Bo", 2, "Zed"), [None, "Zed"], through=2)


def test_a_substitute_typed_late_hears_what_went_to_the_seat_meanwhile():
    played = backed()
    played.play(2)
    played.type("Transfers", "3, Ann, Bo, 2").sync()
    leave(played, "Bo", 1, "Zed").sync()
    assert "You received 2 garnets from Ann. You now have 5." in heard(played, "Zed")
    assert played.sync().messages == ()


def test_a_substitute_may_be_found_after_the_leaving_is_announced():
    played = backed()
    played.play(2)
    leave(played, "Bo", 2).sync()
    assert audiences(leave(played, "Bo", 2, "Zed").sync()) == {None, "Zed"}


def test_only_the_present_holders_rows_count():
    played = backed()
    played.play(2)
    played.type("Queries", "3, Bo, A, Beauty").type("Bids", [bid(3, "Bo", C=1)]).sync()
    leave(played, "Bo", 2, "Zed").type("Transfers", "3, Bo, Bank, 1")
    assert audiences(played.type("Bids", [bid(3, "Zed", D=1)]).sync()) == {None, "Zed"}
    played.play(3)
    assert played.refused() == [("Bids", 5), ("Queries", 2), ("Transfers", 2)]
    assert "Zed: 1 on D" in heard(played, None)


def test_typed_messages_follow_the_seat():
    played = leave(trade.match(), "Bo", 0, "Zed")
    played.play(0)
    messages = "1, Bo, bid 2 alps on AS1 \n 1, Zed, bid 1 alp on T5 \n 1, Bo, buy range"
    assert audiences(played.type("Inbox", f"Round, Player, Message \n {messages}").sync()) == {"Zed"}
    assert trade.after(played, 1)["wallets"]["Zed"][0] == 19


def test_a_leaver_whose_later_rows_have_counted_is_changed_history():
    played = backed().type("Bids", [bid(2, "Bo", C=1)])
    played.play(2)
    assert stopped(leave(played, "Bo", 1, "Zed").sync).changes


def test_an_edit_to_the_past_is_still_caught_and_corrected_to_the_substitute():
    played = leave(backed().type("Queries", "1, Bo, C, Beauty"), "Bo", 2, "Zed")
    played.play(3)
    [change] = stopped(played.set("Queries", "C2", "D").sync).changes[:1]
    assert (change.to, change.was[:16], change.now[:16]) == ("Bo", "C's Beauty is 70", "D's Beauty is 30")
    assert audiences(played.sync(amend=True)) == {"Zed"}


def test_undo_hands_the_seat_back():
    played = leave(backed(), "Bo", 2, "Zed")
    played.play(2)
    assert "Zed" in {each.to for each in played.undo().withdrawn}
    assert (list(played.result()["players"])[1], played.result()["substitutes"]) == ("Bo", {})
    played.play(2)
    assert heard(played, "Zed").count("Welcome") == 1


def test_clearing_a_substitute_whose_name_is_in_use_is_unreadable():
    played = leave(backed(), "Bo", 1, "Zed").type("Bids", [bid(2, "Zed", C=1)])
    played.play(2)
    assert list(leave(played, "Bo", None).problems("unreadable")) == ["Bids!B5"]


def test_a_leaver_comes_last_and_cannot_be_picked():
    played = leave(backed(), "Ann", 3).type("Decisions", "elimination candidate, Di \n token gift, Ann")
    result = played.type("Transfers", "4, Bo, Ann, 1 \n 4, Ann, Bo, 1 \n 4, Ann, Bank, 5").play()
    assert (column(result, "place"), column(result, "tokens")) == ([4, 1, 2, 2], [0, 2, 0, 0])
    assert result["pending"] == [{"question": "token gift", "options": ["Cy"]}]
    assert column(result, "garnets") == [17, 11, 0, 0]
    assert "Left" in played.text("Standings")


def test_a_leaver_cannot_win_an_auction_at_0():
    assert [each["winner"] for each in leave(megagem.match(), "Bo", 1).play(3)["rounds"]] == ["Ann", "Cy", "Ann"]


def test_nobody_can_trade_with_a_leaver():
    played = leave(trade.match(trades="1, Ann, Bo, 1 alps, , yes"), "Bo", 0)
    assert "Bo" not in trade.after(played, 1)["locations"]
    assert played.refused() == [("Trades", 2)]


def test_the_kingmaker_has_no_death_match_without_its_third_player():
    result = override(leave(Table(), "Ann", 4), "1, Ann, points, 9 \n 1, Cy, points, 1").play()
    assert column(result, "place") == [3, 2, 1]
    assert (result["elimination_candidate"], result["death_match_opponent"]) == (None, None)


@GAMES
def test_the_last_one_left_wins(match):
    played = match()
    for player, *_ in played.tabs["Players"][2:]:
        leave(played, player, 1)
    result = played.play()
    assert (result["winners"], result["elimination_candidate"], result["pending"]) == (["Ann"], None, [])


@pytest.mark.parametrize(
    ("after", "substitute", "cell", "advice"),
    [(None, "Zed", "D3", "type Bo's last"), (2, "cy", "D3", "already means Cy"), (7, None, "C3", "last round is 6")],
)
def test_a_bad_leaver_is_unreadable(after, substitute, cell, advice):
    assert advice in leave(backed(), "Bo", after, substitute).problems("unreadable")[f"Players!{cell}"]


def test_a_leaver_who_is_put_back_gets_the_corrections_that_they_missed():
    played = leave(backed(), "Bo", 1).type("Queries", "1, Bo, C, Beauty")
    played.play(1)
    assert "Bo" not in audiences(played.set("Queries", "C2", "D").sync(amend=True))
    leave(played, "Bo", None).sync(amend=True)
    assert "D's Beauty is 30" in heard(played, "Bo")


def test_a_gift_that_stands_again_is_told_again():
    played = backed().type("Transfers", "2, Bo, Cy, 2")
    played.play(2)
    leave(played, "Bo", 1).sync(amend=True)
    report = leave(played, "Bo", None).sync(amend=True)
    assert [each.to for each in report.messages if "2 garnets from Bo" in each.text] == ["Cy"]
