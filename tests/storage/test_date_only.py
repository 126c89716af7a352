from datetime import date, datetime

import openpyxl
import pytest

from hostkit.storage import WriteOptions, open_book

MIDNIGHT, EVENING = datetime(2026, 3, 14), datetime(2026, 3, 14, 20)


@pytest.mark.parametrize(
    ("stored", "code", "found"),
    [
        (MIDNIGHT, "mm-dd-yy", date(2026, 3, 14)),
        (MIDNIGHT, '[$-th-TH]d"th" mmmm', date(2026, 3, 14)),
        (MIDNIGHT, "DD/MM/YYYY HH:MM", MIDNIGHT),
        (EVENING, "mm-dd-yy", EVENING),
    ],
)
def test_a_whole_day_is_midnight_only_where_its_format_shows_the_hour(tmp_path, stored, code, found):
    book = openpyxl.Workbook()
    book.active["A1"] = stored
    book.active["A1"].number_format = code
    book.save(tmp_path / "a.xlsx")
    assert open_book(str(tmp_path / "a.xlsx"), WriteOptions()).grid("Sheet").rows[1][1] == found
