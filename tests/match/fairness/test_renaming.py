"""A renamed player is the same audience under a new name."""

import pytest

from tests.support.corruption import bid, corruption, scores
from tests.support.last_word import leave


def rename(match):
    return match.set("Players", "A2", "Anna").set("Players", "C1", "Aliases").set("Players", "C2", "Ann")


def test_only_messages_that_hold_the_name_are_corrected(match):
    before = match.show(to="Ann")
    report = rename(match).sync(amend=True)
    assert report.messages
    assert all("Anna" in each.text and "replaces the earlier version" in each.text for each in report.messages)
    assert match.show(to="Anna").startswith(before)
    assert match.sync().messages == ()


def test_what_went_to_the_old_name_can_still_be_retracted(match):
    match.type("Queries", "3, Ann, A, Beauty").sync()
    rename(match).sync(amend=True)
    report = match.set("Queries", "F2", "x").sync(amend=True)
    assert [each.to for each in report.messages if "no longer stands" in each.text] == ["Anna"]


def sort(match, tab):
    match.tabs[tab][1:] = match.tabs[tab][:0:-1]
    return match


def test_after_a_sort_each_new_name_keeps_its_seat_and_its_own_secrets(match, verify):
    match.type("Queries", "3, Ann, A, Beauty").sync()
    sort(match, "Players").set("Players", "C1", "Aliases").sync()
    match.set("Players", "A2", "Cyd").set("Players", "C2", "Cy").set("Players", "A4", "Anna").set(
        "Players", "C4", "Ann"
    )
    match.sync(amend=True)
    assert list(match.result()["players"]) == ["Anna", "Bo", "Cyd"]
    assert "A's Beauty" in match.show(to="Anna") and "A's Beauty" not in match.show(to="Cyd")
    assert verify(match).passed


def test_two_new_names_with_no_aliases_are_not_guessed_at():
    match = corruption()
    match.start()
    sort(match, "Players").set("Players", "A2", "Cyd").set("Players", "A4", "Anna")
    assert set(match.problems("unreadable")) == {"Players!A2", "Players!A4"}


def test_the_last_bid_still_counts_after_a_sort_and_a_new_name():
    match = corruption(bid(1, "Ann", H=1), bid(1, "Ann", A=1))
    match.play(1)
    before = scores(match.result())["Ann"]
    rename(sort(match, "Bids")).sync(amend=True)
    assert scores(match.result())["Anna"] == before > 0


def test_the_audit_lists_no_move_as_amended(match, verify):
    rename(match).sync(amend=True)
    assert [note for note in verify(match).amendments if "Bids" in note] == []


def test_the_old_name_shows_the_same_messages(match):
    rename(match).sync(amend=True)
    assert match.show(to="Ann") == match.show(to="Anna") != ""


def test_a_substitutes_old_name_cannot_become_the_leavers_alias(match):
    leave(match, "Bo", 2, "Dii").type("Bids", [bid(3, "Dii", A=1)]).play(3)
    leave(match, "Bo", 2, "Di").set("Players", "E1", "Aliases").set("Players", "E3", "Dii")
    assert set(match.problems("unreadable")) == {"Players!E3"}
    match.set("Players", "E3", None).set("Bids", "B8", "Di").sync(amend=True)
    assert match.refused() == []


def test_undo_clears_the_tab_of_a_substitute_who_has_yet_to_come(match):
    leave(match, "Bo", 2, "Di").sync()
    match.undo()
    assert "Your round" not in match.text("DM Di") and "Welcome" not in match.text("DM Di")


@pytest.mark.parametrize("cells", [{"A3": "Ann"}, {"D3": 2, "E3": "Ann"}])
def test_an_old_name_cannot_pass_to_another_seat(cells):
    match = corruption(Players="Player, Garnets, Aliases, Left after round, Substitute \n Ann \n Bo \n Cy")
    match.start()
    match.set("Players", "A2", "Anna").sync(amend=True)
    for cell, value in cells.items():
        match.set("Players", cell, value)
    assert list(match.problems("unreadable")) == [f"Players!{max(cells)}"]


def test_a_new_name_that_was_meant_as_a_substitute_can_be_put_right(verify):
    match = corruption()
    match.play(1)
    match.set("Players", "A3", "Di").sync(amend=True)
    leave(match.set("Players", "A3", "Bo"), "Bo", 1, "Di").sync(amend=True)
    assert verify(match).passed and match.result()["substitutes"] == {"Bo": "Di"}
