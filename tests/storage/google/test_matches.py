"""Whole matches, which must come out the same in a sheet as in a file."""

import json

import pytest

import hostkit
from hostkit.match.examples import new_example
from tests.support.files import WRITTEN_GAMES, result


@pytest.mark.usefixtures("fixed_salt")
@pytest.mark.parametrize("game", WRITTEN_GAMES)
def test_each_example_gives_the_same_export_on_both_kinds_of_workbook(google, tmp_path, game):
    sheet, file = google.blank(), tmp_path / "match.xlsx"
    for book in (sheet.url, file):
        new_example(game, book)
        google.requests.clear()
        assert hostkit.open(book).resolve(through="end").finished
        assert len(google.requests) <= 5
    assert result(sheet.url) == result(file)
    sizes = [len(json.dumps(batch, separators=(",", ":"))) for batch in google.batches]
    assert max(sizes) < 3_800_000
    assert max(map(len, google.batches)) < 4_900
