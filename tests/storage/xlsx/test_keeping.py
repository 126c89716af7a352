"""A write leaves all that is the host's as it was."""

import re
from io import BytesIO
from xml.etree import ElementTree

import openpyxl
import pytest
import xlsxwriter
from PIL import Image

import hostkit
from hostkit.storage.xlsx.patch import patch_cells
from tests.support.corruption import bid, corruption, everyone_bids, save, scores
from tests.support.files import parts, result, rewrite, type_rows, values

BIDS = "xl/worksheets/sheet6.xml"


@pytest.fixture
def decorated(tmp_path):
    """A match as Excel would save it, with shared strings, cached formulas and a tab of the host's own."""
    path, picture = tmp_path / "decorated.xlsx", BytesIO()
    Image.new("RGB", (4, 4), "red").save(picture, "png")
    with xlsxwriter.Workbook(path) as book:
        notes = book.add_worksheet("My notes")
        notes.write_column("A1", [1, 2, 3])
        notes.write_formula("B1", "=SUM(A1:A3)", None, 6)
        notes.write_rich_string("C1", "some ", book.add_format({"bold": True}), "bold")
        notes.insert_image("D1", "red.png", {"image_data": picture})
        notes.insert_textbox("D5", "a text box")
        notes.add_sparkline("B2", {"range": "A1:A3"})
        chart = book.add_chart({"type": "line"})
        chart.add_series({"values": "='My notes'!$A$1:$A$3"})
        notes.insert_chart("H1", chart)
        for name, rows in corruption(*everyone_bids(None)).tabs.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        bids = book.get_worksheet_by_name("Bids")
        bids.write_formula("C2", "=2+3", None, 5)
        bids.write_formula("D2", '=IF(TRUE,"",1)', None, "")
        bids.write_comment("B2", "asked twice")
        bids.insert_checkbox("L2", False)
    rewrite(path, {"xl/worksheets/sheet7.xml": lambda xml: xml.replace(b'<c r="D2">', b'<c r="D2" t="str">')})
    return path


def test_every_other_part_is_copied_byte_for_byte(decorated):
    before = parts(decorated)
    hostkit.open(decorated).resolve()
    after = parts(decorated)
    assert {name for name in before if after[name] != before[name]} == {
        "[Content_Types].xml",
        "xl/_rels/workbook.xml.rels",
        "xl/workbook.xml",
        "xl/styles.xml",
        "xl/worksheets/sheet7.xml",
    }
    for name in after:
        if name.endswith((".xml", ".rels", ".vml")):
            ElementTree.fromstring(after[name])


@pytest.mark.filterwarnings("ignore:Sparkline")
def test_a_tab_that_gets_its_rounds_written_in_keeps_its_formulas_values_and_comments(decorated):
    hostkit.open(decorated).resolve()
    assert values(decorated, "Bids")[1][:3] == (1, "Ann", 5)
    bids = openpyxl.load_workbook(decorated)["Bids"]
    assert (bids["C2"].value, bids["B2"].comment.text) == ("=2+3", "asked twice")
    assert "Ann: 5 on A" in hostkit.open(decorated).show()


def test_styles_are_added_once(book):
    match = hostkit.open(book)
    match.resolve()
    before = parts(book)["xl/styles.xml"]
    match.undo()
    match.resolve()
    assert parts(book)["xl/styles.xml"] == before


def test_a_run_with_nothing_to_do_leaves_the_file_alone(book):
    hostkit.open(book).sync()
    before = book.read_bytes()
    hostkit.open(book).sync()
    assert book.read_bytes() == before
    assert len(list(book.parent.glob("hostkit-backups/*.xlsx"))) == 2


def test_a_tab_made_in_the_place_of_ours_is_the_hosts(book):
    hostkit.open(book).resolve()
    workbook = openpyxl.load_workbook(book)
    del workbook["Ledger"]
    workbook.create_sheet("Ledger").append(["my own"])
    workbook.save(book)
    with pytest.raises(hostkit.NeedsHost, match="Rename"):
        hostkit.open(book).sync()
    assert values(book, "Ledger") == [("my own",)]


def test_our_tab_in_another_case_is_still_one_tab(book):
    hostkit.open(book).start()
    rewrite(book, {"xl/workbook.xml": lambda xml: xml.replace(b'name="Host"', b'name="HOST"')})
    hostkit.open(book).resolve()
    assert [name for name in openpyxl.load_workbook(book).sheetnames if name.lower() == "host"] == ["HOST"]


def test_the_list_of_formulas_goes_when_one_in_our_tab_does(book):
    hostkit.open(book).start()
    workbook = openpyxl.load_workbook(book)
    workbook["Ledger"]["M1"] = "=1+1"
    workbook.save(book)
    tie = b'<Relationship Id="c" Type="http://x/relationships/calcChain" Target="calcChain.xml"/></Relationships>'
    rels = {"xl/_rels/workbook.xml.rels": lambda xml: xml.replace(b"</Relationships>", tie)}
    rewrite(book, {"xl/calcChain.xml": lambda _: b"<calcChain/>", **rels})
    hostkit.open(book).sync()
    assert not any("calcChain" in name or b"calcChain" in data for name, data in parts(book).items())


def test_names_and_words_stay_text(tmp_path):
    names = ["=1+1", "007", "a/b:c", "a?b*c", "<b>&'", "_x000D_", "x" * 40, "x" * 41, "\U0001f600" * 20]
    path = tmp_path / "odd.xlsx"
    match = hostkit.new("performance-corruption", path, players=names)
    type_rows(path, "Transfers", [1, "Bank", "007", 1, '+SUM(A1) "x"'])
    match.resolve(through="end", allow_missing=True)
    workbook = openpyxl.load_workbook(path)
    assert list(result(path)["players"]) == names
    assert not [cell for sheet in workbook for row in sheet.rows for cell in row if cell.data_type == "f"]
    tabs = [name for name in workbook.sheetnames if name.startswith("DM ")]
    assert len({name.lower() for name in tabs}) == len(names)
    assert all(len(name.encode("utf-16-le")) <= 62 and not re.search(r"[\\/?*\[\]:]|'$", name) for name in tabs)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("<sheetData/>", '<sheetData><row r="2"><c r="B2" s="0"><v>7</v></c></row></sheetData>'),
        (
            '<cols><col min="1" max="3" style="4"/></cols><sheetData><row r="1"/><row r="3"/></sheetData>',
            '<cols><col min="1" max="3" style="4"/></cols><sheetData><row r="1"/>'
            '<row r="2"><c r="B2" s="4"><v>7</v></c></row><row r="3"/></sheetData>',
        ),
        (
            '<sheetData><row r="2" spans="3:3" ht="9"><c r="C2"><f>1</f><v>1</v></c></row></sheetData>',
            '<sheetData><row r="2" ht="9"><c r="B2" s="0"><v>7</v></c><c r="C2"><f>1</f><v>1</v></c></row></sheetData>',
        ),
        (
            "<x:sheetData><x:row/><x:row><x:c/><x:c s='3'/><x:c/></x:row></x:sheetData>",
            '<x:sheetData><x:row/><x:row><x:c/><x:c r="B2" s="3"><x:v>7</x:v></x:c><x:c/></x:row></x:sheetData>',
        ),
        (
            '<dimension ref="A1"/><sheetData></sheetData>',
            '<dimension ref="A1:B2"/><sheetData><row r="2"><c r="B2" s="0"><v>7</v></c></row></sheetData>',
        ),
    ],
)
def test_a_cell_is_spliced_into_any_shape_of_sheet(before, after):
    assert patch_cells(before, {(2, 2): 7}) == after


class TestReading:
    @pytest.mark.parametrize(("typed", "cause"), [("=2+3", "no saved result"), ("#DIV/0!", "the error #DIV/0!")])
    def test_a_cell_with_no_value_is_not_a_blank(self, tmp_path, typed, cause):
        problem = hostkit.open(save(corruption(bid(1, "Ann", A=typed)), tmp_path / "m.xlsx")).check().problems[0]
        assert (problem.place, cause in problem.text) == ("Bids!C2", True)

    def test_a_round_merged_down_several_rows(self, tmp_path):
        path = save(corruption(bid(2, "Ann", A=1), bid(None, "Bo", A=1)), tmp_path / "m.xlsx")
        workbook = openpyxl.load_workbook(path)
        workbook["Bids"].merge_cells("A2:A4")
        workbook.save(path)
        hostkit.open(path).resolve(through=2, allow_missing=True)
        assert scores(result(path)) == {"Ann": 15, "Bo": 15, "Cy": 0}

    def test_a_wrong_dimension_and_formatting_down_the_sheet(self, book):
        padding = b"".join(b'<row r="%d"><c r="A%d" s="0"/></row>' % (n, n) for n in range(5, 60_000))
        pad = lambda xml: xml.replace(b"</sheetData>", padding + b"</sheetData>").replace(b"A1:L4", b"A1")  # noqa: E731
        rewrite(book, {BIDS: pad})
        assert hostkit.open(book).resolve().closed == (1,)


def test_a_workbook_with_macros_keeps_them(book):
    plain, enabled = b"openxmlformats-officedocument.spreadsheetml.sheet.main", b"ms-excel.sheet.macroEnabled.main"
    macros = {"xl/vbaProject.bin": lambda _: b"\xd0\xcf\x11\xe0 macros"}
    rewrite(book, {**macros, "[Content_Types].xml": lambda xml: xml.replace(plain, enabled)})
    path = book.rename(book.with_suffix(".xlsm"))
    assert hostkit.open(path).resolve().closed == (1,)
    assert parts(path)["xl/vbaProject.bin"].endswith(b"macros") and enabled in parts(path)["[Content_Types].xml"]
