import pytest

from hostkit.games.black_and_white_2.game import BlackAndWhite2
from hostkit.testing import GameSuite
from tests.support.corruption import scores
from tests.support.duels import duel, facts, played, rounds_of
from tests.support.twins import assert_twins

GAME = "black-and-white-2"


def bids(anns, bos, settings=None):
    return duel(GAME, rounds_of(anns, bos), settings)


@pytest.mark.parametrize(
    ("bid", "colour", "band"),
    [
        (0, "black", "80 to 99"),
        (9, "black", "80 to 99"),
        (10, "white", "80 to 99"),
        (19, "white", "80 to 99"),
        (20, "white", "60 to 79"),
        (79, "white", "20 to 39"),
        (80, "white", "0 to 19"),
        (99, "white", "0 to 19"),
    ],
)
def test_a_bids_colour_and_band_are_announced_at_once(bid, colour, band):
    match = duel(GAME, f"1, Ann, {bid}")
    match.sync()
    assert match.show().endswith(f"Ann bids {colour}, and has {band} points left.")


def test_both_bids_are_spent_and_nobody_bids_more_than_they_have():
    match = duel(GAME, "1, Ann, 40; 1, Bo, 41; 2, Bo, 59; 2, Bo, 58; 2, Ann, 60; 2, Ann, 59")
    assert facts(played(match), "winner") == ["Bo", "Ann"]
    assert match.refused() == [("Bids", 4), ("Bids", 6)]


def test_it_ends_as_soon_as_a_lead_cannot_be_caught():
    assert not played(bids([1, 1, 1, 1, 0], [0] * 5))["finished"]
    assert played(bids([1, 1, 1, 1, 0, 0], [0] * 6))["winners"] == ["Ann"]


def test_an_extra_set_is_three_rounds_on_33_points():
    match = bids([1] * 9, [1] * 9).type("Bids", "10, Ann, 34\n10, Ann, 33\n10, Bo, 0\n11, Ann, 0\n11, Bo, 0")
    assert not played(match)["finished"]
    assert match.refused() == [("Bids", 20)]
    assert played(match.type("Bids", "12, Ann, 0\n12, Bo, 0"))["winners"] == ["Ann"]


def test_an_extra_set_ends_early_too_and_the_score_carries_on():
    result = played(bids([1, 0, *[0] * 7, 0, 0], [0, 1, *[0] * 7, 1, 1]))
    assert (result["winners"], scores(result)) == (["Bo"], {"Ann": 1, "Bo": 3})


def test_missed_turns_bid_nothing_and_end_in_the_tiebreaker():
    result = duel(GAME).play()
    assert facts(result, "bids") == [{"Ann": 0, "Bo": 0}] * 18
    assert [each["question"] for each in result["pending"]] == ["tiebreaker"]


def test_a_bid_shows_only_its_colour_and_band():
    assert_twins(bids([11, 2], [30, 1]), bids([15, 4], [30, 1]), [None, "Bo"], through=2)


def test_bids_that_are_never_shown_stay_hidden_to_the_end():
    one, other = (bids([bid] * 5, [0] * 5, {"moves shown": "never"}) for bid in (1, 3))
    assert_twins(one, other, [None, "Bo"], "end")


class TestBlackAndWhite2(GameSuite):
    game = BlackAndWhite2

    def may_know(self, game, viewer, rows):
        bids = game.bids[max(game.bids)] if game.bids else {}
        return {player: (bid > 9, game.points[player] // 20) for player, bid in bids.items()}
