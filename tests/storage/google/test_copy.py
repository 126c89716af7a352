"""Moving a match between a file and a sheet."""

from datetime import datetime

import openpyxl
import pytest
from click.testing import CliRunner

import hostkit
from hostkit import BookError, NeedsHost
from hostkit.cli.google import copy
from hostkit.match.copying import copy_match
from hostkit.match.examples import new_example
from hostkit.storage import WriteOptions
from tests.support.corruption import GAME
from tests.support.files import result, values
from tests.support.google_sheet import Error, Formula


def test_a_match_goes_to_google_and_back_in_mid_play_and_ends_the_same(google, tmp_path):
    first, last = tmp_path / "first.xlsx", tmp_path / "last.xlsx"
    new_example(GAME, first)
    hostkit.open(first).resolve(through=2)
    printed = CliRunner().invoke(copy, [str(first), "google"], catch_exceptions=False).stdout
    [sheet] = google.sheets.values()
    assert sheet.url in printed
    assert result(sheet.url) == result(first)
    for book in (first, sheet.url):
        hostkit.open(book).resolve(through=4)
    copy_match(sheet.url, last, WriteOptions())
    for book in (first, last):
        hostkit.open(book).resolve(through="end")
    assert result(last) == result(first)
    assert openpyxl.load_workbook(last).sheetnames == openpyxl.load_workbook(first).sheetnames


def test_the_copy_looks_as_the_original_does(google, sheet):
    hostkit.open(sheet.url).sync()
    twin = google.blank()
    copy_match(sheet.url, twin.url, WriteOptions())
    assert twin.names == sheet.names
    for name in ("Match", "Players", "Queries", "Bids", "DM Ann"):
        assert twin.rows(name) == sheet.rows(name)
        assert twin.tab(name).pixels == sheet.tab(name).pixels
        for cell in ("A1", "B2", "B6", "C40"):
            assert twin.data(name, cell) == sheet.data(name, cell)


def test_the_look_follows_columns_that_the_host_has_moved(google, sheet):
    sheet.tabs.remove(sheet.tab("Queries"))
    sheet.type(
        "queries", ["My title"], ["Mine", "Stat", "Performer", "Player", "Round"], ["x", "Beauty", "A", "Ann", 1]
    )
    twin = google.blank()
    copy_match(sheet.url, twin.url, WriteOptions())
    assert twin.rows("queries") == sheet.rows("queries")
    assert {"userEnteredValue": "Beauty"} in twin.data("queries", "B9")["dataValidation"]["condition"]["values"]
    assert twin.tab("queries").size["frozenRowCount"] == 2
    assert hostkit.open(twin.url).sync().messages == hostkit.open(sheet.url).sync().messages != ()


def test_times_stay_times_and_the_hosts_own_cells_come_as_values(sheet, tmp_path):
    moment, file = datetime(2099, 3, 2, 20, 15, 7), tmp_path / "copy.xlsx"
    sheet.set("Queries", "E2", moment)
    sheet.set("Queries", "K2", "mine")
    sheet.type("Plans: what/when, and much more besides", ["007", Formula("=1+1", 2), moment])
    hostkit.open(sheet.url).sync()
    [renamed] = copy_match(sheet.url, file, WriteOptions()).problems
    assert "Plans- what-when, and much more" in renamed.text
    assert values(file, "Plans- what-when, and much more") == [("007", 2, moment)]
    assert values(file, "Queries")[1][10] == "mine"
    assert hostkit.open(file).sync().messages == ()
    assert result(file) == result(sheet.url)


def test_a_tab_with_a_stray_space_in_its_name_is_still_read(sheet, tmp_path):
    sheet.tabs.remove(sheet.tab("Queries"))
    sheet.type("Queries ", ["Round", "Player", "Performer", "Stat"], [1, "Ann", "A", "Beauty"])
    assert copy_match(sheet.url, tmp_path / "copy.xlsx", WriteOptions()).problems == ()
    assert "Beauty is" in hostkit.open(tmp_path / "copy.xlsx").sync().messages[-1].text


@pytest.mark.usefixtures("fixed_salt")
def test_a_workbook_typed_from_scratch_can_be_copied_before_its_start(google, book):
    sheet = google.blank()
    copy_match(book, sheet.url, WriteOptions())
    for each in (book, sheet.url):
        hostkit.open(each).resolve()
    assert result(sheet.url) == result(book)


def test_an_error_in_an_input_cell_must_be_fixed_first(sheet, tmp_path):
    sheet.set("Queries", "F2", Formula("=Gone!A1", Error("REF")))
    with pytest.raises(NeedsHost) as stop:
        copy_match(sheet.url, tmp_path / "copy.xlsx", WriteOptions())
    assert [problem.cell for problem in stop.value.report.problems] == ["F2"]
    assert not (tmp_path / "copy.xlsx").exists()


def test_a_players_file_that_the_copy_may_not_find_is_pointed_out(google, book):
    hostkit.open(book).handout()
    problems = copy_match(book, google.blank().url, WriteOptions()).problems
    assert [(problem.tab, problem.row) for problem in problems] == [("Players", 2), ("Players", 3), ("Players", 4)]


def test_a_form_whose_times_are_in_another_zone_is_pointed_out(sheet, tmp_path):
    sheet.properties["timeZone"] = "America/New_York"
    sheet.type("Form Responses 1", ["Timestamp", "Email Address", "A"])
    [warning] = copy_match(sheet.url, tmp_path / "copy.xlsx", WriteOptions()).problems
    assert warning.tab == "Form Responses 1" and "sync first" in warning.text


def test_nothing_is_overwritten(google, sheet, book):
    before = book.read_bytes()
    for source, target in ((sheet.url, book), (book, sheet.url)):
        with pytest.raises(BookError, match="never overwrites"):
            copy_match(source, target, WriteOptions())
    assert book.read_bytes() == before
    assert "write" not in google.requests
