import pytest

from hostkit.games.megagem.needs import NeedsKind
from hostkit.kit import Roster
from hostkit.testing.memory import MemoryMatch
from tests.games.megagem.table import match
from tests.support.reports import column


def rounds(played, through, *keys):
    facts = played.play(through)["rounds"]
    return [tuple(each[key] for key in keys) if len(keys) > 1 else each[keys[0]] for each in facts]


@pytest.mark.parametrize(("seats", "coins", "cards"), [(3, 35, 5), (4, 25, 4), (5, 20, 3)])
def test_coins_and_cards_depend_on_the_number_of_players(seats, coins, cards):
    played = MemoryMatch("megagem", {"Players": [["Player"], *"VWXYZ"[:seats]]})
    played.start()
    assert f"Everyone starts with {coins} coins and {cards} cards" in played.show()


def test_gem_cards_sell_the_face_up_gems_and_other_cards_leave_them():
    played = match(cards=["1 gem", "loan 10", "2 gems", "invest 5", "1 gem"])
    assert rounds(played, 5, "gems") == [["Blue"], [], ["Blue", "Green"], [], ["Green"]]
    assert "Face up: Blue, then Green, with 12 more to come." in played.show(round=2)


def test_two_gems_sells_the_last_one_alone_and_that_ends_the_match():
    result = match().play()
    assert [(each["card"], each["gems"]) for each in result["rounds"][12:]] == [
        ("2 gems", ["Pink", "Purple"]),
        ("2 gems", ["Yellow"]),
    ]
    assert result["finished"]


def test_only_the_highest_bidder_pays():
    played = match("1,Ann,4 \n 1,Bo,7 coins \n 1,Cy,")
    assert rounds(played, 1, "winner", "price", "coins") == [("Bo", 7, {"Ann": 35, "Bo": 28, "Cy": 35})]


def test_a_bid_is_capped_before_it_is_compared_and_is_not_refused():
    played = match("1,Ann,10 \n 2,Ann,99 \n 2,Bo,26 \n 3,Ann,99")
    assert rounds(played, 3, "winner", "price") == [("Ann", 10), ("Bo", 26), ("Ann", 25)]
    assert played.refused() == []
    assert "Your bid of 99 was capped at 25." in played.show(to="Ann", round=2)
    assert played.problems("warning")["Bids!B3"] == "Ann can pay at most 25, so this bid of 99 counts as 25."


@pytest.mark.parametrize(("card", "cap"), [("loan 10", 45), ("loan 20", 55), ("invest 10", 35)])
def test_only_a_loan_raises_the_cap(card, cap):
    (facts,) = match("1,Bo,99", cards=[card]).play(1)["rounds"]
    assert (facts["price"], facts["coins"]["Bo"]) == (cap, 0)


def test_a_tie_goes_to_the_first_tied_seat_after_the_last_winner():
    played = match("1,Bo,1 \n 2,Ann,2 \n 2,Bo,2 \n 3,Ann,3 \n 3,Bo,3 \n 3,Cy,3 \n 4,Bo,1 \n 4,Cy,1")
    assert rounds(played, 4, "winner") == ["Bo", "Ann", "Bo", "Cy"]


@pytest.mark.parametrize(("bids", "winner"), [("1,Ann,2 \n 1,Bo,2 \n 1,Cy,2", "Bo"), ("1,Ann,2 \n 1,Cy,2", "Cy")])
def test_the_first_tie_is_counted_from_its_own_seat(bids, winner):
    assert rounds(match(bids, settings={"first tie": "Bo"}), 1, "winner") == [winner]


def test_a_missing_player_bids_0_and_can_win():
    played = match("1,Bo,0 \n 1,Cy,0")
    assert played.check().missing == ("Ann",)
    assert rounds(played, 1, "winner", "price", "revealed") == [("Ann", 0, "Blue")]


def test_the_last_bid_in_time_counts():
    played = match("1,Bo,9,,2026-03-02 18:00 \n 1,Bo,3,,2026-03-02 19:00 \n 1,Bo,8,,2026-03-02 20:01")
    played.type("Deadlines", "Round,Deadline \n 1,2026-03-02 20:00")
    assert rounds(played, 1, "price") == [3]
    assert played.refused() == [("Bids", 4)]


@pytest.mark.parametrize(
    ("card", "coins", "score"),
    [("loan 10", 41, 31), ("loan 20", 51, 31), ("invest 5", 31, 40), ("invest 10", 31, 45)],
)
def test_loans_and_investments_are_settled_in_the_score(card, coins, score):
    result = match("1,Cy,4", cards=[card]).play(1)
    assert (result["rounds"][0]["coins"]["Cy"], result["players"]["Cy"]["score"]) == (coins, score)


@pytest.mark.parametrize(
    ("reveal", "revealed", "left"),
    [
        ("green", "Green", "Blue, Pink, Blue, Yellow"),
        ("Blue", "Blue", "Pink, Blue, Green, Yellow"),
        ("", "Blue", "Pink, Blue, Green, Yellow"),
        ("Purple", "Blue", "Pink, Blue, Green, Yellow"),
    ],
)
def test_the_winner_reveals_the_first_copy_or_else_the_first_card(reveal, revealed, left):
    played = match(f"1,Ann,2,{reveal} \n 1,Bo,1,Pink", cards=["loan 10"])
    assert rounds(played, 1, "revealed") == [revealed]
    assert f"Your hand: {left}." in played.show(to="Ann", latest=True).split("Your round 1")[1]
    assert "Your hand: Green, Green, Pink, Purple, Yellow." in played.show(to="Bo").split("Your round 1")[1]
    assert played.refused() == []


def test_an_empty_hand_reveals_nothing():
    played = match("\n".join(f"{round},Ann,1,Yellow" for round in range(1, 7)))
    assert rounds(played, 6, "revealed") == ["Yellow", "Blue", "Pink", "Blue", "Green", None]


@pytest.mark.parametrize(
    ("needs", "enough", "too_few"),
    [
        ("Blue, Blue", "Blue Blue", "Blue Pink Pink"),
        ("pink; blue", "Blue Pink", "Blue Blue"),
        ("Blue, Green, Pink", "Blue Green Pink Pink", "Blue Green Yellow"),
        ("any 4 different", "Blue Green Pink Yellow", "Blue Blue Green Pink"),
        ("Any 3 Same", "Pink Blue Pink Pink", "Pink Pink Blue Blue"),
        ("two pairs", "Blue Blue Blue Pink Pink", "Blue Blue Blue Blue Pink"),
    ],
)
def test_what_a_mission_needs(needs, enough, too_few):
    kind = NeedsKind()
    read = kind.read(needs, Roster())
    assert read.met_by(enough.split())
    assert not read.met_by(too_few.split())
    assert kind.read(kind.write(read), Roster()) == read


def test_missions_share_gems_are_claimed_once_and_pay_only_at_the_end():
    missions = [("Blue, Blue", 5), ("any 2 same", 7), ("Blue, Green", 3)]
    played = match("1,Ann,1 \n 2,Ann,1 \n 3,Bo,1", cards=["2 gems"] * 3, missions=missions)
    assert rounds(played, 3, "claimed") == [["Blue, Blue", "any 2 same"], ["Blue, Green"], []]
    result = played.result()
    assert result["rounds"][-1]["coins"]["Ann"] == 33
    assert column(result, "score") == [33 + 2 * 16 + 2 * 12 + 15, 34 + 2 * 16, 35]


def test_the_opening_post_gives_each_gems_chart():
    played = match()
    played.start()
    assert (
        "Blue A 0 4 8 12 16 20 20 Green B 20 16 12 8 4 0 0 Pink C 0 2 5 9 14 20 20 "
        "Purple D 20 18 15 11 6 0 0 Yellow E 0 4 10 18 6 0 0"
    ) in " ".join(played.show().split())


@pytest.mark.parametrize(
    ("counts", "scores", "winner"), [("auctioned", [73, 87, 63], "Bo"), ("display", [111, 81, 83], "Ann")]
)
def test_gem_value_counts(counts, scores, winner):
    """Cy ends with a card in hand, which counts for the display all the same."""
    played = match(settings={"gem value counts": counts})
    result = played.play()
    assert (column(result, "score"), result["winners"]) == (scores, [winner])
    assert f"Gem value counts: {counts}." in result["messages"][0]["text"]


def test_the_end_shows_the_hands_and_how_each_score_adds_up():
    played = match(settings={"match ends": "whole deck"})
    played.play()
    ending = " ".join(played.show(round=22).split())
    assert "Cy: Pink, Pink, Yellow, Green, Yellow" in ending
    assert "Bo's gems: 2 Blue x 16 + 1 Purple x 0 + 2 Yellow x 10 = 52." in ending
    assert "Bo 55 52 0 5 -20 92" in ending


def test_whole_deck_skips_gem_cards_once_the_gems_are_gone():
    played = match(settings={"match ends": "whole deck"})
    result = played.play()
    assert [(each["round"], each["card"]) for each in result["rounds"][13:15]] == [(14, "2 gems"), (15, "loan 10")]
    assert (len(result["rounds"]), column(result, "score")) == (22, [73 + 15, 87 + 5, 63 + 10])
    assert "skips 3 gem cards" in played.show(round=14)


def test_whole_deck_ends_when_only_gem_cards_are_left():
    money = ["loan 10", "loan 20", "invest 5", "invest 10"] * 2
    result = match(cards=money, settings={"match ends": "whole deck"}).play()
    assert (result["finished"], len(result["rounds"])) == (True, 22)


def test_a_bid_for_a_round_that_never_comes_is_refused():
    played = match("15,Ann,3")
    played.play()
    assert played.refused() == [("Bids", 2)]


def test_with_no_stakes_a_tie_shares_the_win_and_nothing_else_follows():
    result = match("2,Bo,14").play()
    assert (result["winners"], column(result, "place")) == (["Ann", "Bo"], [1, 1, 3])
    assert (column(result, "tokens"), result["elimination_candidate"], result["pending"]) == ([0, 0, 0], None, [])
    assert result["messages"][-1]["text"].endswith("Ann and Bo share the win.")


def test_a_main_match_has_the_standard_outcome():
    result = match(settings={"stakes": "main match"}).play()
    assert (column(result, "tokens"), result["elimination_candidate"]) == ([0, 2, 0], "Cy")
    assert result["pending"] == [{"question": "token gift", "options": ["Ann"]}]


def test_a_receipt_repeats_the_bid():
    played = match("1,Ann,4,Pink")
    played.sync()
    assert "Bids: a bid of 4, revealing Pink if it wins." in played.show(to="Ann")
