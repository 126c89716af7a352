import json

import pytest

from hostkit.errors import NeedsHost
from hostkit.testing.comparing import told
from tests.games.scoresheet.sheet import scoresheet
from tests.support.reports import column


def test_a_match_is_one_round_with_the_standard_outcome_and_no_prize():
    match = scoresheet((5, 9, -1, 5), rounds=None).type("Decisions", "token gift, Di\ndeath match opponent, Ann")
    result = match.play()
    assert result["rounds"] == [{"round": 1, "points": {"Ann": 5, "Bo": 9, "Cy": -1, "Di": 5}}]
    assert column(result, "place") == [2, 1, 4, 2]
    assert column(result, "tokens") == [0, 1, 0, 1]
    assert column(result, "garnets") == [1, 1, 1, 1]
    assert (result["elimination_candidate"], result["death_match_opponent"]) == ("Cy", "Ann")


def test_totals_are_exact():
    result = scoresheet((1.1, 3.3, 0, 1), (2.2, 0, 0, 1)).play()
    assert result["winners"] == ["Ann", "Bo"]
    assert column(result, "tokens") == [1, 1, 0, 0]


def test_the_lowest_may_be_best_in_the_middle_as_at_the_end():
    match = scoresheet((3, 9, 1, 7), (0, 0, 5, 0), best="lowest")
    assert [row["player"] for row in match.play(1)["standings"]] == ["Cy", "Ann", "Di", "Bo"]
    assert [row["player"] for row in json.loads(match.export())["standings"]] == ["Cy", "Ann", "Di", "Bo"]
    result = match.play()
    assert column(result, "place") == [1, 4, 2, 3]
    assert result["elimination_candidate"] == "Bo"


def test_the_prize_is_the_total_rounded_down_and_never_below_zero():
    result = scoresheet((0.1, 0.25, -4, 0.09), (0.2, 0, 0, 0), points_per_garnet=0.1).play()
    assert column(result, "garnets") == [4, 3, 1, 1]
    assert "Your total of 0.3 points earns 3 garnets, so you have 4." in told(result, "Ann")


def test_with_no_stakes_there_are_only_winners():
    result = scoresheet((4, 4, 0, 0), stakes="none").play()
    assert result["winners"] == ["Ann", "Bo"]
    assert (column(result, "tokens"), result["elimination_candidate"], result["pending"]) == ([0] * 4, None, [])
    assert told(result, None)[-1].endswith("Ann and Bo share the win.")


def test_a_tie_for_the_worst_total_is_asked_about():
    assert scoresheet((4, 3, 0, 0)).play()["pending"] == [
        {"question": "elimination candidate", "options": ["Cy", "Di"]}
    ]


def test_a_missing_player_holds_up_the_round_or_scores_zero():
    match = scoresheet((4, None, -2, 1))
    with pytest.raises(NeedsHost):
        match.resolve()
    assert column(match.play(), "score") == [4, 0, -2, 1]


def test_a_players_last_row_counts():
    assert column(scoresheet((4, 3, 2, 1)).type("Scores", "1, Ann, 0.5").play(), "score") == [0.5, 3, 2, 1]


def test_a_row_after_the_last_round_is_refused():
    match = scoresheet((4, 3, 2, 1)).type("Scores", "2, Di, 10")
    assert column(match.play(), "score") == [4, 3, 2, 1]
    assert match.refused() == [("Scores", 6)]


def test_the_longest_match_can_be_played():
    assert column(scoresheet(*[(4, 3, 2, 1)] * 50).play(), "score") == [200, 150, 100, 50]


@pytest.mark.parametrize("setting", [{"rounds": 0}, {"rounds": 51}, {"points_per_garnet": 0}, {"best": "most"}])
def test_an_impossible_setting_is_unreadable(setting):
    assert len(scoresheet((4, 3, 2, 1), **setting).problems("unreadable")) == 1
