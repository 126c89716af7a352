"""Players' own sheets and forms, on Google."""

from datetime import datetime

import pytest

import hostkit
from tests.support.corruption import GAME


def handed_out(google, players, game=GAME):
    """The host's match, and each player's sheet."""
    host = google.blank()
    match = hostkit.new(game, host.url, players=players)
    match.start()
    match.handout()
    header, *seats = host.rows("Players")
    by_url = {sheet.url: sheet for sheet in google.sheets.values()}
    return host, match, {seat[0]: by_url[seat[header.index("Sheet")]] for seat in seats}


def test_a_round_from_tick_to_post(google):
    host, match, sheets = handed_out(google, ["Ann", "Bo", "Cy"])
    assert sheets["Ann"].data("Queries", "D2")["dataValidation"]["condition"]["type"] == "BOOLEAN"
    sheets["Ann"].audiences.append("anyone")
    sheets["Ann"].type("Queries", [None, "A", "Beauty", True], [None, "B", "Beauty", False])
    for sheet in sheets.values():
        sheet.set("Bids", "J2", True)
    assert match.resolve().closed == (1,)
    assert [row[:4] for row in host.rows("Queries")[1:]] == [[1, "Ann", "A", "Beauty"]]
    assert "A's Beauty is" in sheets["Ann"].text("Messages") and "Your round 1" not in sheets["Ann"].text("Messages")
    assert "Beauty is" not in sheets["Bo"].text("Messages")
    assert match.post().delivered == ("Ann", "Bo", "Cy")
    assert "Your round 1" in sheets["Bo"].text("Messages")


def test_a_sheet_that_is_no_longer_shared_holds_nobody_up(google):
    _, match, sheets = handed_out(google, ["Ann", "Bo", "Cy"])
    for sheet in sheets.values():
        sheet.set("Bids", "J2", True)
    sheets["Ann"].role = None
    report = match.sync()
    assert (report.missing, report.delivered) == (("Ann",), ("Bo", "Cy"))


def test_no_round_is_closed_while_google_keeps_the_players_sheets_out_of_reach(google):
    _, match, sheets = handed_out(google, ["Ann", "Bo", "Cy"])
    for sheet in sheets.values():
        sheet.set("Bids", "J2", True)
    match.sync()
    sheets["Ann"].type("Bids", [None, 4, *[None] * 7, True])
    google.fail("read", None, *[503] * 6)
    with pytest.raises(hostkit.BookError, match="No round was closed"):
        match.resolve()
    assert match.resolve().closed == (1,)
    assert "Ann: 4 on A" in match.show(round=1)


def test_a_row_collected_in_a_run_that_could_not_write_is_collected_once_by_the_next(google):
    host, match, sheets = handed_out(google, ["Ann", "Bo", "Cy"])
    sheets["Ann"].type("Queries", [None, "A", "Beauty", True])
    google.before("sharing", lambda: host.type("Queries", [1, "Bo", "B", "Beauty"]))
    with pytest.raises(hostkit.BookError):
        match.sync()
    assert "Beauty is" not in sheets["Ann"].text("Messages")
    for _ in range(2):
        match.sync()
    assert [row[1] for row in host.rows("Queries")[1:]] == ["Bo", "Ann"]


def test_thirteen_busy_sheets_stay_inside_the_quota_however_often_they_are_synced(google):
    _, match, sheets = handed_out(google, [f"P{number}" for number in range(13)])
    for stat in ("Beauty", "Coolness", "Cuteness"):
        for sheet in sheets.values():
            sheet.type("Queries", [None, "A", stat, True])
        assert len(match.sync().delivered) == 13
    assert google.refused_for_quota == 0


@pytest.mark.parametrize("synced_first", [False, True])
def test_blank_sheets_that_the_host_made_are_filled(google, synced_first):
    host, sheets = google.blank(), [google.blank() for _ in range(3)]
    match = hostkit.new(GAME, host.url, players=["Ann", "Bo", "Cy"])
    for row, sheet in enumerate(sheets, 2):
        host.set("Players", f"D{row}", sheet.url)
    if synced_first:
        match.sync()
    assert match.handout().delivered == ("Ann", "Bo", "Cy")
    assert {"Bids", "Messages"} <= set(sheets[0].names)


def test_the_next_match_refills_the_same_sheet_and_takes_none_of_its_old_rows(google):
    _, _, sheets = handed_out(google, ["Ann", "Bo", "Cy"])
    sheets["Ann"].set("Bids", "J2", True)
    host = google.blank()
    match = hostkit.new("megagem", host.url, players=["Ann", "Bo", "Cy"])
    host.set("Players", "D2", sheets["Ann"].url)
    match.handout()
    assert match.sync().missing == ("Ann", "Bo", "Cy")
    assert sheets["Ann"].rows("Bids") == [["Round", "Bid", "Reveal", "Send"]]


def test_a_forms_timestamps_are_in_the_sheets_zone_and_its_tab_is_never_written(google, sheet):
    sheet.properties["timeZone"] = "America/New_York"
    sheet.set("Players", "E3", "bo@example.com")
    responses = [["Timestamp", "Email Address", "A"], [datetime(2026, 3, 2, 9), "bo@example.com", 2]]
    sheet.type("Form Responses 1", *responses)
    before = sheet.rows("Form Responses 1")
    hostkit.open(sheet.url).sync()
    assert sheet.cell("Bids", "K2") == "2026-03-02 14:00+00:00"
    assert sheet.rows("Form Responses 1") == before
