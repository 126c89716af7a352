import shutil
from inspect import get_annotations

import hostkit
from tests.support.corruption import GAME, everyone_bids
from tests.support.files import type_rows, values
from tools.generate import ROOT


def test_all_that_is_offered_is_there_and_documented():
    reference = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
    classes = [each for name in hostkit.__all__ if isinstance(each := getattr(hostkit, name), type)]
    members = {
        name for each in classes if not issubclass(each, Exception) for name in (*dir(each), *get_annotations(each))
    }
    methods = sorted(name for name in members if not name.startswith("_"))
    assert all(getattr(hostkit, name).__doc__ for name in hostkit.__all__)
    assert [name for name in (*hostkit.__all__, *methods) if f"`{name}" not in reference] == []


def test_a_match_from_a_template(tmp_path):
    book = shutil.copyfile(ROOT / "templates" / f"{GAME}.xlsx", tmp_path / "mine.xlsx")
    type_rows(book, "Players", ["Ann", 1], ["Bo"], ["Cy"])
    type_rows(book, "Bids", *everyone_bids(None))
    report = hostkit.open(book).resolve()
    assert (report.closed, report.round, len(values(book, "Performers"))) == ((1,), 2, 9)


def test_new_deals_from_the_seed(tmp_path):
    for name in "ab":
        hostkit.new(GAME, tmp_path / f"{name}.xlsx", players=["Ann", "Bo", "Cy"], seed="the same")
    assert values(tmp_path / "a.xlsx", "Performers") == values(tmp_path / "b.xlsx", "Performers")
