from datetime import datetime

import pytest
from openpyxl.styles import Font

from hostkit import NeedsHost
from hostkit.testing.memory import table
from tests.support.corruption import bid, corruption, scores

PLAYERS = "Player, Email, Code\nAnn, ann@example.com\nBo, , quince-42\nCy"
TAB = "Form Responses 1"


def at(hour):
    return datetime(2026, 3, 2, hour)


def match_with(titles, *responses, tab=TAB):
    return corruption(Players=PLAYERS, **{tab: [["Timestamp", *titles], *responses]})


def test_responses_are_collected_once_by_email_or_code_and_the_tab_is_left_alone(clock):
    match = match_with(
        ["Email Address", "Code", "Player", "Performer", "Stat", "A"],
        [at(9), "ANN@example.com", None, "Cy", "A", "Beauty", 2],
        [at(10), None, "quince-42", None, None, None, 1],
    )
    before = match.twin().tabs[TAB]
    match.sync()
    assert scores(match.play(1)) == {"Ann": 20, "Bo": 10, "Cy": 0}
    assert match.tabs["Queries"][1:] == [[1, "Ann", "A", "Beauty", "2026-03-02 09:00+00:00"]]
    assert match.tabs[TAB] == before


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
    match = match_with([*titles, "A"], [at(9), *answers, 1])
    assert match.sync().missing == ("Ann", "Bo", "Cy")
    assert "This response is not read" in match.problems("warning")[f"{TAB}!A2"]


def test_timestamps_are_trusted_so_the_host_is_not_asked(clock):
    match = match_with(
        ["Email Address", "Code", "A"], [at(9), "ann@example.com", None, 1], [at(11), None, "quince-42", 1]
    )
    assert match.type("Deadlines", "1, 2026-03-02 10:00").sync().missing == ("Bo", "Cy")
    assert "after the deadline" in match.show(to="Bo")


def test_a_response_from_before_the_close_does_not_land_in_the_next_round(clock):
    match = match_with(["Code", "A"])
    match.play(1)
    assert "Bo" in match.type(TAB, [[at(11), "quince-42", 1]]).sync().missing
    assert "Bo" not in match.type(TAB, [[at(13), "quince-42", 1]]).sync().missing


def test_a_blank_response_to_a_form_for_bids_is_a_pass(clock):
    assert match_with(["Code", "A", "B"], [at(9), "quince-42"]).sync().missing == ("Ann", "Cy")


def test_a_question_that_fits_no_column_is_pointed_out():
    assert "names no column" in match_with(["Code", "Chips on A"]).problems("warning")[f"{TAB}!C1"]


def test_a_response_is_not_taken_again_when_the_host_corrects_the_form_or_the_players(clock):
    match = match_with(["Code", "To", "Garnets", "Why"], [at(9), "quince-42", "Cy", 1, "a tip"])
    match.sync()
    match.set(TAB, "E1", "Reason").sync()
    match.set("Players", "C3", None).sync()
    match.set("Players", "C2", "quince-42").sync()
    assert len(match.tabs["Transfers"]) == 2


def test_a_response_from_before_an_undo_does_not_land_in_the_reopened_round(clock):
    match = match_with(["Code", "A"], [at(9), "quince-42", 1])
    match.play(1)
    clock.set("2026-03-02 14:00")
    match.type(TAB, [[at(13), "quince-42", 4]]).undo()
    match.play(1)
    assert "Bo: 1 on A" in match.show(round=1)
    assert "before round 1 was reopened" in match.show(to="Bo")


@pytest.mark.parametrize(
    ("players", "cells"),
    [
        ("Ann, ann@example.com, quince-42\nBo\nCy", {"C2"}),
        ("Ann\nBo, ann@example.com, quince-42\nCy", {"B3"}),
        ("Bo, ann@example.com\nAnn, , quince-42\nCy", {"B2", "C3"}),
    ],
)
def test_a_sort_of_one_column_of_players_gives_nobody_anothers_answer(clock, players, cells):
    match = match_with(["Email Address", "Code", "Performer", "Stat"])
    match.start()
    match.tabs["Players"][1:] = table(players)
    match.type(TAB, [[at(9), "ann@example.com", None, "A", "Beauty"], [at(9), None, "quince-42", "B", "Beauty"]])
    with pytest.raises(NeedsHost) as stop:
        match.sync()
    assert {each.cell for each in stop.value.report.problems if each.kind == "unreadable"} == cells
    assert "Beauty is" not in match.text("Journal")


def test_a_sort_of_the_aliases_alone_shows_nobody_anothers_bid():
    match = corruption(bid(1, "Annie", A=3), Players="Player, Aliases\nAnn, Annie\nBo, Bobo\nCy")
    match.sync()
    match.set("Players", "B2", "Bobo").set("Players", "B3", "Annie")
    with pytest.raises(NeedsHost):
        match.sync()
    assert "3 on A" not in match.show(to="Bo")


def test_a_second_tab_of_the_same_responses_pays_no_gift_twice(clock):
    gift = [at(9), "quince-42", "Cy", 1]
    match = match_with(["Code", "To", "Garnets"], gift)
    match.sync()
    match.type("Form Responses 2", [*match.tabs[TAB], [at(10), "quince-42", "Ann", 1]]).sync()
    assert [row[2] for row in match.tabs["Transfers"][1:]] == ["Cy", "Ann"]


@pytest.mark.parametrize(
    ("tab", "titles"),
    [
        ("Formularantworten 1", ["Zeitstempel", "E-Mail-Adresse"]),
        ("Bids (Antworten)", ["Marca temporal", "Dirección de correo electrónico"]),
        ("Match 1 (Responses)", ["Timestamp", "Email Address"]),
        ("Sheet7", ["Timestamp", "Email Address"]),
    ],
)
def test_a_forms_tab_is_known_by_its_shape(clock, tab, titles):
    match = corruption(Players=PLAYERS, **{tab: [[*titles, "A"], [at(9), "ann@example.com", 1]]})
    assert match.problems("warning") == {}
    assert scores(match.play(1))["Ann"] == 30


def test_a_form_in_an_unknown_language_is_pointed_out_and_the_hosts_own_log_is_not(clock):
    form = [["Aikaleima", "Sähköpostiosoite", "A"], [at(9), "ann@example.com", 1]]
    match = corruption(Players=PLAYERS, Vastaukset=form, Diary=[["When", "What"], [at(9), "began"]])
    assert list(match.problems("warning")) == ["Vastaukset!A1"]


def test_of_two_questions_with_one_title_either_may_be_answered_but_not_both(clock):
    match = match_with(
        ["Email Address", "Code", "A", "A"], [at(9), "ann@example.com", None, None, 1], [at(9), None, "quince-42", 1, 2]
    )
    assert match.sync().missing == ("Bo", "Cy")
    assert "D3 and E3" in match.problems("warning")[f"{TAB}!E3"]
    match.set(TAB, "E1", "B").play(1)
    assert "Bo: 1 on A and 2 on B" in match.show(round=1)


@pytest.mark.parametrize("answers", [[None, 3], [1, 3], [None, "three please"]])
def test_an_answer_under_an_unknown_title_holds_the_response_and_the_round(clock, answers):
    match = match_with(["Code", "A", "Chips on B"], [at(9), "quince-42", *answers])
    match.type("Bids", [bid(1, player, C=1) for player in ("Ann", "Bo", "Cy")])
    with pytest.raises(NeedsHost) as stop:
        match.resolve()
    assert stop.value.report.missing == ("Bo",)
    match.set(TAB, "D1", "B").set(TAB, "D2", 3).resolve()
    assert "3 on B" in match.show(round=1)


def test_a_comment_beside_a_move_does_not_hold_it(clock):
    assert "Bo" not in match_with(["Code", "A", "Having fun?"], [at(9), "quince-42", 1, "very much"]).sync().missing


def test_the_host_is_asked_about_a_timestamp_in_a_repeated_hour_that_holds_the_deadline(clock):
    clock.set("2026-10-25 12:00")
    responses = [["Timestamp", "Code", "A"], [datetime(2026, 10, 25, 1, 15), "quince-42", 1]]
    match = corruption(Players=PLAYERS, settings={"time zone": "Europe/London"}, **{TAB: responses})
    assert list(match.type("Deadlines", "1, 2026-10-25 01:30+01:00").problems("question")) == ["Bids!K2"]


def test_a_struck_response_is_not_played(table):
    def respond(workbook):
        workbook["Players"]["D1"], workbook["Players"]["D2"] = "Code", "quince-42"
        form = workbook.create_sheet(TAB)
        for row in (["Timestamp", "Code", "A"], [at(9), "quince-42", 1], [at(10), "quince-42", 2]):
            form.append(row)
        form["C3"].font = Font(strike=True)

    table.edit(None, respond)
    table.match.sync()
    assert table.rows("Bids", "Player", "A") == [("Ann", 1)]
