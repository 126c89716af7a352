"""What any `Book` promises, tried on a file and on a sheet."""

from datetime import datetime

import openpyxl
import pytest

from hostkit import BookError
from hostkit.grid import Broken, Cell, Changes, Sheet
from hostkit.storage import BookBusy, WriteOptions, create_book, open_book
from tests.support.google_sheet import Error, Formula

AWKWARD = ["007", "3-4", "1,5", "=1+1", "'quoted", "TRUE", " spaced ", "two\nlines", "\U0001f48e", 0, -2, 2.5]


class InFile:
    def __init__(self, path):
        self.location = str(path)

    def set(self, tab, cell, value):
        self._edit(lambda book: book[tab].__setitem__(cell, value))

    def set_error(self, tab, cell):
        self.set(tab, cell, "#REF!")

    def set_formula(self, tab, cell):
        self.set(tab, cell, "=1+1")

    def merge_down(self, tab):
        self._edit(lambda book: book[tab].merge_cells("A2:A4"))

    def _edit(self, change):
        book = openpyxl.load_workbook(self.location)
        change(book)
        book.save(self.location)


class InSheet:
    def __init__(self, sheet):
        self._sheet, self.location, self.set = sheet, sheet.url, sheet.set

    def set_error(self, tab, cell):
        self.set(tab, cell, Formula("=Gone!A1", Error("REF")))

    def set_formula(self, tab, cell):
        self.set(tab, cell, Formula("=1+1", 2))

    def merge_down(self, tab):
        id = self._sheet.tab(tab).properties["sheetId"]
        self._sheet.mergeCells({"sheetId": id, "startRowIndex": 1, "endRowIndex": 4, "endColumnIndex": 1}, "MERGE_ALL")


def tab(name, *rows, **look):
    return Sheet(name, "1F5FA8", [list(map(Cell, row)) for row in rows], **look)


@pytest.fixture(params=["xlsx", "google"])
def place(request, tmp_path):
    in_file = request.param == "xlsx"
    place = InFile(tmp_path / "book.xlsx") if in_file else InSheet(request.getfixturevalue("google").blank())
    sheets = [tab("Out", ["old", "old"], ["old"], signed=True), tab("R1", ["Round", "Player"], [1, "Ann"])]
    create_book(place.location, "Out", WriteOptions()).commit(Changes(sheets, {}, "Out"))
    return place


def opened(place):
    return open_book(place.location, WriteOptions())


def test_a_new_book_has_its_tabs_in_order_and_knows_which_are_signed(place):
    book = opened(place)
    assert [(name, book.is_signed(name)) for name in book.names] == [("Out", True), ("R1", False)]
    assert book.grid("R1").rows == {1: {1: "Round", 2: "Player"}, 2: {1: 1, 2: "Ann"}}


def test_text_stays_text_and_numbers_stay_numbers(place):
    cells = {(3, column): value for column, value in enumerate(AWKWARD, 1)}
    opened(place).commit(Changes([tab("Out", AWKWARD)], {"R1": cells}, "Out"))
    book = opened(place)
    assert book.grid("Out").rows == {1: dict(enumerate(AWKWARD, 1))}
    assert book.grid("R1").rows[3] == dict(enumerate(AWKWARD, 1))


def test_dates_ticks_errors_and_formulas_read_alike(place):
    moment = datetime(2026, 3, 2, 20, 15, 7)
    for cell, value in {"A3": moment, "B3": True, "C3": False}.items():
        place.set("R1", cell, value)
    place.set_error("R1", "D3")
    place.set_formula("R1", "A4")
    grid = opened(place).grid("R1")
    assert grid.rows[3] == {1: moment, 2: True, 3: False, 4: Broken("the error #REF!")}
    assert (4, 1) in grid.reserved
    assert (3, 1) not in grid.reserved


def test_a_merged_cell_stands_for_each_filled_row(place):
    place.set("R1", "B3", "Bo")
    place.merge_down("R1")
    grid = opened(place).grid("R1")
    assert list(grid.rows.values())[1:] == [{1: 1, 2: "Ann"}, {1: 1, 2: "Bo"}]
    assert grid.reserved == {(2, 1), (3, 1), (4, 1)}


def test_cells_can_be_changed_cleared_and_written_beyond_the_edge(place):
    opened(place).commit(Changes([], {"R1": {(2, 1): None, (2, 2): "Bo", (1, 40): "Far", (900, 2): "Low"}}, "Out"))
    assert opened(place).grid("R1").rows == {1: {1: "Round", 2: "Player", 40: "Far"}, 2: {2: "Bo"}, 900: {2: "Low"}}


def test_a_tab_is_replaced_whatever_its_case_and_a_new_one_goes_last(place):
    opened(place).commit(Changes([tab("New", ["a"]), tab("OUT", ["new"])], {"New": {(2, 1): "b"}}, "Out"))
    book = opened(place)
    assert book.names == ["Out", "R1", "New"]
    assert book.grid("Out").rows == {1: {1: "new"}}
    assert book.grid("New").rows == {1: {1: "a"}, 2: {1: "b"}}
    assert not book.is_signed("Out")


def test_nothing_is_written_over_an_edit_made_since_opening(place):
    book = opened(place)
    place.set("R1", "B3", "Bo")
    with pytest.raises(BookBusy, match="changed while hostkit was working"):
        book.commit(Changes([tab("Out", ["new"])], {"R1": {(3, 2): "Cy"}}, "Out"))
    assert opened(place).grid("R1").rows[3] == {2: "Bo"}
    assert opened(place).grid("Out").rows[1][1] == "old"


def test_a_workbook_is_never_created_over_another(place):
    with pytest.raises(BookError, match="never overwrites"):
        create_book(place.location, "Out", WriteOptions()).commit(Changes([tab("Out", ["new"])], {}, "Out"))
    assert opened(place).grid("Out").rows[1][1] == "old"
