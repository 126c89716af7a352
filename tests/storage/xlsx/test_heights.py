import openpyxl

import hostkit
from hostkit.storage.xlsx.heights import fit_rows


def test_typed_and_added_messages_get_a_line_of_height_for_each_of_theirs(tmp_path):
    path = tmp_path / "match.xlsx"
    hostkit.new("megagem", path, players=["Ann", "Bo", "Cy"])
    book = openpyxl.load_workbook(path)
    book["Inbox"].append([1, "Ann", "thanks\nthanks\nthanks\nthanks"])
    book.save(path)
    hostkit.open(path).add("Bo", "hi\nbid 2\nthanks")
    rows = openpyxl.load_workbook(path)["Inbox"].row_dimensions
    assert rows[2].height >= 4 * 15
    assert rows[3].height >= 3 * 15


def test_wrapped_text_grows_its_row_unless_the_height_was_set_by_hand():
    xml = '<col min="1" max="1" width="11" style="3"/><sheetData><row r="1"{}/><row r="2" ht="9" customHeight="1"/>'
    rows = {number: {1: "x" * 25} for number in (1, 2)}
    assert fit_rows(xml.format(""), rows, {3}) == xml.format(' ht="47"')
    assert fit_rows(xml.format(""), rows, {4}) == xml.format("")
