import pytest

from hostkit.games.kingmaker.scoring import move_points
from hostkit.games.kingmaker.tabs import FINGERS, Move
from tests.games.kingmaker.matches import Table

ONE = ("pinky Gamma",)
"""Second to the thumbs, as long as nobody shows a pointer in Gamma."""
FIVE = ("pinky Gamma", "pointer Gamma", "pointer Gamma")


@pytest.mark.parametrize(
    ("split", "counted", "ignored"),
    [
        ((3, 2, 1), (0, 1, 3), (0, 1, 3)),
        ((3, 3, 1), (0, 0, 3), (0, 0, 3)),
        ((3, 2, 2), (0, 1, 1), (0, 1, 1)),
        ((2, 2, 2), (0, 0, 0), (0, 0, 0)),
        ((3, 1, 0), (0, 1), (0, 3)),
        ((2, 2, 0), (0, 0), (0, 0)),
        ((4, 0, 0), (0,), (0,)),
    ],
)
def test_a_finger_scores_by_how_many_are_more_common(split, counted, ignored):
    moves = [Move(finger, "Alpha") for finger, count in zip(FINGERS, split, strict=True) for _ in range(count)]
    assert tuple(move_points(moves, rank_absent=True).values()) == counted
    assert tuple(move_points(moves, rank_absent=False).values()) == ignored


@pytest.mark.parametrize(("ruling", "points"), [("count", 1), ("ignore", 3)])
def test_absent_fingers(ruling, points):
    assert Table(absent_fingers=ruling).move(1, "Ann", *ONE).points(1) == (points, 0, 0)


def test_each_group_is_scored_by_itself():
    match = Table().move(1, "Ann", "thumb Alpha", "pinky Alpha", "pinky Alpha", "pointer Beta")
    assert match.points(1) == (1, 0, 0)


@pytest.mark.parametrize(
    ("bo", "cy", "points"),
    [(2, 2, (1, 2, 2)), (2, 1, (1, 2, 1)), (1, 3, (4, 1, 3)), (3, 0, (4, 3, 0)), (0, 4, (5, 0, 4))],
)
def test_a_gap_of_two_to_four_adds_the_higher_score_to_the_kingmakers_own(bo, cy, points):
    match = Table().move(1, "Ann", *ONE).move(1, "Bo", *ONE * bo).move(1, "Cy", *ONE * cy)
    assert match.points(1) == points
    assert not match.facts(1)["rigged"]


def test_a_gap_of_five_wipes_every_account_and_costs_the_kingmaker_two():
    match = Table().move(1, "Ann", "pointer Gamma").move(1, "Bo", *FIVE).move(1, "Cy")
    assert match.facts(1) == {"round": 1, "points": {"Ann": -2, "Bo": 0, "Cy": 0}, "help": 0, "rigged": True}
    assert match.column("score") == (-2, 0, 0)
    assert "Bo's 5 points and Cy's 0 points is 5, so the round is clearly rigged" in match.heard_by(None)


def test_the_kingmakers_own_accounts_are_no_part_of_the_gap():
    assert Table().move(1, "Ann", *FIVE).points(1) == (5, 0, 0)


def test_an_absent_kingmaker_still_gets_the_bonus():
    assert Table().move(2, "Ann", *ONE * 2).points(2) == (2, 2, 0)


def test_only_the_kingmaker_collects_from_helped_bots_and_on_their_final_moves():
    # Gamma has pointers from B and D and a pinky from C. Ann helps B and C, and Bo C and D.
    match = Table().bribe("1, Cy, B, pointer", "1, Cy, D, pointer", "1, Bo, C, pinky")
    assert match.facts(1)["help"] == 4
    assert match.points(1) == (0, 0, 0)
    assert match.column("score") == (4, 0, 0)
    assert "4 Bot Helping points: 1 from B, 3 from C and 0 from E" in match.heard_by("Ann")


def test_helped_bots_score_in_a_rigged_round():
    match = Table().move(1, "Bo", *FIVE).bribe("1, Ann, B, pointer")
    assert match.facts(1) == {"round": 1, "points": {"Ann": -2, "Bo": 0, "Cy": 0}, "help": 1, "rigged": True}
    assert match.column("score") == (-1, 0, 0)


@pytest.mark.parametrize(("cell", "header"), [("C3", "Finger 1"), ("J3", "Group 4")])
def test_a_move_with_a_blank_is_refused_and_the_earlier_one_stands(cell, header):
    match = Table().move(1, "Ann", *ONE).move(1, "Ann", *ONE * 3).set("Moves", cell, None)
    assert match.points(1) == (1, 0, 0)
    assert match.reasons() == {3: f"Each account needs a finger and a group, and this lacks {header}."}


def test_the_last_legal_move_counts():
    assert Table().move(1, "Ann", *ONE).move(1, "Ann", *ONE * 3).points(1) == (3, 0, 0)


@pytest.mark.parametrize(("ruling", "points"), [("absent", [0, 3, 0, 0]), ("repeat", [0, 3, 3, 3])])
def test_missing_move(ruling, points):
    # Bo has no move in round 1, changes his mind in round 2, and has only an illegal move in round 3.
    match = Table(missing_move=ruling).move(2, "Bo", *ONE).move(2, "Bo", *ONE * 3).type("Moves", "3, Bo, pinky")
    assert [facts["points"]["Bo"] for facts in match.play(4)["rounds"][1:]] == points


def test_the_reveal_shows_every_move_and_what_it_scored():
    match = Table().move(1, "Bo", *FIVE).move(1, "Cy", "pinky Alpha", "pointer Gamma").bribe("1, Ann, B, , Alpha")
    match.play(1)
    assert (
        "Group | Finger | Bots | Accounts | Rank | Count | Points\n"
        "Alpha | thumb | B | - | most | 1 | 0\n"
        "Alpha | pinky | - | Cy.1 | most | 1 | 0\n"
        "Gamma | thumb | C, D, E, F, G, H, I | Bo.4, Cy.3, Cy.4 | most | 10 | 0\n"
        "Gamma | pointer | - | Bo.2, Bo.3, Cy.2 | median | 3 | 1\n"
        "Gamma | pinky | - | Bo.1 | least | 1 | 3\n"
        "The gap between Bo's 5 points and Cy's 1 point is 4, so the kingmaker, Ann, gains the higher score as a "
        "bonus: 5 points.\n"
    ) in match.text("Public")
    assert "Ann's accounts sat this round out" in match.text("Public")
