import pytest

from hostkit.kit import Roster
from tests.support.corruption import corruption

ID = "412345678901234567"


@pytest.mark.parametrize(
    ("typed", "players", "found"),
    [
        ("Emile", ["Émile", "Bo"], "Émile"),
        ("@soren", ["Søren", "Bo"], "Søren"),
        ("Zoë", ["Zoe", "Bo"], "Zoe"),
        ("Emile", ["Émile", "Emile"], "Emile"),
        ("Emile", ["Émile", "Èmile"], None),
    ],
)
def test_accents_may_be_left_out_where_one_player_fits(typed, players, found):
    assert Roster(players).find(typed) == found


@pytest.mark.parametrize("alias", [ID, f"<@{ID}>", f"<@!{ID}>", "4.12345678901235e+17", "4.12345678901234e+17"])
def test_a_discord_id_matches_however_it_was_stored(alias):
    roster = Roster(["Ann", "Bo"], {alias: "Bo"})
    assert {roster.find(typed) for typed in (ID, f"<@{ID}>", f"<@!{ID}>")} == {"Bo"}
    assert roster.find("<@412345678901299999>") is None


@pytest.mark.parametrize("alias", [float(ID), f"<@{ID}>", f"Bobby, <@!{ID}>, B"])
def test_an_id_under_aliases_finds_its_player(alias):
    match = corruption(Players=[["Player", "Garnets", "Aliases"], ["Ann", 5], ["Bo", 0, alias], ["Cy", 0]])
    assert match.add("Ann", f"give <@{ID}> 2 garnets").readings[0].text == "Transfers (2 from Ann to Bo)"


def test_an_id_that_has_lost_its_digits_gets_a_warning():
    match = corruption(Players=[["Player", "Aliases"], ["Ann"], ["Bo", "4.12346E+17"], ["Cy"]])
    assert "Paste it again as <@id>" in match.problems("warning")["Players!B3"]


def test_an_id_and_its_ping_cannot_mean_two_players():
    match = corruption(Players=[["Player", "Aliases"], ["Ann", ID], ["Bo", f"<@{ID}>"], ["Cy"]])
    assert "already means Ann" in match.problems("unreadable")["Players!B3"]


def test_a_substitute_may_differ_from_a_player_by_an_accent():
    seats = [["Player", "Left after round", "Substitute"], ["René"], ["Bo", 1, "Rene"], ["Cy"]]
    assert corruption(Players=seats).problems("unreadable") == {}
