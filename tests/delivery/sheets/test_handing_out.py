import shutil

import openpyxl
import pytest

import hostkit
from tests.support.corruption import corruption, save
from tests.support.files import cli, parts, values


def test_each_player_gets_a_sheet_that_is_recorded_and_holds_only_their_own(table):
    assert table.rows("Players", "Sheet") == [(f"match players/match - {name}.xlsx",) for name in ("Ann", "Bo", "Cy")]
    sheet = openpyxl.load_workbook(table.sheet("Bo"))
    assert sheet.sheetnames == ["Start here", "Queries", "Bids", "Transfers", "Inbox", "Messages"]
    assert [cell.value for cell in sheet["Queries"][1]] == ["Round", "Performer", "Stat", "Send"]
    assert [cell.value for cell in sheet["Transfers"][1]] == ["Round", "To", "Garnets", "Reason", "Send"]
    assert '"Ann,Cy"' in [rule.formula1 for rule in sheet["Transfers"].data_validations.dataValidation]
    assert "3 garnets" in table.messages("Bo") and "5 garnets" not in table.messages("Bo")


def test_a_sheet_is_the_same_whatever_the_others_secrets(tmp_path, monkeypatch):
    monkeypatch.setattr(hostkit.match.session, "draw_secret", lambda: "the same key")
    twins = (
        corruption(),
        corruption(players="Ann 9, Bo 3, Cy 1").set("Performers", "B2", 71).type("Queries", "1, Ann, A, Beauty"),
    )
    sheets = []
    for name, played in zip("ab", twins, strict=True):
        match = hostkit.open(save(played, tmp_path / f"{name}.xlsx"))
        match.sync()
        match.handout(folder=tmp_path)
        sheets.append(
            {part: data for part, data in parts(tmp_path / f"{name} - Bo.xlsx").items() if part.startswith("xl/")}
        )
    assert sheets[0] == sheets[1]


def test_what_is_the_hosts_alone_is_left_out(tmp_path):
    for game in ("triangular-trade", "scoresheet"):
        hostkit.new(game, tmp_path / f"{game}.xlsx", players=["Ann", "Bo", "Cy"]).handout(folder=tmp_path)
    trade = openpyxl.load_workbook(tmp_path / "triangular-trade - Ann.xlsx")
    assert [cell.value for cell in trade["Trades"][1]] == ["Round", "With", "Gives", "Gets", "Send"]
    assert not {"Transfers", "Words", "Lots", "Overrides"} & set(trade.sheetnames)
    assert "Scores" not in openpyxl.load_workbook(tmp_path / "scoresheet - Ann.xlsx").sheetnames


def test_handing_out_again_makes_only_what_is_missing(table):
    table.send("Ann", "Bids", A=1)
    kept = table.sheet("Ann").read_bytes()
    table.sheet("Cy").unlink()
    assert table.match.handout().delivered == ("Cy",)
    assert table.sheet("Ann").read_bytes() == kept


def test_names_that_no_file_can_have(tmp_path):
    book = tmp_path / "m.xlsx"
    hostkit.new("performance-corruption", book, players=["a/b", "a:b", "../Cy"])
    assert cli("handout", book, "--dir", tmp_path / "out").exit_code == 0
    assert {file.name for file in (tmp_path / "out").iterdir()} == {
        "m - a-b.xlsx",
        "m - a-b (2).xlsx",
        "m - ..-Cy.xlsx",
    }


def test_the_folder_moves_with_the_workbook(table, tmp_path_factory):
    table.send("Ann", "Bids", A=1)
    moved = shutil.copytree(table.book.parent, tmp_path_factory.mktemp("moved") / "there")
    match = hostkit.open(moved / "match.xlsx")
    match.claim()
    assert match.sync().missing == ("Bo", "Cy")


@pytest.mark.parametrize(
    ("sheets", "words"),
    [
        (["match players/match - Bo.xlsx", "match players/match - Ann.xlsx"], "It is Bo's sheet"),
        (["match players/match - Bo.xlsx", "match players/match - Bo.xlsx"], "has the same sheet"),
        (["match.xlsx", None], "a host's workbook"),
    ],
)
def test_a_mixed_up_sheet_is_neither_read_nor_written(table, sheets, words):
    table.send("Bo", "Queries", Performer="A", Stat="Beauty")
    before = table.sheet("Bo").read_bytes()

    def mix_up(workbook):
        workbook["Players"]["C2"], workbook["Players"]["C3"] = sheets
        workbook["Queries"].append([1, "Ann", "B", "Beauty"])

    table.edit(None, mix_up)
    assert any(words in problem.text for problem in table.match.sync().problems)
    table.match.post()
    assert table.rows("Queries", "Player") == [("Ann",)]
    assert table.sheet("Bo").read_bytes() == before


def test_last_matchs_sheet_sends_nothing_to_this_one(table):
    table.send("Ann", "Bids", A=1)
    seats = [["Player", "Sheet"], ["Ann", "match players/match - Ann.xlsx"], ["Bo"], ["Cy"]]
    second = save(corruption(Players=seats), table.book.with_name("second.xlsx"))
    assert hostkit.open(second).sync().missing == ("Ann", "Bo", "Cy")
    hostkit.open(second).handout()
    assert values(second, "Players")[1][1] == "second players/second - Ann.xlsx"


def test_start_delivers_the_opening_dms_to_sheets_that_were_handed_out_first(tmp_path):
    match = hostkit.new("megagem", tmp_path / "m.xlsx", players=["Ann", "Bo", "Cy"])
    match.handout()
    assert match.start().delivered == ("Ann", "Bo", "Cy")
    assert "hand" in str(values(tmp_path / "m players" / "m - Ann.xlsx", "Messages"))
