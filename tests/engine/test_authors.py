"""A receipt shows a sealed move, so a move that changes its author needs --amend."""

import pytest

from hostkit import NeedsHost
from tests.support.corruption import bid, corruption
from tests.support.reports import advised


def receipted(*bids, **tabs):
    match = corruption(*bids, **tabs)
    match.sync()
    return match


def three_bids():
    return receipted(bid(1, "Cy", C=5), bid(1, "Ann", A=3), bid(1, "Bo", B=4))


def stops_at(match):
    journal = match.text("Journal")
    with pytest.raises(NeedsHost) as stop:
        match.sync()
    assert match.text("Journal") == journal and advised(stop.value, "sync") == [{"amend": True}]
    return {problem.place for problem in stop.value.report.problems if problem.kind == "changed"}


def test_a_sort_of_the_player_column_stops_until_it_is_amended():
    match = three_bids().set("Bids", "B2", "Ann").set("Bids", "B3", "Bo").set("Bids", "B4", "Cy")
    assert stops_at(match) == {"Bids!B2", "Bids!B3", "Bids!B4"}
    match.sync(amend=True)
    assert "5 on C" in match.show(to="Ann")
    assert match.sync().messages == ()


def test_a_sort_of_another_column_alone_stops_too():
    match = receipted(bid(1, "Ann", A=3), bid(1, "Bo", A=1))
    assert stops_at(match.set("Bids", "C2", 1).set("Bids", "C3", 3)) == {"Bids!B2", "Bids!B3"}


def test_one_changed_name_is_found_after_a_row_is_inserted():
    match = three_bids().set("Bids", "B2", "Bo")
    match.tabs["Bids"].insert(1, bid(1, "Ann", D=1))
    assert stops_at(match) == {"Bids!B3"}


def test_a_message_in_the_inbox_keeps_its_author_too():
    match = receipted(Inbox="Round, Player, Message\n1, Cy, 5 on C\n1, Ann, 3 on A")
    assert stops_at(match.set("Inbox", "B2", "Ann").set("Inbox", "B3", "Cy")) == {"Inbox!B2", "Inbox!B3"}


def test_one_alias_that_moves_stops_before_any_row_uses_it():
    match = receipted(Players="Player, Aliases\nAnn\nBo, Bobo\nCy")
    assert "Players!B2" in stops_at(match.set("Players", "B2", "Bobo").set("Players", "B3", None))


@pytest.mark.parametrize(
    "edit",
    [
        lambda match: match.tabs["Bids"].insert(1, match.tabs["Bids"].pop()),
        lambda match: match.tabs["Bids"].pop(1),
        lambda match: match.type("Bids", [bid(1, "Bo", C=5)]),
        lambda match: match.set("Bids", "E2", 1).type("Bids", [bid(1, "Bo", C=5)]),
        lambda match: match.set("Bids", "L2", "x").type("Bids", [bid(1, "Bo", C=5)]),
    ],
)
def test_other_edits_of_sealed_rows_are_free(edit):
    edit(match := three_bids())
    assert not match.sync().needs_host
