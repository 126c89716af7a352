import json

import pytest

from hostkit.testing.comparing import told
from tests.games.scoresheet.sheet import scoresheet
from tests.support.reports import column
from tests.support.twins import assert_twins

LAST = (0, 0, 0, 0)


def test_each_round_shows_everyones_points_and_totals():
    match = scoresheet((1, 2.5, 3, 4), (5, 0, 0, 0), LAST)
    post = told(match.play(2), None)[-1]
    assert [line.split() for line in post.splitlines()[4:8]] == [
        ["Ann", "5", "6"],
        ["Di", "0", "4"],
        ["Cy", "0", "3"],
        ["Bo", "0", "2.5"],
    ]
    assert column(json.loads(match.export()), "score") == [6, 2.5, 3, 4]


@pytest.mark.parametrize("best", ["highest", "lowest"])
def test_without_names_hides_whose_points_are_whose(best):
    settings = {"scores_shown": "without names", "best": best, "points_per_garnet": 1}
    one = scoresheet((1, 9, 3, 4), (2, 8, None, 5), LAST, **settings)
    other = scoresheet((9, 1, 3, 4), (2, 0, 8, 5), LAST, **settings)
    assert_twins(one, other, same_for=[None, "Di"], through=2)
    assert ("9, 4, 3, 1." if best == "highest" else "1, 3, 4, 9.") in one.text("Public")


def test_at_the_end_hides_every_score_until_then():
    one = scoresheet((1, 9, 3, 4), LAST, scores_shown="at the end")
    other = scoresheet((70, None, -2.5, 4), LAST, scores_shown="at the end")
    assert_twins(one, other, same_for=[None, "Di"], through=1)
    other.play()
    assert column(json.loads(other.export()), "score") == [70, 0, -2.5, 4]


def test_points_are_not_public_before_their_round_closes():
    one, other = scoresheet((1, 2, 3, 4), (5, 6, 7, 8)), scoresheet((1, 2, 3, 4), (9, 0, 0, 8))
    assert_twins(one, other, same_for=[None, "Di"], through=1)


@pytest.mark.parametrize("shown", ["each round", "without names", "at the end"])
def test_each_player_is_told_their_own_points(shown):
    result = scoresheet((2.5, 2, 3, 4), (-1, 0, 0, 0), LAST, scores_shown=shown).play(2)
    assert "== Your round 2 ==\n\nYou scored -1 point, and have 1.5 points in all." in told(result, "Ann")
