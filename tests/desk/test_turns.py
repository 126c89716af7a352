"""A duel on the desk: whose turn it is, and rounds that close by themselves."""

import pytest

import hostkit


@pytest.fixture
def duel(tmp_path):
    duel = hostkit.new(
        "black-and-white", tmp_path / "duel.xlsx", players=["Ann", "Bo"], settings={"first leader": "Ann"}
    )
    duel.start()
    return duel


@pytest.fixture
def at_duel(duel, host):
    return host.go("/").follow("Black and White")


def test_it_says_whose_turn_it_is_and_has_no_round_to_close(at_duel):
    assert "Waiting for Ann to move." in at_duel.text and "Ann Their turn Tiles Bo Nothing due" in at_duel.text
    assert "Close round" not in at_duel.text and "0 of" not in at_duel.text
    page = at_duel.press("Add the message", Player="Ann", Message="3").press(
        "Add the message", Player="Bo", Message="4"
    )
    assert "Round 2 Waiting for Bo to move." in page.text


def test_a_default_is_played_for_one_turn_only(at_duel, duel):
    preview, left_open = at_duel.follow("Play the default move"), at_duel.follow("Play the default move")
    assert "Ann plays a" in preview.text and "Bo plays a" not in preview.text
    assert "The default move is played." in preview.press("Confirm").text
    assert left_open.press("Confirm").status == 409
    assert (duel.state().round, duel.state().on_turn) == (1, ("Bo",))


def test_no_default_is_offered_before_the_deadline(at_duel, duel):
    duel.submit("Deadlines", None, {"Round": 1, "Deadline": "2099-01-01 12:00"})
    assert "default" not in at_duel.follow("Round").text


def test_a_reopened_round_waits_to_be_closed(at_duel, duel):
    duel.add("Ann", "3")
    duel.add("Bo", "4")
    reopened = at_duel.follow("Round").follow("Undo round 1").press("Confirm")
    reopened.follow("Close round 1").press("Confirm")
    assert duel.state().closed == (1,)
