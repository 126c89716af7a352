"""Overrides. In `backed`, Ann's chip on A wins 8 x $30 + $100 = $340, Bo's on B 8 x $10 + $80 = $160, and Cy $0."""

import pytest

from hostkit.games import find_game, game_names
from hostkit.parsing.standard import input_tabs
from hostkit.render.tabs.inputs import blank_tab
from hostkit.render.text.plain import plain_text
from hostkit.render.text.reference import game_reference
from hostkit.testing.memory import MemoryMatch
from tests.games.kingmaker.matches import Table
from tests.games.megagem import table as megagem
from tests.games.triangular_trade import table as trade
from tests.support.corruption import bid, corruption, everyone_bids, queries
from tests.support.last_word import override
from tests.support.reports import audiences, column, heard, stopped
from tests.support.twins import assert_twins


def backed(**tabs):
    return corruption(*everyone_bids(1), **tabs)


def test_chips_given_back_can_be_bid_and_only_their_player_is_told():
    played = corruption(bid(1, "Ann", C=13))
    played.start()
    report = override(played, ", Ann, chips, add 3, my typo").sync()
    assert audiences(report) == {"Ann"}
    assert "your chips, from 10 to 13. The reason: my typo." in heard(played, "Ann")
    assert "my typo" in played.text("Host")
    assert "my typo" in played.text("Journal")
    assert played.play(1)["refused"] == []


def test_a_typo_two_rounds_old_stands_and_one_row_makes_amends():
    played = corruption(bid(1, "Ann", C=5))
    before = played.play(2)["rounds"]
    report = override(played, "1, Ann, chips, add 5, you meant D").sync()
    assert [(each.round, each.to) for each in report.messages] == [(3, "Ann")]
    assert "from 9 to 14" in report.messages[0].text
    assert played.result()["rounds"] == before


def test_one_that_names_a_closed_round_applies_once_when_undo_reopens_that_round():
    played = corruption(bid(1, "Ann", C=13))
    assert len(played.play(1)["refused"]) == 1
    override(played, "1, Ann, chips, add 3").sync()
    played.undo()
    assert played.play(1)["refused"] == []
    assert heard(played, "Ann").count("your chips, from") == 1


def test_a_row_for_a_later_round_waits():
    played = override(backed(), "3, Cy, chips, 1")
    played.play(1)
    assert "ruling" not in heard(played, "Cy")
    played.play(3)
    assert "from 14 to 1" in heard(played, "Cy")


def test_a_free_query_given_back_costs_no_garnets():
    played = corruption(
        Queries=[["Round", "Player", "Performer", "Stat"], *queries(1, "Ann", 6), *queries(2, "Ann", 1, 6)]
    )
    assert column(override(played, "1, Ann, free queries, add 1").play(2), "garnets") == [5, 3, 0]


@pytest.mark.parametrize(
    ("row", "cell", "advice"),
    [
        ("1, Ann, chps, add 1", "C2", 'Did you mean "chips"?'),
        ("1, Ann, coins, add 1", "C2", "chips, free queries, score, tokens or elimination candidate"),
        ("1, Ann, garnets, add 1", "C2", "Garnets go through Transfers"),
        ("1, Ann, chips, take 11", "D2", 'type "take 10"'),
        ("1, Ann, chips, -1", "D2", "0 or more"),
        ("1, Ann, chips, +3", "D2", "Leave out the sign"),
        ("1, Ann, chips, add thre", "D2", "Did you mean 3?"),
        ("1, Ann, score", "D2", "Value is blank"),
        ("1, Ann, elimination candidate, Bo", "D2", "under Player"),
        ("9, Ann, chips, 3", "A2", "no round 9"),
    ],
)
def test_a_bad_override_is_unreadable_and_leaves_no_trace(row, cell, advice):
    played = backed()
    played.sync()
    journal = played.text("Journal")
    override(played, row)
    assert advice in played.problems("unreadable")[f"Overrides!{cell}"]
    assert stopped(played.resolve).closed == ()
    assert stopped(played.sync).messages == ()
    assert played.text("Journal") == journal


def test_an_overdraft_typed_ahead_stops_its_own_round_until_it_is_fixed():
    played = override(backed(), "3, Cy, chips, take 15")
    assert stopped(played.resolve, through="end", allow_missing=True).closed == (1, 2)
    assert played.set("Overrides", "D2", "take 14").play()["finished"]
    assert "from 14 to 0" in heard(played, "Cy")


def test_a_score_flows_into_places_prizes_and_tokens():
    result = override(backed(), "2, Cy, score, 339.99 \n 3, Cy, score, add 0.01 \n 4, Bo, money, take 0.01").play()
    assert column(result, "score") == [340, 159.99, 340]
    assert column(result, "place") == [1, 3, 1]
    assert column(result, "garnets") == [5 + 17, 3 + 7, 17]
    assert column(result, "tokens") == [1, 0, 1]
    assert result["elimination_candidate"] == "Bo"


def test_a_score_below_zero_costs_no_garnets():
    played = override(backed(), "1, Bo, score, take 200.5")
    assert column(played.play(), "garnets") == [22, 3, 0]
    assert "-$40.50" in heard(played, None)


def test_a_named_candidate_holds_no_token_and_the_reason_stays_private():
    played = override(backed(), "2, Ann, elimination candidate, , cheating")
    result = played.play()
    assert (result["elimination_candidate"], column(result, "tokens")) == ("Ann", [0, 1, 0])
    assert result["pending"] == [{"question": "death match opponent", "options": ["Cy"]}]
    assert "cheating" not in heard(played, None) + heard(played, "Bo")


def test_after_the_finish_an_override_corrects_the_results_without_amend():
    played = backed()
    played.play()
    report = override(played, ", Cy, score, 200").sync()
    result = played.result()
    assert (column(result, "place"), column(result, "garnets")) == ([1, 3, 2], [22, 11, 10])
    assert {each.to for each in report.messages if "Correction" in each.text} == {None, "Cy"}
    assert played.sync().messages == ()
    played.undo()
    assert played.play()["players"] == result["players"]


def test_after_the_finish_only_a_possible_outcome_can_be_changed():
    played = backed()
    played.play()
    override(played, ", Bo, chips, 1 \n , Bo, tokens, take 2 \n , Cy, tokens, 1")
    assert list(played.problems("unreadable")) == ["Overrides!C2", "Overrides!D3", "Overrides!B4"]


def test_tokens_taken_from_the_winner_leave_nothing_to_give():
    result = override(backed(), "1, Ann, tokens, take 1 \n 1, Bo, tokens, 0").play()
    assert column(result, "tokens") == [1, 0, 0]
    assert result["pending"] == [{"question": "death match opponent", "options": ["Bo"]}]


def test_a_gift_that_has_been_made_stands():
    played = backed(Decisions="Question, Answer \n token gift, Bo")
    assert column(played.play(), "tokens") == [1, 2, 0]
    override(played, ", Ann, tokens, take 1").sync()
    assert column(played.result(), "tokens") == [0, 2, 0]


def test_a_token_shows_while_the_gift_is_pending_and_answering_needs_no_amend():
    played = override(backed(players="Ann 0, Bo 0, Cy 0, Di 0"), "1, Cy, tokens, add 1")
    assert column(played.type("Decisions", "elimination candidate, Di").play(), "tokens") == [2, 1, 1, 0]
    played.set("Decisions", "B3", "Cy").sync()
    assert column(played.result(), "tokens") == [1, 1, 2, 0]


def test_coins_raise_the_cap_of_a_bid():
    sale = override(megagem.match("1, Bo, 50"), "1, Bo, coins, add 5").play(1)["rounds"][0]
    assert (sale["price"], sale["coins"]["Bo"]) == (40, 0)


def test_a_game_with_no_stakes_still_takes_an_outcome():
    """With no bids Ann scores 35 + 38, Bo 35 + 52 and Cy 35 + 28."""
    result = override(megagem.match(), "1, Cy, score, add 24.5 \n 1, Ann, candidate \n 1, Bo, tokens, 1").play()
    assert (column(result, "score"), result["winners"]) == ([73, 87, 87.5], ["Cy"])
    assert (result["elimination_candidate"], column(result, "tokens")) == ("Ann", [0, 1, 0])


def test_the_kingmakers_named_candidate_comes_third():
    """With no moves, every bot is the most common finger and nobody scores."""
    result = override(Table(), "1, Ann, points, add 9 \n 2, Bo, score, 4 \n 3, Ann, elimination candidate").play()
    assert (column(result, "score"), column(result, "place")) == ([9, 4, 0], [3, 1, 2])
    assert (result["elimination_candidate"], result["death_match_opponent"]) == ("Ann", "Cy")


def test_a_traders_wallet_resources_and_place():
    played = trade.match(bids="1, Ann, AN1, 1")
    rows = "1, Ann, location, Africa \n 1, Ann, alps, take 5 \n 1, Bo, K12, add 2 \n 1, Bo, resource, take k12"
    facts = trade.after(override(played, rows), 1)
    assert facts["resources"] == {"Ann": ["Z9"], "Bo": ["K12"], "Cy": [], "Di": []}
    assert (facts["wallets"]["Ann"], facts["locations"]["Ann"]) == ([14, 20, 20, 10], "Antarctica")


def test_a_trader_cannot_lose_what_they_lack():
    played = override(trade.match(), "0, Ann, location, Asia")
    assert "pregame" in played.problems("unreadable")["Overrides!C2"]
    played.set("Overrides", "A2", 1).play(0)
    assert "-1 K12" in override(played, "1, Ann, K12, take 1").problems("unreadable")["Overrides!D3"]


def test_a_traders_score_decides_the_outcome():
    played = trade.match(players="Ann, 5 \n Bo, 6 \n Cy, 7 \n Di, 1")
    result = override(
        played, "1, Cy, score, 0.3 \n 1, Bo, score, 0.1 \n 1, Bo, score, add 0.2 \n 1, Di, score, 0.1"
    ).play()
    assert (result["winners"], result["elimination_candidate"]) == (["Bo", "Cy"], "Ann")
    assert column(result, "tokens") == [0, 1, 1, 0]


def test_a_scoresheet_where_the_lowest_wins():
    tabs = {
        "Players": "Player \n Ann \n Bo \n Cy",
        "Scores": "Round, Player, Points \n 1, Ann, 4 \n 1, Bo, 6 \n 1, Cy, 8",
    }
    played = MemoryMatch("scoresheet", tabs, {"best": "lowest", "points per garnet": 2})
    played.play()
    override(played, ", Ann, score, add 6.5").sync()
    assert (column(played.result(), "place"), column(played.result(), "garnets")) == ([3, 1, 2], [5, 3, 4])


@pytest.mark.parametrize(
    ("match", "row"),
    [
        (backed, "1, Ann, chips, add 2, secret"),
        (backed, "1, Ann, elimination candidate"),
        (Table, "1, Ann, bot helping, add 2"),
        (megagem.match, "1, Ann, score, take 9"),
        (trade.match, "1, Ann, K12, add 1"),
    ],
)
def test_nobody_else_learns_of_an_override_during_play(match, row):
    assert_twins(match(), override(match(), row), [None, "Bo", "Cy"], through=2)


@pytest.mark.parametrize("name", game_names())
def test_the_tab_is_the_hosts_alone_and_its_holdings_are_offered(name):
    game = find_game(name)
    tab, holdings = input_tabs(game)["Overrides"], [each.name for each in game.overridable]
    assert not tab.from_players
    assert (*holdings, "score", "tokens", "elimination candidate") in [
        each[1] for each in blank_tab(game, tab, (), ("Ann",)).dropdowns
    ]
    assert all(f"{each}: " in plain_text(game_reference(game)) for each in (*holdings, "score"))
