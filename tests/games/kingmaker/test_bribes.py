import pytest

from tests.games.kingmaker.matches import Table


def after(*bribes, **setup):
    match = Table(**setup).bribe(*(f"1, {bribe}" for bribe in bribes))
    match.play(1)
    return match


@pytest.mark.parametrize(
    ("option", "bribe", "changed"),
    [
        (1, "Bo, B, pinky", {"B": "pinky in Gamma"}),
        (1, "Bo, B, , Beta", {"B": "thumb in Beta"}),
        (1, "Bo, B, pinky, Beta", {"B": "pinky in Beta"}),
        (1, "Bo, B, thumb, Gamma", {}),
        (2, "Bo, B, , Beta", {"B": "thumb in Beta"}),
        (2, "Bo, B, , Beta, C, , Alpha", {"B": "thumb in Beta", "C": "thumb in Alpha"}),
        (3, "Ann, B, pinky, , C, pointer, Alpha", {"B": "pinky in Gamma", "C": "pointer in Alpha"}),
    ],
)
def test_a_legal_bribe_changes_what_it_names_for_one_price(option, bribe, changed):
    match = after(bribe, option=option)
    assert match.changed_bots() == changed
    assert sorted(match.column("garnets")) == [7, 10, 10]


@pytest.mark.parametrize(
    ("option", "bribe", "reason"),
    [
        (1, "Ann", "must name a first bot"),
        (1, "Ann, , pinky", "must name a first bot"),
        (3, "Ann, , , , C, pinky", "must name a first bot"),
        (1, "Ann, A, pinky", "A is the king"),
        (3, "Ann, B, pinky, , A, pinky", "A is the king"),
        (3, "Ann, B, pinky, , B, , Beta", "name bot B twice"),
        (1, "Ann, B", "give bot B something to change"),
        (3, "Ann, B, pinky, , C", "give bot C something to change"),
        (1, "Ann, B, pinky, , , , Beta", "needs a second bot"),
        (1, "Ann, B, pinky, , C, pinky", "one bot only"),
        (2, "Ann, B, thumb, Beta", "not fingers"),
        (2, "Ann, B, , Beta, C, pinky, Beta", "not fingers"),
        (3, "Bo, B, pinky", "only the kingmaker"),
    ],
)
def test_an_illegal_bribe_is_free_and_changes_nothing(option, bribe, reason):
    match = after(bribe, option=option)
    assert reason in match.reasons()[2]
    assert (match.changed_bots(), match.column("garnets")) == ({}, (10, 10, 10))


@pytest.mark.parametrize(("option", "bots", "refused"), [(1, "BC", {2, 5}), (2, "BC", {2, 5}), (3, "BCD", {2})])
def test_a_third_legal_bribe_is_refused_except_under_option_3(option, bots, refused):
    match = after(*(f"Ann, {bot}, , Beta" for bot in "ABCD"), option=option)
    assert (match.changed_bots().keys(), match.reasons().keys()) == (set(bots), refused)


def test_a_bribe_lasts_one_round_and_so_does_the_limit():
    match = Table().bribe("1, Bo, C, pinky", "1, Bo, D, pinky", "2, Bo, A, pinky")
    assert match.facts(2)["help"] == 1
    assert match.column("garnets") == (10, 1, 10)


@pytest.mark.parametrize(("gift", "bots", "left"), [(4, "BC", 0), (5, "B", 2), (8, "", 2)])
def test_bribes_are_charged_in_order_after_the_rounds_transfers(gift, bots, left):
    match = Table().bribe("1, Bo, B, pinky", "1, Bo, C, pinky")
    match.type("Transfers", f"Round, From, To, Garnets\n1, Bo, Cy, {gift}").play(1)
    assert (match.changed_bots().keys(), match.column("garnets")[1]) == (set(bots), left)


@pytest.mark.parametrize(
    ("second", "by_attribute", "by_bot"),
    [
        ("Cy, B, pointer", {}, {}),
        ("Bo, B, pointer", {}, {}),
        ("Cy, B, thumb", {}, {}),
        ("Cy, B, pinky", {"B": "pinky in Gamma"}, {}),
        ("Cy, B, , Beta", {"B": "pinky in Beta"}, {}),
        ("Cy, C, , Beta", *[{"B": "pinky in Gamma", "C": "thumb in Beta"}] * 2),
        ("Cy, B, pointer, , C, pointer", *[{"B": "pinky in Gamma"}] * 2),
    ],
)
def test_bribe_conflict(second, by_attribute, by_bot):
    assert after("Bo, B, pinky", second).changed_bots() == by_attribute
    assert after("Bo, B, pinky", second, bribe_conflict="bot").changed_bots() == by_bot


def test_conflicts_are_found_all_at_once_and_cancel_a_bribe_whole():
    # Bo's first bribe is cancelled over B, and still cancels Cy's over C, which takes D with it.
    bribes = "Ann, B, , Alpha", "Bo, B, , Beta, C, , Beta", "Cy, C, , Alpha, D, , Alpha", "Bo, E, , Beta"
    assert after(*bribes, option=2).changed_bots() == {"E": "thumb in Beta"}


@pytest.mark.parametrize(("ruling", "garnets"), [("paid", (7, 7, 7)), ("refunded", (7, 10, 10))])
def test_cancelled_bribes(ruling, garnets):
    match = after("Ann, C, pinky", "Bo, B, pinky", "Cy, B, pointer", cancelled_bribes=ruling)
    assert match.column("garnets") == garnets
    assert "Bo's bribe (bot B to show pinky) is cancelled by Cy's (bot B to show pointer)" in match.text("Host")


def test_a_refund_comes_too_late_to_pay_for_another_bribe():
    bribes = "Ann, B, pinky", "Ann, B, pointer", "Ann, C, pinky", "Ann, D, pinky"
    match = after(*bribes, option=3, cancelled_bribes="refunded")
    assert match.reasons() == {5: "A bribe costs 3 garnets, and you have 1 left after your earlier bribes."}
    assert match.column("garnets") == (7, 10, 10)


def test_the_host_is_warned_of_a_bribe_that_may_be_meant_as_a_replacement():
    match = Table().bribe("1, Ann, B, pinky", "1, Ann, B, pinky", "1, Bo, C, pinky", "1, Bo, C, pointer")
    match.bribe("1, Cy, B, pinky", "1, Cy, C, thumb").play(0)
    warnings = match.problems("warning")
    assert warnings.keys() == {"Bribes!B3", "Bribes!B5"}
    assert "twice" in warnings["Bribes!B3"] and "cancel each other" in warnings["Bribes!B5"]


def test_a_receipt_says_what_was_sent():
    match = Table(option=3).bribe("1, Ann, B, pinky, Beta, C, , Alpha", "1, Ann, D").move(1, "Ann", "pinky Alpha")
    match.play(0)
    match.sync()
    receipt = match.heard_by("Ann")
    assert "Moves: pinky in Alpha, thumb in Gamma, thumb in Gamma, thumb in Gamma." in receipt
    assert "Bribes: bot B to show pinky in Beta and bot C to join Alpha." in receipt
    assert "Bribes: bot D (no change). As things stand, this will not be accepted." in receipt
