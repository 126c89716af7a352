"""What has been published changes only by amendment."""

import pytest

from hostkit import BookError, NeedsHost
from hostkit.games.performance_corruption import GAME, judging, posts
from tests.support.corruption import bid, corruption, everyone_bids, scores
from tests.support.reports import advised


@pytest.fixture
def match():
    match = corruption(*everyone_bids(1), bid(2, "Ann", D=11)).type("Queries", "1, Bo, C, Beauty")
    match.play(2)
    return match


def stopped(match):
    before = match.twin().tabs
    with pytest.raises(NeedsHost) as stop:
        match.sync()
    assert match.tabs == before
    return stop.value.report


def places(report, kind):
    return {problem.place: problem.text for problem in report.problems if problem.kind == kind}


def test_an_edit_shows_the_cell_the_audiences_the_difference_and_the_knock_on(match):
    report = stopped(match.set("Bids", "C2", 2))
    assert places(report, "changed") == {"Bids!C2": 'A was "1", and is now "2".'}
    assert places(report, "warning") == {
        "Bids!B5": "This row would turn illegal: That is 11 chips, and you have 10.",
        "": "Ann would be left with a move missing in round 2, and the default would be played.",
    }
    assert {change.to for change in report.changes} == {None, "Ann"}
    assert "Ann: 1 on A" in report.changes[0].was and "Ann: 2 on A" in report.changes[0].now
    assert advised(report, "sync") == [{"amend": True}]


def test_putting_the_cell_back_ends_it(match):
    stopped(match.set("Bids", "C2", 2))
    assert match.set("Bids", "C2", 1).sync().messages == ()


def test_an_amendment_corrects_exactly_those_audiences_and_keeps_the_old_words(match):
    before = match.result()["messages"]
    report = match.set("Queries", "C2", "D").sync(amend=True)
    assert [(message.to, message.text.split("\n")[0]) for message in report.messages] == [
        ("Bo", "== Correction for round 1 ==")
    ]
    assert "D's Beauty is 30" in report.messages[0].text
    assert match.result()["messages"][:-1] == before
    assert "Out of date" in match.text("DM Bo")
    assert match.sync().messages == ()


def test_an_amended_match_is_the_match_that_would_have_been(match):
    match.set("Bids", "C4", 3).sync(amend=True)
    fresh = corruption(*match.tabs["Bids"][1:])
    assert match.play()["rounds"] == fresh.play()["rounds"]


def test_a_deleted_row_is_retracted(match):
    match.tabs["Queries"].pop()
    assert "Performer: C" in places(stopped(match), "changed")["Queries!A2"]
    assert "This message no longer stands:\n\nC's Beauty is 70" in match.sync(amend=True).messages[0].text


def test_a_new_row_for_a_closed_round_is_an_edit(match):
    assert "round 2, which has closed" in places(stopped(match.type("Bids", [bid(2, "Cy", A=1)])), "changed")["Bids!A6"]
    match.sync(amend=True)
    assert scores(match.result())["Cy"] == 15


def test_a_late_row_for_a_closed_round_is_only_refused(match):
    match.type("Deadlines", "2, 2026-03-03 20:00").type("Bids", [bid(2, "Cy", "2026-03-03 21:00", A=1)])
    assert [message.to for message in match.sync().messages] == ["Cy"]
    assert match.refused() == [("Bids", 6)]


@pytest.mark.parametrize(
    ("tab", "cell", "value"),
    [("Performers", "C4", 71), ("Performances", "C9", 3), ("Players", "B2", 6), ("Queries", "F2", "x")],
)
def test_the_setup_and_void_marks_are_history_too(match, tab, cell, value):
    assert [place.split("!")[0] for place in places(stopped(match.set(tab, cell, value)), "changed")] == [tab]


def test_a_changed_ruling_is_history(match):
    report = stopped(match.type("Match", "pressure, next round"))
    assert places(report, "changed") == {"Match!B4": 'pressure was "this round", and is now "next round".'}


@pytest.mark.parametrize(
    ("tab", "cell", "value"),
    [
        ("Bids", "B2", " ANN "),
        ("Bids", "C2", "1 chip"),
        ("Bids", "D2", 0),
        ("Performers", "F9", 47),
        ("Match", "B3", None),
    ],
)
def test_an_edit_that_alters_nothing_published_is_taken_quietly(match, tab, cell, value):
    before = match.result()
    assert match.set(tab, cell, value).sync().messages == ()
    assert match.result() == before


def test_a_new_alias_cannot_change_the_past():
    match = corruption(bid(1, "Boss", A=1), Players="Player, Aliases\nAnn, Boss\nBo\nCy")
    match.play(1)
    match.set("Players", "B2", None).set("Players", "B3", "Boss").type("Bids", [bid(2, "Boss", B=1)])
    assert match.sync(amend=True).changes == ()
    assert scores(match.play(2)) == {"Ann": 60, "Bo": 10, "Cy": 0}


def test_a_renamed_player_keeps_their_seat_and_rows_through_an_alias(match):
    match.set("Players", "A2", "Anna")
    assert set(places(stopped_by_cells(match), "unreadable")) == {"Bids!B2", "Bids!B5"}
    match.set("Players", "C1", "Aliases").set("Players", "C2", "Ann").sync(amend=True)
    assert scores(match.result()) == {"Anna": 60, "Bo": 20, "Cy": 0}


def stopped_by_cells(match):
    with pytest.raises(NeedsHost) as stop:
        match.sync(amend=True)
    return stop.value.report


def test_new_wording_is_no_change(match, monkeypatch):
    monkeypatch.setattr(posts, "dollars", lambda amount: f"{amount} dollars")
    assert match.set("Bids", "B2", "ann").sync().messages == ()
    assert "$30.00" in match.show()


def test_a_rule_fix_is_taken_up_as_an_amendment(match, monkeypatch):
    monkeypatch.setattr(judging, "PERFORMANCE_POTS", (30, 20))
    monkeypatch.setattr(GAME, "rules_version", 2)
    assert {change.to for change in stopped(match).changes} == {None, "Bo"}
    match.sync(amend=True)
    assert match.sync().messages == ()
    assert scores(match.result())["Bo"] == 40
    monkeypatch.undo()
    with pytest.raises(BookError, match="newer hostkit"):
        match.sync()
