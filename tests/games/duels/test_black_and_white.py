import pytest

from hostkit.games.black_and_white.game import BlackAndWhite
from hostkit.testing import GameSuite
from tests.support.corruption import scores
from tests.support.duels import duel, facts, played, rounds_of
from tests.support.twins import assert_twins

ALL = [*range(9)]


def tiles(anns, bos, **settings):
    return duel("black-and-white", rounds_of(anns, bos), {key.replace("_", " "): v for key, v in settings.items()})


def test_the_winner_leads_and_a_draw_keeps_the_leader():
    result = played(tiles([2, 4, 8, 0], [5, 4, 1, 3]))
    assert facts(result, "winner") == ["Bo", None, "Ann", "Bo"]
    assert facts(result, "leader") == ["Ann", "Bo", "Bo", "Ann"]
    assert scores(result) == {"Ann": 1, "Bo": 2}
    assert result["refused"] == []


@pytest.mark.parametrize("tile", [4, 9, -1])
def test_a_spent_or_unknown_tile_is_refused_and_the_turn_stays(tile):
    match = duel("black-and-white", f"1, Ann, 4; 1, Bo, 0; 2, Ann, {tile}")
    assert match.sync().missing == ("Ann",)
    assert match.refused() == [("Tiles", 4)]
    assert "0, 1, 2, 3, 5, 6, 7 or 8" in match.show(to="Ann", latest=True)


@pytest.mark.parametrize(
    ("anns", "bos", "finished"),
    [
        ([1, 2, 3, 4, 5], [0, 1, 2, 3, 4], True),  # 5-0, with four to play.
        ([1, 2, 3, 4, 5], [0, 1, 2, 3, 5], False),  # 4-0, with four to play.
        ([1, 2, 3, 4, 5, 6], [0, 1, 2, 3, 5, 6], True),  # 4-0, with three to play.
    ],
)
def test_it_ends_as_soon_as_a_lead_cannot_be_caught(anns, bos, finished):
    result = played(tiles(anns, bos))
    assert (result["finished"], result["winners"]) == (finished, ["Ann"] * finished)


def test_a_level_set_brings_fresh_tiles_and_the_score_carries_on():
    # 1-1 and seven draws, and then Bo takes five.
    result = played(tiles([1, 0, *ALL[2:], 0, 1, 2, 3, 4], [0, 1, *ALL[2:], 1, 2, 3, 4, 5]))
    assert (scores(result), result["winners"], len(result["rounds"])) == ({"Ann": 1, "Bo": 6}, ["Bo"], 14)


def test_three_level_extra_sets_go_to_the_tiebreaker():
    match = tiles(ALL * 4, ALL * 4)
    assert [each.question for each in match.sync().pending] == ["tiebreaker"]
    assert match.result()["winners"] == []
    match.decide("tiebreaker", "Bo, Ann")
    assert (match.result()["winners"], len(match.result()["rounds"])) == (["Bo"], 36)


def test_default_tiles_are_unused_ones_drawn_from_the_seed():
    one, same, other = (duel("black-and-white", settings={"seed": seed * 20}).play(5) for seed in "aab")
    assert facts(one, "tiles") == facts(same, "tiles") != facts(other, "tiles")
    assert all(len({each[player] for each in facts(one, "tiles")}) == 5 for player in ("Ann", "Bo"))


def test_a_colour_is_announced_before_the_other_plays():
    match = duel("black-and-white", "1, Ann, 0")
    match.sync()
    assert match.show().endswith("Ann plays a black tile.")
    assert "You played 0." in match.show(to="Ann")
    match.add("Bo", "7")
    assert "Bo plays a white tile." in match.show()


def test_a_tile_shows_only_its_colour():
    assert_twins(tiles([2, 8], [5, 1]), tiles([4, 6], [5, 1]), [None, "Bo"], through=2)


def test_moves_are_shown_at_the_end_or_never():
    one, other = [1, 2, 3, 4, 5], [3, 2, 5, 6, 7]
    assert_twins(*(tiles(anns, [0, 1, 2, 3, 4], moves_shown="never") for anns in (one, other)), [None, "Bo"], "end")
    shown = tiles(other, [0, 1, 2, 3, 4])
    shown.sync()
    assert "5 7 4" in " ".join(shown.show().partition("The tiles played")[2].split())


class TestBlackAndWhite(GameSuite):
    game = BlackAndWhite

    def may_know(self, game, viewer, rows):
        played = game.played[max(game.played)] if game.played else {}
        return {player: tile if player == viewer else tile % 2 for player, tile in played.items()}
