"""A game in formulas in real files: typed from scratch, and played through players' own sheets."""

import openpyxl
import pytest

import hostkit
from tests.support.files import splice_cells, splice_rows, values


def test_a_players_sheet_has_the_declared_columns_and_feeds_counted(tmp_path):
    match = hostkit.new("custom", path := tmp_path / "match.xlsx", players=["Ann", "Bo"])
    match.submit("Columns", None, {"Column": "Door", "Kind": "choice", "Choices": "red, blue"})
    match.start()
    match.handout(folder=tmp_path / "sheets")
    (sheet,) = (tmp_path / "sheets").glob("*Bo*.xlsx")
    assert values(sheet, "Moves")[0][:4] == ("Round", "Pick", "Door", "Send")
    splice_rows(sheet, "Moves", [1, 6, "blue", "x"])
    assert match.sync().missing == ("Ann",)
    assert values(path, "Counted")[2][3:5] == (6, "blue")
    dropdowns = openpyxl.load_workbook(path)["Moves"].data_validations.dataValidation
    assert '"red,blue"' in [each.formula1 for each in dropdowns]


def test_the_start_fits_moves_to_columns_and_keeps_the_hosts_own(tmp_path):
    hostkit.new("custom", path := tmp_path / "match.xlsx", players=["Ann", "Bo"])
    splice_cells(path, "Columns", {(2, 4): 3})
    splice_cells(path, "Moves", {(1, 9): "Chased"})
    hostkit.open(path).start()
    moves = openpyxl.load_workbook(path)["Moves"]
    assert moves["H1"].value == "Chased"
    assert [each.formula1 for each in moves.data_validations.dataValidation][1:] == ["Players!$A$2:$A$101", '"1,2,3"']


def test_a_column_that_is_no_longer_declared_leaves_moves(tmp_path):
    hostkit.new("custom", path := tmp_path / "match.xlsx", players=["Ann", "Bo"])
    splice_cells(path, "Columns", {(2, 1): "Bid"})
    hostkit.open(path).start()
    assert "Bid" in (headers := values(path, "Moves")[0]) and "Pick" not in headers


def test_a_start_that_waits_for_the_opening_formulas_keeps_the_seed_that_it_drew(tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "match.xlsx"
    for name, rows in {
        "Match": [["Setting", "Value"], ["game", "custom"]],
        "Players": [["Player"], ["Ann"], ["Bo"]],
        "Columns": [["Column", "Kind"], ["Bid", "number"]],
        "Results": [["Round", "Player", "Points", "Message"], [0, "Ann", None, "=Counted!C2"]],
    }.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    written = []
    for _ in range(2):
        with pytest.raises(hostkit.NeedsHost) as stop:
            hostkit.open(path).start()
        assert [problem.place for problem in stop.value.report.problems] == ["Results!D2"]
        written.append(values(path, "Counted"))
    assert written[0] == written[1] and not hostkit.open(path).state().started


def test_moves_that_has_rows_keeps_them_and_gets_its_dropdowns(tmp_path):
    hostkit.new("custom", path := tmp_path / "match.xlsx", players=["Ann", "Bo"])
    splice_cells(path, "Columns", {(2, 4): 3, (3, 1): "Door", (3, 2): "choice", (3, 5): "red, blue"})
    splice_rows(path, "Moves", [1, "Bo", 2])
    hostkit.open(path).start()
    moves = openpyxl.load_workbook(path)["Moves"]
    offered = [
        (moves.cell(1, each.sqref.sorted()[0].min_col).value, each.formula1)
        for each in moves.data_validations.dataValidation
    ]
    assert offered[2:] == [("Pick", '"1,2,3"'), ("Door", '"red,blue"')] and moves["C2"].value == 2
