"""What a process remembers never stands in for what a file now holds."""

import os
from datetime import date

import openpyxl
import pytest
import xlsxwriter

import hostkit
from hostkit.engine.journal import SaidEntry
from hostkit.grid import Changes
from hostkit.kit.messages import Figure, Table
from hostkit.render.tabs.messages import public_tab
from hostkit.storage.xlsx import XlsxBook, caches, package
from tests.support.files import rewrite, values


def with_cells(path, *cells, number_format="General"):
    book = openpyxl.Workbook()
    for cell in cells:
        book.active.append([cell])
    book.active["A1"].number_format = number_format
    book.save(path)
    return path


def first_cell(path):
    return XlsxBook.open(path).grid("Sheet").rows[1][1]


def said(cell):
    return [SaidEntry(1, 1, 1, "message", "open 1", None, (), (Table(["Score"], [[cell]]),))]


def test_an_edit_that_keeps_the_time_of_the_file_is_seen(tmp_path):
    path = with_cells(tmp_path / "a.xlsx", 1)
    before = path.stat()
    assert first_cell(path) == 1
    os.utime(with_cells(path, 2), ns=(before.st_atime_ns, before.st_mtime_ns))
    assert first_cell(path) == 2


def test_a_change_outside_the_worksheet_is_seen(tmp_path):
    path = tmp_path / "a.xlsx"
    with xlsxwriter.Workbook(path) as book:
        book.add_worksheet("Sheet").write("A1", "Ann")
    assert first_cell(path) == "Ann"
    rewrite(path, {"xl/sharedStrings.xml": lambda xml: xml.replace(b"Ann", b"Bo")})
    assert first_cell(path) == "Bo"
    assert first_cell(with_cells(path, 46000, number_format="0.0")) == 46000
    assert first_cell(with_cells(path, 46000, number_format="yyyy-mm-dd")) == date(2025, 12, 9)


def test_a_remembered_tab_still_counts_towards_the_limit(tmp_path, monkeypatch):
    path = with_cells(tmp_path / "a.xlsx", *range(500))
    first_cell(path)
    monkeypatch.setattr(package, "MAX_ELEMENTS", 1000)
    with pytest.raises(hostkit.BookError, match="too many cells"):
        first_cell(path)


def test_a_large_tab_of_the_hosts_own_does_not(book, monkeypatch):
    workbook = openpyxl.load_workbook(book)
    notes = workbook.create_sheet("Notes")
    for number in range(4000):
        notes.append([number])
    workbook.save(book)
    monkeypatch.setattr(package, "MAX_ELEMENTS", 10_000)
    assert hostkit.open(book).resolve().round == 2


def test_a_tab_of_messages_is_put_back_after_the_host_types_over_it(book):
    match = hostkit.open(book)
    match.resolve()
    match.sync()
    public, workbook = values(book, "Public"), openpyxl.load_workbook(book)
    workbook["Public"]["A1"] = "oops"
    workbook.save(book)
    match.sync()
    assert values(book, "Public") == public


def test_one_tab_has_the_same_look_in_workbooks_with_different_styles(tmp_path):
    looks = []
    for path in (with_cells(tmp_path / "a.xlsx", 1), with_cells(tmp_path / "b.xlsx", 1, number_format="0.0")):
        XlsxBook.open(path).commit(Changes([public_tab(said(3))], {}, "Public"))
        cells = (cell for row in openpyxl.load_workbook(path)["Public"] for cell in row if cell.value)
        looks.append([(cell.value, cell.font.b, cell.fill.fgColor.rgb, cell.number_format) for cell in cells])
    assert looks[0] == looks[1]


def test_a_figure_is_not_taken_for_the_same_text():
    last_cells = [[row for row in public_tab(said(cell)).rows if row][-1][0] for cell in ("1.5", Figure("1.5"))]
    assert [cell.value for cell in last_cells] == ["1.5", 1.5]


def test_the_least_recently_used_are_forgotten(monkeypatch):
    monkeypatch.setattr(caches, "_MAX_XML_BYTES", 10)
    cache = caches.XmlCache()
    for key, size in {"old": 6, "new": 6, "too large": 11}.items():
        cache.put(key, key, size)
    assert [cache.get(key) for key in ("old", "new", "too large")] == [None, "new", None]


def test_a_long_tab_is_read_whole_and_an_edit_in_its_middle_is_seen(tmp_path):
    path = tmp_path / "long.xlsx"
    for middle in ("before", "after"):
        with xlsxwriter.Workbook(path, {"constant_memory": True}) as workbook:
            sheet = workbook.add_worksheet("Long")
            struck = workbook.add_format({"font_strikeout": True})
            for number in range(1, 451):
                sheet.write(number - 1, 0, middle if number == 250 else number, struck if number == 150 else None)
            sheet.merge.append([298, 0, 299, 1])
        grid = XlsxBook.open(path).grid("Long")
        expected = {number: number for number in range(1, 451)} | {250: middle}
        assert [(number, row[1]) for number, row in grid.rows.items() if number != 300] == [
            each for each in expected.items() if each[0] != 300
        ]
        assert grid.struck == {(150, 1): ""}
        assert (300, 2) in grid.reserved
