"""A file that cannot be read is exit 3, with the cause."""

import io
import zipfile

import pytest

from tests.support.files import cli, rewrite

BIDS = "xl/worksheets/sheet6.xml"


def in_bids(extra):
    return lambda path: rewrite(path, {BIDS: lambda xml: xml.replace(b"</sheetData>", extra)})


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        pytest.param(lambda path: path.unlink(), "was not found", id="missing"),
        pytest.param(lambda path: (path.unlink(), path.mkdir()), "is a folder", id="a folder"),
        pytest.param(lambda path: path.write_bytes(b""), "damaged", id="empty"),
        pytest.param(lambda path: path.write_bytes(path.read_bytes()[:3000]), "damaged", id="cut short"),
        pytest.param(lambda path: path.write_bytes(b"\xd0\xcf\x11\xe0" + bytes(600)), "password", id="encrypted"),
        pytest.param(in_bids(b"<row>"), "damaged", id="broken XML"),
        pytest.param(in_bids(b'<row><c t="s"><v>999</v></c></row></sheetData>'), "damaged", id="a lost string"),
        pytest.param(in_bids(b"<row><c><v>x</v></c></row></sheetData>"), "damaged", id="no number"),
        pytest.param(
            lambda path: rewrite(path, {BIDS: lambda xml: b'<!DOCTYPE w [<!ENTITY a "b">]>' + xml}),
            "damaged",
            id="entities",
        ),
        pytest.param(
            lambda path: rewrite(path, {"xl/media/big.bin": lambda _: bytes(100_000_001)}),
            "unpacks to over 100 MB",
            id="too large unpacked",
        ),
        pytest.param(
            in_bids(b"<row><c><v>1</v></c></row>" * 450_000 + b"</sheetData>"), "too many cells", id="too many cells"
        ),
        pytest.param(
            in_bids(b'</sheetData><mergeCells><mergeCell ref="A9:XFD1048576"/></mergeCells>'),
            "too many cells",
            id="a vast merged cell",
        ),
    ],
)
def test_the_cause_is_given(book, spoil, cause):
    spoil(book)
    refusal = cli("resolve", book)
    assert (refusal.exit_code, refusal.stdout) == (3, "")
    assert cause in refusal.stderr


def ods():
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("name", "data"), [("m.csv", b"Round,Player"), ("m.xls", b"\xd0\xcf\x11\xe0" + bytes(600)), ("m.ods", ods())]
)
def test_another_kind_of_file_gets_told_how_to_save(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    refusal = cli("check", tmp_path / name)
    assert (refusal.exit_code, "Save As" in refusal.stderr) == (3, True)
