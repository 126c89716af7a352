"""The workbook as a host opens it."""

import openpyxl
import pytest

import hostkit
from tests.support.corruption import GAME, everyone_bids
from tests.support.files import type_rows

INPUTS = ("Match", "Players", "Performers", "Performances", "Queries", "Bids", "Transfers", "Deadlines", "Decisions")


@pytest.fixture(scope="module")
def workbook(tmp_path_factory):
    """After two rounds, the second of them typed in and saved by another program."""
    path = tmp_path_factory.mktemp("look") / "match.xlsx"
    match = hostkit.new(GAME, path, players=["Ann", "Bo", "Cy"])
    type_rows(path, "Bids", *everyone_bids(1), *everyone_bids(2))
    match.resolve()
    saved = openpyxl.load_workbook(path)
    saved.active = saved["Bids"]
    saved["Host"].sheet_view.tabSelected, saved["Bids"].sheet_view.tabSelected = False, True
    saved.save(path)
    match.resolve()
    return openpyxl.load_workbook(path)


def dropdown(sheet, cell):
    return next(rule.formula1 for rule in sheet.data_validations.dataValidation if cell in rule.sqref)


def texts(sheet):
    return [cell.value for row in sheet.rows for cell in row if isinstance(cell.value, str)]


def test_it_opens_on_host_with_no_other_tab_selected(workbook):
    assert workbook.active.title == "Host"
    assert [sheet.title for sheet in workbook if sheet.sheet_view.tabSelected] == ["Host"]


def test_host_says_what_is_next_and_links_to_every_tab(workbook):
    assert any(text.startswith("Next: Type the rows of round 3") for text in texts(workbook["Host"]))
    links = {cell.hyperlink.location for row in workbook["Host"].rows for cell in row if cell.hyperlink}
    assert links == {f"'{name}'!A1" for name in workbook.sheetnames if name != "Host"}


def test_each_kind_of_tab_has_its_own_colour(workbook):
    kinds = [
        ("Queries", "Bids"),
        ("Match", "Performers"),
        ("Public", "Standings"),
        ("DM Ann", "DM Bo"),
        ("Host", "Ledger"),
    ]
    colours = [{workbook[name].sheet_properties.tabColor.rgb for name in kind} for kind in kinds]
    assert all(len(colour) == 1 for colour in colours)
    assert len(set.union(*colours)) == len(kinds)


@pytest.mark.parametrize("name", INPUTS)
def test_headers_are_frozen_explained_and_fit(workbook, name):
    sheet = workbook[name]
    assert sheet.freeze_panes == "A2"
    for cell in sheet[1]:
        assert cell.comment.text
        assert sheet.column_dimensions[cell.column_letter].width > len(cell.value)


def test_names_and_choices_are_dropdowns(workbook):
    assert dropdown(workbook["Queries"], "B99") == "Players!$A$2:$A$101"
    assert dropdown(workbook["Queries"], "D2") == '"Coolness,Beauty,Cuteness,Cleverness,Toughness"'
    tab, cells = dropdown(workbook["Transfers"], "B2").split("!")
    assert [cell.value for (cell,) in workbook[tab][cells] if cell.value] == ["Bank", "Ann", "Bo", "Cy"]


def test_each_ruling_shows_its_choices(workbook):
    row = next(row for row in workbook["Match"].rows if row[0].value == "stat floor")
    assert (row[1].value, "none (default) or zero" in [cell.value for cell in row]) == ("none", True)
    assert dropdown(workbook["Match"], row[1].coordinate) == '"none,zero"'


def test_the_newest_round_is_on_top_and_tables_are_real_cells(workbook):
    public = texts(workbook["Public"])
    assert public.index("Round 2 (newest)") < public.index("Round 2 results") < public.index("Round 1 results")
    assert ("In all", 2, 2, 0) in [row[:4] for row in workbook["Public"].values]
