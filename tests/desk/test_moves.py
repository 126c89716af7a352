"""Taking moves, by message and by form, and never twice."""

from datetime import UTC, datetime, timedelta

import openpyxl
from openpyxl.styles import Font

import hostkit
from tests.support.desk import Visitor


def rows(match, tab):
    return [(row.player, row.status) for row in match.state().tabs[tab].rows]


def chat(*messages):
    return "\n".join(f"{name} — Today at {datetime.now(UTC):%H:%M}\n{text}" for name, text in messages)


def test_a_message_stands_beside_its_reading_with_its_reply_ready(at_round, match):
    page = at_round.press("Add the message", Player="Ann", Message="A: 3 please")
    assert rows(match, "Inbox") == [("Ann", "counted")]
    assert "Waiting for Bo and Cy." in page.text
    assert "Ann Counted A: 3 please 3 on A" in page.text
    assert page.form("Copy for Ann")["data-copy"] == match.messages()[-1].parts()[0]


def test_a_stretch_of_chat_is_shown_before_it_is_added(at_round, match):
    preview = at_round.press("Add the message", Message=chat(("Ann", "3 on A"), ("Bo", "good luck!")))
    assert "2 messages" in preview.text
    assert rows(match, "Inbox") == []
    preview.press("Add these messages")
    assert rows(match, "Inbox") == [("Ann", "counted"), ("Bo", "chat")]


def test_proposals_are_confirmed_or_dismissed(at_round, match):
    page = at_round.press("Add the message", Player="Ann", Message="4 on B, no wait, 4 on C")
    page = page.press("Add the message", Player="Bo", Message="2 on A, no wait, 2 on B")
    assert rows(match, "Inbox") == [("Ann", "proposed"), ("Bo", "proposed")]
    page.press("Confirm Ann").press("Dismiss Bo")
    assert rows(match, "Inbox") == [("Ann", "counted"), ("Bo", "dismissed")]


def test_a_message_that_is_not_understood_is_kept_and_can_be_fixed(at_round, match):
    page = at_round.press("Add the message", Player="Ann", Message="3 on Z")
    assert (page.status, rows(match, "Inbox")) == (200, [("Ann", "unreadable")])
    page.follow("Fix Ann").press("Save the row", Message="3 on A")
    assert rows(match, "Inbox") == [("Ann", "counted")]


def test_the_same_click_twice_adds_once(at_round, match):
    answers = [at_round.press("Add the message", Player="Ann", Message="3 on A").status for _ in range(2)]
    assert (answers, len(rows(match, "Inbox"))) == ([200, 200], 1)


def test_a_second_tab_is_asked_before_it_adds_again_even_after_a_restart(at_round, match, tmp_path):
    at_round.press("Add the message", Player="Ann", Message="3 on A")
    at_round.visitor = Visitor(tmp_path)
    asked = at_round.press("Add the message", Player="Ann", Message="3 on A")
    assert "may be in already" in asked.text
    assert at_round.press("Add the message", Player="Bo", Message="3 on A").status == 200
    assert [player for player, _ in rows(match, "Inbox")] == ["Ann", "Bo"]
    asked.press("Add it anyway")
    assert [player for player, _ in rows(match, "Inbox")] == ["Ann", "Bo", "Ann"]


def test_a_move_typed_for_a_closed_round_is_held_back(at_round, match):
    match.resolve(through=1, allow_missing=True)
    assert "no longer open" in at_round.press("Add the message", Player="Ann", Message="3 on A").text
    assert rows(match, "Inbox") == []


def test_a_row_is_entered_changed_and_voided_by_form(at_round, match):
    page = at_round.follow("Bids").press("Add the row", Player="Bo", A="2")
    page = page.follow("Moves").follow("Fix Bo").press("Save the row", A="", C="5")
    assert match.state().tabs["Bids"].rows[0].values == {"Round": "1", "Player": "Bo", "C": "5"}
    page.follow("Moves").follow("Fix Bo").press("Void the row")
    assert rows(match, "Bids") == [("Bo", "void")]


def test_a_struck_move_is_voided_as_its_warning_advises(at_round, match):
    match.submit("Bids", "Bo", {"A": 2})
    book = openpyxl.load_workbook(match.location)
    for cell in book["Bids"][2]:
        cell.font = Font(strike=True)
    book.save(match.location)
    page = at_round.follow("Moves")
    assert "mark it Void" in page.text
    page = page.follow("Fix Bo").press("Void the row").follow("Moves")
    assert "mark it Void" not in page.text and "Void the row" not in page.follow("Fix Bo").text


def test_a_bad_cell_is_named_and_nothing_is_written(at_round, match):
    page = at_round.follow("Bids").press("Add the row", Player="Bo", A="lots")
    assert (page.status, rows(match, "Bids")) == (422, [])
    assert page.form("Try again")["fields"]["A"] == ["lots"]


def test_an_old_form_does_not_overwrite_a_newer_row(at_round, match):
    form = at_round.follow("Bids").press("Add the row", Player="Bo", A="2").follow("Moves").follow("Fix Bo")
    match.edit("Bids", 2, {"A": 9}, seen=match.state().tabs["Bids"].rows[0].values)
    assert form.press("Save the row", A="3").status == 409
    assert match.state().tabs["Bids"].rows[0].values["A"] == "9"


def test_a_players_page_has_their_conversation_and_nobody_elses(at_round, match, host):
    match.add("Ann", "3 on A")
    match.add("Bo", "7 on B")
    page = at_round.follow("Ann")
    assert "3 on A" in page.text
    assert "7 on B" not in page.text
    assert " ".join(match.status("Ann").split()) in page.follow("Their status").text


def test_the_last_word(at_round, match):
    last_word = at_round.follow("Last word")
    last_word.follow("Transfers").press("Add the row", From="Bank", To="Cy", Garnets="2")
    at_round.follow("Bo").follow("Extend their deadline").press("Add the row", Deadline="2099-01-02 20:00")
    last_word.follow("Announcements").press("Add the row", Text="No whispering.")
    last_word.press("Write reminders")
    _, bo, cy = match.state().players
    assert (cy.garnets, bo.deadline.year) == (2, 2099)
    assert "No whispering." in match.show()
    assert {each.to for each in match.messages()[-3:]} == {"Ann", "Bo", "Cy"}


def test_only_the_settings_that_were_changed_are_saved(host, tmp_path):
    form = host.go("/new/match/scoresheet").press("Make the match", Players="Ann, Bo").follow("Setup")
    form.follow("Setup").press("Save the settings", title="From another tab")
    saved = form.press("Save the settings", best="lowest").form("Save the settings")["fields"]
    assert (saved["title"], saved["best"]) == (["From another tab"], ["lowest"])


def test_a_time_is_typed_in_words_and_kept_as_a_date(at_round, match):
    form = at_round.follow("Set or extend")
    assert "no time of day" in form.press("Add the row", Deadline="tomorrow").text
    days = {datetime.now(UTC).date()}
    page = form.press("Add the row", Deadline="tomorrow 9pm", Player="Bo")
    days.add(datetime.now(UTC).date())
    [row] = match.state().tabs["Deadlines"].rows
    assert row.values["Deadline"] in {f"{day + timedelta(days=1)} 21:00" for day in days}
    page.follow("Bids").press("Add the row", Player="Bo", A="2", Time="2h ago")
    assert datetime.fromisoformat(match.state().tabs["Bids"].rows[0].values["Time"] + "Z") < datetime.now(UTC)


def test_a_pregame_has_its_own_messages_and_leads_to_the_tab_that_it_asks_for(host, tmp_path):
    match = hostkit.new("triangular-trade", tmp_path / "trade.xlsx", players=["Ann", "Bo", "Cy"], seed="desk")
    match.start()
    match.add("Ann", "2 crons for Europe")
    page = host.go("/").follow("Transoceanic")
    assert "Seconds" in page.follow("Open Puzzle times").text
    match.resolve(through=0, allow_missing=True)
    moves = page.follow("Moves")
    assert "2 crons for Europe" not in moves.text
    assert "2 crons for Europe" in moves.follow("Round 0").text


def test_a_message_that_holds_up_the_close_is_confirmed_from_there(at_round, match):
    page = at_round.press("Add the message", Player="Ann", Message="4 on B, no wait, 4 on C")
    page.follow("Close round").press("Confirm Ann")
    assert rows(match, "Inbox") == [("Ann", "counted")]
