import pytest

from tests.games.kingmaker.matches import PLAYERS, Table


def scored(*points):
    """Each player takes their points in their own kingmaker round, where no gap arises."""
    match = Table()
    for round, (player, count) in enumerate(zip(PLAYERS, points, strict=True), 1):
        match.move(round, player, *["pinky Gamma"] * count)
    return match


def roles(result):
    return result["winners"], result["death_match_opponent"], result["elimination_candidate"]


def test_the_places_give_the_roles_and_no_tokens_or_prizes():
    match = scored(1, 3, 2)
    result = match.play()
    assert (roles(result), result["pending"]) == ((["Bo"], "Cy", "Ann"), [])
    assert (match.column("tokens"), match.column("garnets")) == ((0, 0, 0), (10, 10, 10))


def test_bot_helping_can_change_the_winner():
    match = scored(2, 3, 0).bribe("4, Ann, B, pinky", "4, Ann, C, pinky")
    assert roles(match.play()) == (["Ann"], "Bo", "Cy")
    assert "1 | Ann | 2 | 2 | 4\n2 | Bo | 3 | 0 | 3" in match.text("Public")


@pytest.mark.parametrize(("points", "places"), [((2, 3, 0), (2, 1, 3)), ((0, 3, 1), (3, 1, 2))])
def test_a_tie_goes_to_fewer_bot_helping_points(points, places):
    match = scored(*points).bribe("4, Ann, B, pinky")
    assert match.play()["pending"] == []
    assert match.column("place") == places


@pytest.mark.parametrize(
    ("points", "places", "so_far", "answer", "settled"),
    [
        ((2, 2, 1), (None, None, 3), ([], None, "Cy"), ["Bo", "Ann"], (["Bo"], "Ann", "Cy")),
        ((1, 2, 1), (None, 1, None), (["Bo"], None, None), ["Cy", "Ann"], (["Bo"], "Cy", "Ann")),
        ((1, 1, 1), (None, None, None), ([], None, None), ["Cy", "Ann", "Bo"], (["Cy"], "Ann", "Bo")),
    ],
)
def test_a_further_tie_holds_back_only_what_depends_on_the_tiebreaker(points, places, so_far, answer, settled):
    match = scored(*points)
    result = match.play()
    assert result["pending"] == [{"question": "tiebreaker", "options": sorted(answer)}]
    assert (match.column("place"), roles(result)) == (places, so_far)

    match.set("Decisions", "B2", ", ".join(answer)).sync()
    assert (roles(match.result()), match.result()["pending"]) == (settled, [])
    assert match.heard_by(None).count(f"{settled[0][0]} wins.") == 1
