import json

from tests.games.kingmaker.matches import HELPED, PLAYERS, Table
from tests.support.twins import assert_twins


def test_who_bribed():
    one, other = (Table().bribe(f"1, {player}, B, pinky") for player in ("Ann", "Bo"))
    assert_twins(one, other, [None, "Cy"], through=2)


def test_bribes_that_leave_the_final_moves_alone():
    other = Table().bribe("1, Bo, B, pinky", "1, Bo, B, pointer", "2, Bo, C, thumb", "2, Bo, B, pinky")
    assert_twins(Table(), other, [None, "Ann", "Cy"], through=2)


def test_that_a_rival_cancelled_a_bribe_for_the_default_move():
    one = Table().bribe("1, Ann, B, thumb")
    assert_twins(one, one.twin().bribe("1, Bo, B, pinky"), [None, "Ann", "Cy"], through=1)


def test_who_cancelled_a_bribe_and_with_what():
    one, other = (Table().bribe("1, Ann, B, pinky", rival) for rival in ("1, Bo, B, pointer", "1, Cy, B, thumb, Beta"))
    assert_twins(one, other, [None, "Ann"], through=1)


def test_which_bribe_a_refund_is_for():
    one, other = (
        Table(cancelled_bribes="refunded").bribe("1, Ann, B, thumb", "1, Ann, C, thumb", f"1, Bo, {bot}, pinky")
        for bot in "BC"
    )
    assert_twins(one, other, [None, "Ann", "Cy"], through=1)
    assert "You were refunded 3 garnets" in one.heard_by("Ann")


def test_a_receipt_does_not_foretell_a_conflict():
    one = Table(cancelled_bribes="refunded").bribe("1, Ann, B, pinky")
    other = one.twin().bribe("1, Bo, B, pointer")
    for match in one, other:
        match.play(0)
        match.sync()
    assert_twins(one, other, [None, "Ann", "Cy"], through=0)
    assert "Bribes: bot B to show pinky." in one.heard_by("Ann")


def test_anothers_helped_bots_and_so_the_true_order():
    one, other = (Table(helped=HELPED | {"Cy": bots}).bribe("3, Bo, A, pinky") for bots in ("A, D, E", "B, D, E"))
    assert_twins(one, other, [None, "Ann", "Bo"], through=8)
    assert (one.column("score"), other.column("score")) == ((0, 0, 1), (0, 0, 0))


def test_whether_anothers_helped_bots_were_typed_or_drawn():
    assert_twins(Table(helped={}), Table(helped={"Ann": "B, C, E"}), [None, "Bo", "Cy"], through=0)


def test_later_rounds_bot_moves():
    one, other = Table(), Table().set("Bot moves", "C18", "pinky")
    assert_twins(one, other, [None, *PLAYERS], through=1)
    assert one.play(2)["messages"] != other.play(2)["messages"]


def test_the_votes():
    split = Table(votes='Ann, 2, 3, "Cy, Bo, Ann"\nBo, 3, 7, "Ann, Bo, Cy"\nCy, 1')
    assert_twins(Table(), split, [None, "Cy"], through=1)


def test_whether_a_missing_move_was_refused():
    assert_twins(Table(), Table().type("Moves", "1, Bo, pinky, Alpha"), [None, "Ann", "Cy"], through=1)


def test_the_public_export_leaves_out_bot_helping():
    match = Table().move(1, "Ann", "pinky Gamma").bribe("1, Ann, B, pinky")
    match.play(1)
    public = json.loads(match.export())
    assert public["rounds"][1] == {"round": 1, "points": {"Ann": 1, "Bo": 0, "Cy": 0}, "rigged": False}
    assert public["players"]["Ann"] == {"score": 1, "place": None, "garnets": 10, "tokens": 0}
    assert match.column("score") == (2, 0, 0)
