"""How tabs look in a sheet, and what is left alone."""

import copy
from datetime import datetime, timedelta

import pytest

import hostkit
from hostkit.grid import Cell, Changes, Dropdown, Sheet, Style
from hostkit.storage import WriteOptions, create_book, open_book
from tests.support.google_sheet import Formula


def written(google, *sheets):
    sheet = google.blank()
    create_book(sheet.url, sheets[0].name, WriteOptions()).commit(Changes(sheets, {}, sheets[0].name))
    return sheet


def test_a_tab_has_its_colours_sizes_notes_links_and_frozen_header(google):
    banner = Style(bold=True, colour="FFFFFF", fill="FF0000", wrap=True)
    rows = [
        [Cell("Top", banner, span=2, note="Why"), Cell("Go", link="Other")],
        [Cell(1.5, Style(number_format="0.00"))],
    ]
    first = Sheet("First", "0000FF", rows, widths=[10, 20], heights={1: 30}, gridlines=False)
    sheet = written(google, first, Sheet("Other", "00FF00"))
    tab, top = sheet.tab("First"), sheet.data("First", "A1")
    assert tab.properties["tabColorStyle"] == {"rgbColor": {"red": 0, "green": 0, "blue": 1}}
    assert (tab.size["frozenRowCount"], tab.size["hideGridlines"]) == (1, True)
    assert tab.pixels == {("COLUMNS", 0): 75, ("COLUMNS", 1): 145, ("ROWS", 0): 40}
    assert [(merge["startColumnIndex"], merge["endColumnIndex"]) for merge in tab.merges] == [(0, 2)]
    assert top["note"] == "Why"
    assert top["userEnteredFormat"]["backgroundColorStyle"] == {"rgbColor": {"red": 1, "green": 0, "blue": 0}}
    assert top["userEnteredFormat"]["textFormat"]["bold"]
    link = sheet.data("First", "C1")["userEnteredFormat"]["textFormat"]["link"]
    assert link == {"uri": f"#gid={sheet.tab('Other').properties['sheetId']}"}
    assert sheet.data("First", "A2")["userEnteredFormat"]["numberFormat"] == {"type": "NUMBER", "pattern": "0.00"}


def test_dropdowns_and_tick_boxes_start_below_the_header_and_none_can_sink_the_batch(google):
    offers = [("a", "b"), "Later!$A$2:$A$9", "Gone!$A$2:$A$9", ("=Ann", "Bo")]
    dropdowns = [Dropdown(column, choices) for column, choices in enumerate(offers, 1)]
    first = Sheet("First", "000000", [[Cell("Header")]], widths=[9] * 5, dropdowns=dropdowns, tick_columns=[5])
    sheet = written(google, first, Sheet("Later", "000000"))
    rules = [sheet.data("First", f"{column}200").get("dataValidation") for column in "ABCDE"]
    assert [rule and rule["condition"]["type"] for rule in rules] == [
        "ONE_OF_LIST",
        "ONE_OF_RANGE",
        None,
        None,
        "BOOLEAN",
    ]
    assert not any(rule.get("strict") for rule in rules if rule)
    assert "dataValidation" not in sheet.data("First", "A1")


def test_text_too_long_for_a_cell_is_cut_between_characters(google):
    sheet = written(google, Sheet("First", "000000", [[Cell("a" + "\U0001f48e" * 30_000)]]))
    assert sheet.cell("First", "A1") == "a" + "\U0001f48e" * 24_999


def test_an_appended_row_has_the_dropdowns_and_formats_of_its_tab(sheet):
    hostkit.open(sheet.url).resolve(through=1, allow_missing=True, deadline="2099-03-02 20:00")
    assert sheet.rows("Deadlines")[1] == [2, "2099-03-02 20:00"]
    for field in ("dataValidation", "userEnteredFormat"):
        assert sheet.data("Deadlines", "A2")[field] == sheet.data("Deadlines", "A9")[field]


def test_the_hosts_own_tabs_and_columns_are_left_alone(sheet):
    sheet.type("Notes", ["mine", Formula("=Ledger!J4", 9)])
    sheet.set("Queries", "K2", "also mine")
    notes = copy.deepcopy(sheet.tab("Notes"))
    hostkit.open(sheet.url).sync()
    assert sheet.tab("Notes") == notes
    assert (sheet.cell("Queries", "A2"), sheet.cell("Queries", "K2")) == (1, "also mine")


def test_only_tabs_that_differ_are_sent(google, sheet):
    match, untouched = hostkit.open(sheet.url), sheet.data("DM Bo", "A1")
    match.sync()
    assert sheet.data("DM Bo", "A1") is untouched
    google.requests.clear()
    match.sync()
    assert google.requests == ["read"]


def test_an_output_tab_that_was_typed_in_is_put_right(sheet):
    before = sheet.rows("DM Bo")
    sheet.set("DM Bo", "B30", "scribble")
    hostkit.open(sheet.url).sync()
    assert sheet.rows("DM Bo") == before


@pytest.mark.parametrize(("name", "hours"), [("Asia/Seoul", 9), ("GMT-07:00", -7), ("GMT+05:30", 5.5)])
def test_the_time_zone_is_the_sheets_own(google, name, hours):
    sheet = google.blank()
    sheet.properties["timeZone"] = name
    book = open_book(f"{sheet.url}/edit?usp=sharing#gid=0", WriteOptions())
    assert book.time_zone.utcoffset(datetime(2026, 1, 1)) == timedelta(hours=hours)
    assert book.label == sheet.url
