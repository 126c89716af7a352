import pytest

from tests.games.kingmaker.matches import PLAYERS, Table


def scored(*points):
    """Each player takes their points in their own kingmaker round, where no gap arises."""
    desk = Table()
    for round, (player, count) in enumerate(zip(PLAYERS, points, strict=True), 1):
        desk.move(round, player, *["pinky Gamma"] * count)
    return desk


def roles(result):
    return result["winners"], result["death_match_opponent"], result["elimination_candidate"]


def test_the_places_give_the_roles_and_no_tokens_or_prizes():
    desk = scored(1, 3, 2)
    result = desk.play()
    assert (roles(result), result["pending"]) == ((["Bo"], "Cy", "Ann"), [])
    assert (desk.column("tokens"), desk.column("garnets")) == ((0, 0, 0), (10, 10, 10))


def test_bot_helping_can_change_the_winner():
    desk = scored(2, 3, 0).bribe("4, Ann, B, pinky", "4, Ann, C, pinky")
    assert roles(desk.play()) == (["Ann"], "Bo", "Cy")
    assert "1 | Ann | 2 | 2 | 4\n2 | Bo | 3 | 0 | 3" in desk.text("Public")


@pytest.mark.parametrize(("points", "places"), [((2, 3, 0), (2, 1, 3)), ((0, 3, 1), (3, 1, 2))])
def test_a_tie_goes_to_fewer_bot_helping_points(points, places):
    desk = scored(*points).bribe("4, Ann, B, pinky")
    assert desk.play()["pending"] == []
    assert desk.column("place") == places


@pytest.mark.parametrize(
    ("points", "places", "so_far", "answer", "settled"),
    [
        ((2, 2, 1), (None, None, 3), ([], None, "Cy"), ["Bo", "Ann"], (["Bo"], "Ann", "Cy")),
        ((1, 2, 1), (None, 1, None), (["Bo"], None, None), ["Cy", "Ann"], (["Bo"], "Cy", "Ann")),
        ((1, 1, 1), (None, None, None), ([], None, None), ["Cy", "Ann", "Bo"], (["Cy"], "Ann", "Bo")),
    ],
)
def test_a_further_tie_holds_back_only_what_depends_on_the_tiebreaker(points, places, so_far, answer, settled):
    desk = scored(*points)
    result = desk.play()
    assert result["pending"] == [{"question": "tiebreaker", "options": sorted(answer)}]
    assert (desk.column("place"), roles(result)) == (places, so_far)

    desk.set("Decisions", "B2", ", ".join(answer)).sync()
    assert (roles(desk.result()), desk.result()["pending"]) == (settled, [])
    assert desk.heard_by(None).count(f"{settled[0][0]} wins.") == 1
