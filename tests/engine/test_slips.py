"""Slips of a tired host that must not change a result without a word."""

from datetime import datetime

from hostkit.testing.memory import MemoryMatch
from tests.support.corruption import BIDS_HEADER, bid, corruption, everyone_bids, scores
from tests.support.reports import stopped


def warnings(report):
    return {problem.place: problem.text for problem in report.problems if problem.kind == "warning"}


def test_a_round_in_which_nothing_is_owed_is_not_lost_to_a_repeated_command():
    match = MemoryMatch("triangular-trade", {"Players": "Player\nAnn\nBo\nCy"})
    match.play(9)
    assert stopped(match.resolve).round == 10


def test_undo_does_not_pull_the_next_rounds_row_into_the_reopened_one():
    match = corruption(*everyone_bids(1))
    match.resolve()
    assert stopped(match.type("Bids", [bid(None, "Ann", H=2)]).undo).problems[0].place == "Bids!A5"
    assert match.set("Bids", "A5", 2).undo().round == 1


def test_mending_an_unreadable_row_does_not_put_it_after_its_replacement():
    match = corruption(bid(1, "Ann", A="thre"), bid(1, "Ann", B=1))
    stopped(match.sync)
    assert scores(match.set("Bids", "C2", 3).play(1))["Ann"] == 10


def test_a_row_that_counts_from_above_another_is_pointed_out():
    match = corruption(bid(1, "Ann", void="x", A=1), bid(1, "Ann", B=1))
    match.sync()
    assert "this was read last" in warnings(match.set("Bids", "L2", None).resolve(allow_missing=True))["Bids!B2"]


def test_a_row_sorted_above_the_header_is_not_dropped():
    match = corruption(Bids=[bid(1, "Ann", A=1), BIDS_HEADER])
    assert "above the headers" in match.problems("unreadable")["Bids!A1"]


def test_a_renamed_tab_does_not_take_its_rows_with_it():
    match = corruption(*everyone_bids(1))
    match.sync()
    match.tabs["bids round 1"] = match.tabs.pop("Bids")
    report = stopped(match.resolve, through=1, allow_missing=True)
    assert "had rows, and is gone" in report.problems[0].text
    assert list(warnings(report)) == ["bids round 1"]


def test_a_misplaced_alias_can_be_put_right_until_the_close():
    match = corruption(bid(1, "Al", A=1), Players="Player, Aliases\nAnn, Al\nBo\nCy")
    match.sync()
    match.set("Players", "B2", None).set("Players", "B3", "Al").sync(amend=True)
    assert scores(match.play(1))["Bo"] == 30


def test_odd_times_are_pointed_out():
    match = corruption(bid(1, "Ann", "2098-03-02 10:00")).type("Deadlines", [[1, datetime(2099, 3, 2)]])
    assert list(match.problems("warning")) == ["Bids!K2", "Deadlines!B2"]


def test_a_deadline_that_has_passed_or_does_nothing_is_pointed_out():
    match = corruption(*everyone_bids(1))
    assert "has passed" in warnings(match.resolve(deadline="2020-01-01 10:00"))["Deadlines"]
    assert "was not set" in warnings(match.resolve(through=1, deadline="auto"))["Deadlines"]


def test_a_missing_players_row_for_a_later_round_is_pointed_out():
    match = corruption(bid(1, "Ann"), bid(1, "Bo"), bid(2, "Cy"))
    assert "Row 4 of Bids is Cy's" in stopped(match.resolve).next_step


def test_a_corrected_message_is_marked_when_shown():
    match = corruption(*everyone_bids(1))
    match.resolve()
    match.set("Bids", "C2", 2).sync(amend=True)
    assert "replaces the next message.\n\n== Round 1 results ==\n\n- Ann: 1 on A" in match.show(round=1)
