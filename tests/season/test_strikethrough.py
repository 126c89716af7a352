"""Strikethrough in a season's tabs."""

import openpyxl
from openpyxl.styles import Font


def test_a_struck_transfer_is_not_paid(season):
    season.type("Transfers", [0, "Bank", "Ann", 3], [0, "Bank", "Bo", 2])
    book = openpyxl.load_workbook(season.path)
    for cell in book["Transfers"][2]:
        cell.font = Font(strike=True)
    book.save(season.path)
    assert [problem.place for problem in season.sync().problems] == ["Transfers!A2"]
    assert season.column("garnets") == {"Ann": 5, "Bo": 7, "Cy": 5, "Di": 5}
