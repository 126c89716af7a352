"""The templates, examples and reference pages in the repository are those that the code makes today."""

import json

import openpyxl
import pytest

from tests.support.files import WRITTEN_GAMES, python, values
from tools.generate import MANUAL, ROOT, stale_files

EXPORT_EACH = "import hostkit, json, sys; print(json.dumps([hostkit.open(b).export(full=True) for b in sys.argv[1:]]))"


def test_the_reference_pages_are_current(tmp_path):
    assert stale_files(MANUAL, tmp_path) == [], "run `python -m tools.generate manual`"


def test_the_designs_in_formulas_are_current(tmp_path):
    assert stale_files("custom", tmp_path) == [], "run `python -m tools.generate custom`"


@pytest.mark.parametrize("game", WRITTEN_GAMES)
class TestEachGame:
    def test_its_files_are_current(self, game, tmp_path):
        assert stale_files(game, tmp_path) == [], "run `python -m tools.generate`"

    def test_its_template_holds_no_seed_and_no_deal(self, game):
        template = ROOT / "templates" / f"{game}.xlsx"
        assert {row[0]: row[1] for row in values(template, "Match")}["seed"] is None
        outputs = ("Host", "Match", "Problems", "Public", "Standings", "Ledger", "Journal")
        assert all(sheet.max_row == 1 for sheet in openpyxl.load_workbook(template) if sheet.title not in outputs)


def test_each_example_replays_alike_under_another_hash_seed():
    books = [ROOT / "examples" / "resolved" / f"{game}.xlsx" for game in WRITTEN_GAMES]
    run = python("-c", EXPORT_EACH, *books, PYTHONHASHSEED="12345")
    for book, export in zip(books, json.loads(run.stdout), strict=True):
        assert json.loads(export) == json.loads(book.with_suffix(".json").read_text(encoding="utf-8")), book.stem
