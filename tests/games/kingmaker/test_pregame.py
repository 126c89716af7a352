import pytest

import hostkit
from tests.games.kingmaker.matches import HELPED, Table


def votes(ann=1, bo=1, cy=1):
    return f'Ann, {ann}, 3\nBo, {bo}, , "Ann, Bo, Cy"\nCy, {cy}'


@pytest.mark.parametrize(
    ("cast", "option"), [((2, 2, 3), 2), ((1, 3, 3), 3), ((1, 2, 1), 1), ((1, 2, 3), 3), ((3, 1, 2), 2)]
)
def test_the_majority_picks_the_option_and_a_split_goes_to_the_player_who_won_nothing(cast, option):
    assert Table(votes=votes(*cast)).facts(0)["option"] == option


def test_a_price_or_order_from_anyone_else_is_ignored_even_out_of_range():
    match = Table(votes='Ann, 1, 7, "Cy, Cy"\nBo, 1, 99, "Ann, Bo, Cy"\nCy, 1, 4, "Cy, Bo, Ann"')
    assert match.facts(0) == {"round": 0, "option": 1, "price": 7, "order": ["Ann", "Bo", "Cy"]}
    assert match.refused() == []


@pytest.mark.parametrize(
    ("vote", "reason"),
    [
        ("Cy, 4", "option 1, 2 or 3"),
        ("Cy, 0", "option 1, 2 or 3"),
        ("Cy, -1", "option 1, 2 or 3"),
        ("Ann, , 5", "option 1, 2 or 3"),
        ("Ann, 2", "from 3 to 7"),
        ("Ann, 2, 2", "from 3 to 7"),
        ("Ann, 2, 8", "from 3 to 7"),
        ("Bo, 2", "once each"),
        ('Bo, 2, , "Cy, Bo"', "once each"),
        ('Bo, 2, , "Cy, Bo, Cy"', "once each"),
        ('Bo, 2, , "Cy, Bo, Ann, Cy"', "once each"),
    ],
)
def test_an_illegal_vote_is_refused_and_the_earlier_one_stands(vote, reason):
    match = Table().type("Votes", vote)
    assert match.facts(0) == {"round": 0, "option": 1, "price": 3, "order": ["Ann", "Bo", "Cy"]}
    assert reason in match.reasons()[5]


def test_the_last_legal_vote_counts():
    assert Table().type("Votes", "Ann, 1, 6").facts(0)["price"] == 6


def test_a_missing_vote_has_no_default():
    match = Table(votes='Ann, 1, 3\nBo, 1, , "Ann, Bo, Cy"')
    with pytest.raises(hostkit.NeedsHost) as stopped:
        match.play(0)
    assert (stopped.value.report.round, stopped.value.report.missing) == (0, ("Cy",))


def test_the_order_repeats_every_three_rounds():
    match = Table(votes='Ann, 1, 3\nBo, 1, , "Cy, Ann, Bo"\nCy, 1', helped={})
    match.play(8)
    lines = match.heard_by(None).splitlines()
    assert [line.split()[0] for line in lines if " is the kingmaker, and gains" in line] == ["Cy", "Ann", "Bo"] * 3
    assert [line.split()[1] for line in lines if " is the king:" in line] == list("ABCDEFGHI")


def test_moves_and_bribes_cannot_be_sent_for_the_pregame():
    match = Table().move(0, "Ann").bribe("0, Ann, B, pinky")
    match.play(0)
    assert match.refused() == [("Bribes", 2), ("Moves", 2)]


def test_a_typed_list_that_clashes_with_the_order_holds_the_pregame_open():
    match = Table(helped=HELPED | {"Bo": "A, B, H", "Cy": "A, B, C"})
    with pytest.raises(hostkit.NeedsHost):
        match.play(0)
    text = match.problems("question")["Helped bots!B3"]
    assert "Bo is the kingmaker in rounds 2, 5 and 8, so cannot help B or H" in text
    assert "Cy is the kingmaker in rounds 3, 6 and 9, so cannot help C" in text
    assert "Pregame results" not in match.heard_by(None)

    match.set("Helped bots", "B3", "I, A, C").set("Helped bots", "B4", None).play(0)
    assert "You help bots A, C and I" in match.heard_by("Bo")


def test_drawn_bots_are_told_to_their_player_and_shown_to_the_host():
    match = Table(helped={})
    match.play(0)
    told = match.heard_by("Cy").partition("You help bots ")[2].partition(".")[0]
    assert f"Cy | 3, 6 and 9 | {told.replace(' and', ',')} |" in match.text("Host")
