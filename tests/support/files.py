"""Looking into xlsx files, and running the command."""

import json
import multiprocessing
import os
import shutil
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet

import hostkit
from hostkit.cli.commands import hostkit_command
from hostkit.grid import Changes
from hostkit.storage.xlsx import XlsxBook

WRITTEN_GAMES = [game for game in hostkit.list_games() if game != "custom"]
"""Those whose rules are in Python, and whose examples hostkit can play by itself."""
PROCESSES = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
"""A forked process has no modules to import."""
_ALWAYS_RECALCULATE = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load">
<prop oor:name="OOXMLRecalcMode" oor:op="fuse"><value>0</value></prop></item></oor:items>"""


def cli(*arguments):
    """Run the command in this process."""
    return CliRunner().invoke(hostkit_command, list(map(str, arguments)), catch_exceptions=False)


def python(*arguments, **environment):
    """Run Python in a process of its own."""
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | environment, timeout=120)


def hold(monkeypatch, method, times, meanwhile=lambda: None):
    """Make the next calls of a method of `Path` fail, as they do on Windows while another program has the file."""
    real, failures = getattr(Path, method), iter(range(times))

    def held(*arguments):
        if next(failures, None) is None:
            return real(*arguments)
        meanwhile()
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, method, held)
    monkeypatch.setattr("hostkit.storage.disk.time.sleep", lambda seconds: None)


def result(path):
    return json.loads(hostkit.open(path).export(full=True))


def parts(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rewrite(path, changes):
    """Change parts of the zip. Each change is a function of the old bytes, which are empty for a new part."""
    contents = parts(path)
    contents |= {name: change(contents.get(name, b"")) for name, change in changes.items()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in contents.items():
            archive.writestr(name, data)


def type_rows(path, tab, *rows):
    book = openpyxl.load_workbook(path)
    for row in rows:
        book[tab].append(row)
    book.save(path)


def splice_cells(path, tab, cells):
    """Write values by row and column. It is far quicker than openpyxl, for tests that are not about saving."""
    book = XlsxBook.open(path)
    book._apply(Changes((), {tab: cells}, tab))
    path.write_bytes(book._package.to_bytes())


def splice_rows(path, tab, *rows):
    last = max(XlsxBook.open(path).grid(tab).rows)
    filled = ((number, enumerate(row, 1)) for number, row in enumerate(rows, last + 1))
    cells = {(number, column): value for number, row in filled for column, value in row if value is not None}
    splice_cells(path, tab, cells)


def values(path, tab):
    """A tab's rows as openpyxl reads them. Loading the other tabs too would take most of a test's time."""
    reader = ExcelReader(path, data_only=True)
    with reader.archive:
        reader.read_manifest()
        reader.read_strings()
        reader.read_workbook()
        apply_stylesheet(reader.archive, reader.wb)
        reader.parser.sheets = [sheet for sheet in reader.parser.sheets if sheet.name == tab]
        reader.read_worksheets()
    return list(reader.wb[tab].values)


def tab_names(path):
    with closing(openpyxl.load_workbook(path, read_only=True)) as book:
        return book.sheetnames


def libreoffice(folder, *books, recalculate=False):
    """Open workbooks in LibreOffice, and save them again into a folder. To `recalculate` is as Ctrl+Shift+F9."""
    program = shutil.which("soffice")
    if not program:
        assert not os.environ.get("CI"), "CI must install LibreOffice"
        pytest.skip("LibreOffice is not installed")
    if recalculate:
        (folder / "profile" / "user").mkdir(parents=True, exist_ok=True)
        (folder / "profile" / "user" / "registrymodifications.xcu").write_text(_ALWAYS_RECALCULATE)
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [program, profile, "--headless", "--convert-to", "xlsx", "--outdir", folder, *books]
    subprocess.run(command, check=True, capture_output=True, timeout=300)
    return [folder / book.name for book in books]
