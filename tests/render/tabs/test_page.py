import openpyxl

from hostkit.grid import Changes
from hostkit.kit import Figure, Table
from hostkit.render.tabs import look
from hostkit.render.tabs.page import Page
from hostkit.storage.xlsx import XlsxBook


def test_only_whole_numbers_and_figures_in_a_games_table_are_stored_as_numbers(tmp_path):
    page = Page("Public", look.PUBLIC, "Results", way_back=None)
    page.table(Table(["Value"], [[1], [Figure("$2.50")], ["1"], [True], [float("nan")]]))
    XlsxBook.blank(tmp_path / "match.xlsx", "Public").commit(Changes([page.sheet()], {}, "Public"))
    rows = openpyxl.load_workbook(tmp_path / "match.xlsx")["Public"].values
    assert [row[0] for row in rows] == ["Results", "Value", 1, 2.5, "1", "True", "nan"]
