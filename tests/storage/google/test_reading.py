"""What Google keeps beside a cell's value: strikethrough, links and formats of dates."""

from datetime import date, datetime, time

import pytest

import hostkit
from hostkit.grid import Changes
from hostkit.storage import BookBusy, WriteOptions, open_book
from tests.support.corruption import GAME
from tests.support.files import cli
from tests.support.google_sheet import Link, Runs, Struck


def opened(sheet):
    return open_book(sheet.url, WriteOptions())


@pytest.mark.parametrize(
    ("typed", "standing"),
    [
        (Struck(3), ""),
        (Struck("Ann"), ""),
        (Runs([("3", True), ("5", None)]), "5"),
        (Runs([("\U0001f48e", None), ("3", True), ("5", None)]), "\U0001f48e5"),
        (Struck(Runs([("3", None), ("5", False)])), "5"),
        (Runs([("3", None), ("5", False)]), None),
        (Struck(None), None),
    ],
)
def test_strikethrough_is_seen_in_cells_and_in_parts_of_them(google, typed, standing):
    sheet = google.blank()
    sheet.set("Sheet1", "B2", typed)
    assert opened(sheet).grid("Sheet1").struck.get((2, 2)) == standing


def test_a_struck_row_is_not_played_and_a_struck_word_is_left_out(sheet):
    sheet.type("Queries", map(Struck, [1, "Bo", "A", "Beauty"]), [1, Runs([("Bo", True), ("Cy", None)]), "B", "Beauty"])
    assert {message.to for message in hostkit.open(sheet.url).sync().messages} == {"Ann", "Cy"}


def test_a_row_struck_while_hostkit_runs_stops_the_write(google, sheet):
    google.before("sharing", lambda: sheet.set("Queries", "B2", Struck("Ann")))
    with pytest.raises(BookBusy, match="changed while"):
        hostkit.open(sheet.url).sync()


def test_the_digest_changes_only_with_an_edit(sheet):
    before = opened(sheet).digest
    assert opened(sheet).digest == before
    sheet.set("Queries", "B2", Struck("Ann"))
    assert opened(sheet).digest != before


def test_what_hostkit_writes_is_not_struck_by_the_format_of_its_cell(google):
    sheet = google.blank()
    sheet.type("Sheet1", [Struck(None), "in use"], [Struck(None)])
    opened(sheet).commit(Changes([], {"Sheet1": {(1, 1): "a", (2, 1): "b", (3, 1): "c"}}, "Sheet1"))
    grid = opened(sheet).grid("Sheet1")
    assert (grid.rows, grid.struck) == ({1: {1: "a", 2: "in use"}, 2: {1: "b"}, 3: {1: "c"}}, {})


@pytest.mark.parametrize("typed", [date(2026, 3, 2), datetime(2026, 3, 2), datetime(2026, 3, 2, 19, 1), time(19, 30)])
def test_a_day_a_moment_and_a_time_of_day_are_told_apart(google, typed):
    sheet = google.blank()
    sheet.set("Sheet1", "A1", typed)
    assert opened(sheet).grid("Sheet1").rows == {1: {1: typed}}


@pytest.fixture
def unstarted(google):
    """A match of three, and the cell of Ann's sheet."""
    sheet = google.blank()
    hostkit.new(GAME, sheet.url, players=["Ann", "Bo", "Cy"])
    return sheet, f"{'ABCDEFGH'[sheet.rows('Players')[0].index('Sheet')]}2"


@pytest.mark.parametrize("is_chip", [False, True])
def test_a_sheet_is_found_by_its_chip_or_titled_link_and_a_linked_name_stays_a_name(google, unstarted, is_chip):
    (sheet, cell), anns = unstarted, google.blank()
    sheet.set("Players", cell, Link("Ann's moves", f"{anns.url}/edit", is_chip))
    sheet.set("Players", "A2", Link("Ann", anns.url, is_chip))
    hostkit.open(sheet.url).handout()
    assert "Ann" in anns.text(anns.names[0])
    assert sheet.cell("Players", cell) == "Ann's moves"


def test_a_title_with_no_link_behind_it_is_unreadable(unstarted):
    sheet, cell = unstarted
    sheet.set("Players", cell, "Ann's moves")
    [problem] = [each for each in hostkit.open(sheet.url).check().problems if each.kind == "unreadable"]
    assert problem.cell == cell and "neither a link nor a workbook" in problem.text


def test_a_day_with_no_hour_gains_none_in_a_copy(google, sheet):
    sheet.set("Notes", "A1", date(2026, 3, 2))
    copy = google.blank()
    assert cli("copy", sheet.url, copy.url).exit_code == 0
    assert opened(copy).grid("Notes").rows == {1: {1: date(2026, 3, 2)}}
