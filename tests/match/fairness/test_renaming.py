"""A renamed player is the same audience under a new name."""

import pytest

from tests.support.corruption import bid, corruption, scores
from tests.support.last_word import leave


def rename(desk):
    return desk.set("Players", "A2", "Anna").set("Players", "C1", "Aliases").set("Players", "C2", "Ann")


def test_only_messages_that_hold_the_name_are_corrected(desk):
    before = desk.show(to="Ann")
    report = rename(desk).sync(amend=True)
    assert report.messages
    assert all("Anna" in each.text and "replaces the earlier version" in each.text for each in report.messages)
    assert desk.show(to="Anna").startswith(before)
    assert desk.sync().messages == ()


def test_what_went_to_the_old_name_can_still_be_retracted(desk):
    desk.type("Queries", "3, Ann, A, Beauty").sync()
    rename(desk).sync(amend=True)
    report = desk.set("Queries", "F2", "x").sync(amend=True)
    assert [each.to for each in report.messages if "no longer stands" in each.text] == ["Anna"]


def sort(desk, tab):
    desk.tabs[tab][1:] = desk.tabs[tab][:0:-1]
    return desk


def test_after_a_sort_each_new_name_keeps_its_seat_and_its_own_secrets(desk, verify):
    desk.type("Queries", "3, Ann, A, Beauty").sync()
    sort(desk, "Players").set("Players", "C1", "Aliases").sync()
    desk.set("Players", "A2", "Cyd").set("Players", "C2", "Cy").set("Players", "A4", "Anna").set("Players", "C4", "Ann")
    desk.sync(amend=True)
    assert list(desk.result()["players"]) == ["Anna", "Bo", "Cyd"]
    assert "A's Beauty" in desk.show(to="Anna") and "A's Beauty" not in desk.show(to="Cyd")
    assert verify(desk).passed


def test_two_new_names_with_no_aliases_are_not_guessed_at():
    desk = corruption()
    desk.start()
    sort(desk, "Players").set("Players", "A2", "Cyd").set("Players", "A4", "Anna")
    assert set(desk.problems("unreadable")) == {"Players!A2", "Players!A4"}


def test_the_last_bid_still_counts_after_a_sort_and_a_new_name():
    desk = corruption(bid(1, "Ann", H=1), bid(1, "Ann", A=1))
    desk.play(1)
    before = scores(desk.result())["Ann"]
    rename(sort(desk, "Bids")).sync(amend=True)
    assert scores(desk.result())["Anna"] == before > 0


def test_the_audit_lists_no_move_as_amended(desk, verify):
    rename(desk).sync(amend=True)
    assert [note for note in verify(desk).amendments if "Bids" in note] == []


def test_the_old_name_shows_the_same_messages(desk):
    rename(desk).sync(amend=True)
    assert desk.show(to="Ann") == desk.show(to="Anna") != ""


def test_a_substitutes_old_name_cannot_become_the_leavers_alias(desk):
    leave(desk, "Bo", 2, "Dii").type("Bids", [bid(3, "Dii", A=1)]).play(3)
    leave(desk, "Bo", 2, "Di").set("Players", "E1", "Aliases").set("Players", "E3", "Dii")
    assert set(desk.problems("unreadable")) == {"Players!E3"}
    desk.set("Players", "E3", None).set("Bids", "B8", "Di").sync(amend=True)
    assert desk.refused() == []


def test_undo_clears_the_tab_of_a_substitute_who_has_yet_to_come(desk):
    leave(desk, "Bo", 2, "Di").sync()
    desk.undo()
    assert "Your round" not in desk.text("DM Di") and "Welcome" not in desk.text("DM Di")


@pytest.mark.parametrize("cells", [{"A3": "Ann"}, {"D3": 2, "E3": "Ann"}])
def test_an_old_name_cannot_pass_to_another_seat(cells):
    desk = corruption(Players="Player, Garnets, Aliases, Left after round, Substitute \n Ann \n Bo \n Cy")
    desk.start()
    desk.set("Players", "A2", "Anna").sync(amend=True)
    for cell, value in cells.items():
        desk.set("Players", cell, value)
    assert list(desk.problems("unreadable")) == [f"Players!{max(cells)}"]


def test_a_new_name_that_was_meant_as_a_substitute_can_be_put_right(verify):
    desk = corruption()
    desk.play(1)
    desk.set("Players", "A3", "Di").sync(amend=True)
    leave(desk.set("Players", "A3", "Bo"), "Bo", 1, "Di").sync(amend=True)
    assert verify(desk).passed and desk.result()["substitutes"] == {"Bo": "Di"}
