from datetime import datetime

import pytest

from hostkit import NeedsHost
from tests.support.corruption import bid, corruption, scores
from tests.support.desk import table

PLAYERS = "Player, Email, Code\nAnn, ann@example.com\nBo, , quince-42\nCy"
TAB = "Form Responses 1"


def at(hour):
    return datetime(2026, 3, 2, hour)


def desk_with(titles, *responses, tab=TAB):
    return corruption(Players=PLAYERS, **{tab: [["Timestamp", *titles], *responses]})


def test_responses_are_collected_once_by_email_or_code_and_the_tab_is_left_alone(clock):
    desk = desk_with(
        ["Email Address", "Code", "Player", "Performer", "Stat", "A"],
        [at(9), "ANN@example.com", None, "Cy", "A", "Beauty", 2],
        [at(10), None, "quince-42", None, None, None, 1],
    )
    before = desk.twin().tabs[TAB]
    desk.sync()
    assert scores(desk.play(1)) == {"Ann": 20, "Bo": 10, "Cy": 0}
    assert desk.tabs["Queries"][1:] == [[1, "Ann", "A", "Beauty", "2026-03-02 09:00+00:00"]]
    assert desk.tabs[TAB] == before


@pytest.mark.parametrize(
    ("titles", "answers"),
    [
        (["Email Address"], ["eve@example.com"]),
        (["Email"], ["ann@example.com"]),
        (["Code"], [None]),
        (["Email Address", "Code"], ["ann@example.com", "quince-42"]),
    ],
)
def test_a_response_from_nobody_in_particular_is_not_taken(titles, answers):
    desk = desk_with([*titles, "A"], [at(9), *answers, 1])
    assert desk.sync().missing == ("Ann", "Bo", "Cy")
    assert "This response is not read" in desk.problems("warning")[f"{TAB}!A2"]


def test_timestamps_are_trusted_so_the_host_is_not_asked(clock):
    desk = desk_with(
        ["Email Address", "Code", "A"], [at(9), "ann@example.com", None, 1], [at(11), None, "quince-42", 1]
    )
    assert desk.type("Deadlines", "1, 2026-03-02 10:00").sync().missing == ("Bo", "Cy")
    assert "after the deadline" in desk.show(to="Bo")


def test_a_response_from_before_the_close_does_not_land_in_the_next_round(clock):
    desk = desk_with(["Code", "A"])
    desk.play(1)
    assert "Bo" in desk.type(TAB, [[at(11), "quince-42", 1]]).sync().missing
    assert "Bo" not in desk.type(TAB, [[at(13), "quince-42", 1]]).sync().missing


def test_a_blank_response_to_a_form_for_bids_is_a_pass(clock):
    assert desk_with(["Code", "A", "B"], [at(9), "quince-42"]).sync().missing == ("Ann", "Cy")


def test_a_question_that_fits_no_column_is_pointed_out():
    assert "names no column" in desk_with(["Code", "Chips on A"]).problems("warning")[f"{TAB}!C1"]


def test_a_response_is_not_taken_again_when_the_host_corrects_the_form_or_the_players(clock):
    desk = desk_with(["Code", "To", "Garnets", "Why"], [at(9), "quince-42", "Cy", 1, "a tip"])
    desk.sync()
    desk.set(TAB, "E1", "Reason").sync()
    desk.set("Players", "C3", None).sync()
    desk.set("Players", "C2", "quince-42").sync()
    assert len(desk.tabs["Transfers"]) == 2


def test_a_response_from_before_an_undo_does_not_land_in_the_reopened_round(clock):
    desk = desk_with(["Code", "A"], [at(9), "quince-42", 1])
    desk.play(1)
    clock.set("2026-03-02 14:00")
    desk.type(TAB, [[at(13), "quince-42", 4]]).undo()
    desk.play(1)
    assert "Bo: 1 on A" in desk.show(round=1)
    assert "before round 1 was reopened" in desk.show(to="Bo")


@pytest.mark.parametrize(
    ("players", "cells"),
    [
        ("Ann, ann@example.com, quince-42\nBo\nCy", {"C2"}),
        ("Ann\nBo, ann@example.com, quince-42\nCy", {"B3"}),
        ("Bo, ann@example.com\nAnn, , quince-42\nCy", {"B2", "C3"}),
    ],
)
def test_a_sort_of_one_column_of_players_gives_nobody_anothers_answer(clock, players, cells):
    desk = desk_with(["Email Address", "Code", "Performer", "Stat"])
    desk.start()
    desk.tabs["Players"][1:] = table(players)
    desk.type(TAB, [[at(9), "ann@example.com", None, "A", "Beauty"], [at(9), None, "quince-42", "B", "Beauty"]])
    with pytest.raises(NeedsHost) as stop:
        desk.sync()
    assert {each.cell for each in stop.value.report.problems if each.kind == "unreadable"} == cells
    assert "Beauty is" not in desk.text("Journal")


def test_a_sort_of_the_aliases_alone_shows_nobody_anothers_bid():
    desk = corruption(bid(1, "Annie", A=3), Players="Player, Aliases\nAnn, Annie\nBo, Bobo\nCy")
    desk.sync()
    desk.set("Players", "B2", "Bobo").set("Players", "B3", "Annie")
    with pytest.raises(NeedsHost):
        desk.sync()
    assert "3 on A" not in desk.show(to="Bo")


def test_a_second_tab_of_the_same_responses_pays_no_gift_twice(clock):
    gift = [at(9), "quince-42", "Cy", 1]
    desk = desk_with(["Code", "To", "Garnets"], gift)
    desk.sync()
    desk.type("Form Responses 2", [*desk.tabs[TAB], [at(10), "quince-42", "Ann", 1]]).sync()
    assert [row[2] for row in desk.tabs["Transfers"][1:]] == ["Cy", "Ann"]
