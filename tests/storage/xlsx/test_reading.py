"""Files as Excel and small exporters write them."""

import re
import zipfile
from datetime import datetime

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from openpyxl.worksheet.table import Table

import hostkit
from hostkit.grid import Cell, Changes, Dropdown, Sheet
from hostkit.storage.xlsx import XlsxBook
from hostkit.storage.xlsx.markup import MAIN
from hostkit.storage.xlsx.reader import Reader
from tests.support.files import cli, parts, rewrite, values

SHEET, STYLES = "xl/worksheets/sheet1.xml", "xl/styles.xml"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "small.xlsx"


def save(path, *rows, edit=lambda tab: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    edit(book.active)
    book.save(path)


def grid(path):
    return XlsxBook.open(path).grid("Sheet")


def commit(path, *sheets, cells=None):
    XlsxBook.open(path).commit(Changes(sheets, {"Sheet": cells} if cells else {}, "Sheet"))


def rezip(path, contents):
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in contents.items():
            archive.writestr(name, data)


def test_strikethrough_of_cells_and_of_runs(path):
    def edit(tab):
        tab["A1"].font = tab["C1"].font = tab["E1"].font = Font(strike=True)
        tab["B1"] = CellRichText(TextBlock(InlineFont(strike=True), "3"), "5")
        tab["C1"] = CellRichText("3", TextBlock(InlineFont(b=True), "6"))
        tab["D1"].font = Font(strike=False)

    save(path, [9, None, None, 4], edit=edit)
    assert grid(path).rows == {1: {1: 9, 2: "35", 3: "36", 4: 4}}
    assert grid(path).struck == {(1, 1): "", (1, 2): "5", (1, 3): "6"}
    commit(path, cells={(1, 5): "new"})
    assert (1, 5) not in grid(path).struck


@pytest.mark.parametrize("format_id", [27, 31, 36, 50, 58])
def test_an_east_asian_date(path, format_id):
    save(path, [46083.5], edit=lambda tab: setattr(tab["A1"], "number_format", "0.00"))
    rewrite(path, {STYLES: lambda xml: xml.replace(b'numFmtId="2"', b'numFmtId="%d"' % format_id)})
    assert grid(path).rows[1][1] == datetime(2026, 3, 2, 12)


@pytest.mark.parametrize(
    "cell", ['<c t="inlineStr"><is><t>{}</t></is></c>', '<c t="str"><f>A9</f><v>{}</v></c>'], ids=["text", "formula"]
)
def test_escapes(path, cell):
    save(path, [1])
    row = "<row>" + cell.format("Bo_xD83D__xDE00_ _x005F_x0041_") + "</row></sheetData>"
    rewrite(path, {SHEET: lambda xml: xml.replace(b"</sheetData>", row.encode())})
    assert grid(path).rows[2][1] == "Bo\U0001f600 _x0041_"


@pytest.mark.parametrize("sections", [None, "", "<fonts/><cellXfs/>", '<dxfs count="0"/>'])
def test_a_file_without_styles_can_still_be_opened_after_a_write(path, sections):
    save(path, [1])
    contents = {name: data for name, data in parts(path).items() if name != STYLES}
    if sections is not None:
        contents[STYLES] = f'<styleSheet xmlns="{MAIN}">{sections}</styleSheet>'
    rezip(path, contents)
    commit(path, Sheet("Out", "000000", [[Cell("a")]]))
    assert (values(path, "Sheet"), values(path, "Out")) == ([(1,)], [("a",)])


def test_backslashes_in_the_zip(path):
    save(path, [1])
    rezip(path, {name.replace("/", "\\"): data for name, data in parts(path).items()})
    commit(path, cells={(1, 2): 2})
    assert values(path, "Sheet") == [(1, 2)]


def test_a_strict_file_is_named_as_the_cause(path):
    save(path, [1])
    strict = b"http://purl.oclc.org/ooxml/spreadsheetml/main"
    rewrite(path, {"xl/workbook.xml": lambda xml: xml.replace(MAIN.encode(), strict)})
    with pytest.raises(hostkit.BookError, match=r"Strict Open XML.*Save As"):
        grid(path)


@pytest.mark.parametrize(("emoji", "lists"), [(127, 1), (128, 0)])
def test_excels_limits_count_an_emoji_twice(path, emoji, lists):
    save(path, [1])
    rows, dropdown = [[Cell("\U0001f600" * 20_000)]], Dropdown(1, ("\U0001f600" * emoji,))
    commit(path, Sheet("Out", "000000", rows, dropdowns=[dropdown]))
    tab = openpyxl.load_workbook(path)["Out"]
    assert (len(tab["A1"].value), len(tab.data_validations.dataValidation)) == (16_383, lists)


def test_a_table_grows_over_new_rows_and_is_never_broken(path):
    save(path, ["a", "b"], [1, 2], edit=lambda tab: tab.add_table(Table(displayName="Moves", ref="A1:B2")))
    commit(path, cells={(3, 1): 3, (4, 2): 4})
    table = openpyxl.load_workbook(path).active.tables["Moves"]
    assert (table.ref, table.autoFilter.ref) == ("A1:B4", "A1:B4")
    before = path.read_bytes()
    with pytest.raises(hostkit.BookError, match="Convert to Range"):
        commit(path, Sheet("Sheet", "000000"))
    assert path.read_bytes() == before


@pytest.mark.parametrize("limit", ["MAX_ELEMENTS", "MAX_BYTES"])
def test_our_own_tabs_are_not_written_past_a_limit_and_take_the_blame(path, monkeypatch, limit):
    def journal(rows):
        return Sheet("Journal", "000000", [[Cell("x")]] * rows, signed=True)

    save(path, [1])
    commit(path, journal(2000))
    size = sum(map(len, parts(path).values())) if limit == "MAX_BYTES" else 9000
    monkeypatch.setattr(f"hostkit.storage.xlsx.package.{limit}", size + 1000)
    book, before = XlsxBook.open(path), path.read_bytes()
    book.grid("Journal")
    with pytest.raises(hostkit.BookError, match=r'Nothing was written.*own tabs, above all "Journal"'):
        book.commit(Changes([journal(4000)], {}, "Sheet"))
    assert path.read_bytes() == before
    monkeypatch.setattr(f"hostkit.storage.xlsx.package.{limit}", size * 3 // 4)
    with pytest.raises(hostkit.BookError, match='own tabs, above all "Journal"'):
        XlsxBook.open(path).grid("Journal")


def test_add_does_not_write_a_row_that_the_next_run_would_refuse(book, monkeypatch):
    hostkit.open(book).start()
    with monkeypatch.context() as patch:
        patch.setattr("hostkit.parsing.inputs.MAX_ROWS", 0)
        rows = int(re.search(r"have (\d+) rows", cli("check", book).stderr)[1])
    monkeypatch.setattr("hostkit.parsing.inputs.MAX_ROWS", rows + 2)
    codes = [cli("add", book, "Ann", f"{chips} on A").exit_code for chips in (1, 2, 3)]
    assert (codes[0], codes[2], cli("check", book).exit_code) == (0, 3, 0)


def test_a_long_tab_that_has_grown_is_parsed_again_only_at_its_ends(path, monkeypatch):
    workbook = openpyxl.Workbook()
    for number in range(1, 451):
        workbook.active.append([number])
    workbook.save(path)
    XlsxBook.open(path).grid("Sheet")
    workbook.active.append([451])
    workbook.save(path)
    parsed, read_row = [], Reader._read_row
    monkeypatch.setattr(Reader, "_read_row", lambda *arguments: parsed.append(read_row(*arguments)))
    assert XlsxBook.open(path).grid("Sheet").rows == {number: {1: number} for number in range(1, 452)}
    assert len(parsed) == len([*range(1, 100), *range(400, 452)])
