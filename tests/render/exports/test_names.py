"""Whatever a player is called, it stays text."""

import csv

import pytest

from hostkit.render.exports import render_export
from tests.render.exports.samples import FOR_READERS, rows, season

NAMES = ("=1+1", "<script>", "[b]x", "[/td]", "a|b", "a\\|b", "*x*", "`x`", "&lt;", "@everyone", "007", "NA", "#N/A")


@pytest.mark.parametrize("format", FOR_READERS)
@pytest.mark.parametrize("name", NAMES)
def test_a_reader_sees_the_name_as_it_was_typed(name, format):
    found = rows(season(name, full=True), format)
    assert found[1] == ["1", name, "4", "Champion"]
    assert found[5] == [name, "Survived", "Champion"]
    assert found[-1] == ["0", "Bank", name, "4", name]


@pytest.mark.parametrize(
    ("format", "markup"),
    [("html", "<script>"), ("md", "<script>"), ("md", "@everyone"), ("bbcode", "@everyone"), ("bbcode", "[img]")],
)
def test_markup_is_live_nowhere_not_even_in_a_title(format, markup):
    data = season(markup, full=True) | {"title": markup}
    data["episodes"][0]["title"] = markup
    assert markup not in render_export(data, format)


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("=1+1", "'=1+1"),
        ("+x", "'+x"),
        ("-x", "'-x"),
        ("@everyone", "'@everyone"),
        ("x;=1+1", "x;'=1+1"),
        ("007", "'007"),
        ("1-2", "'1-2"),
        ("True", "'True"),
        ("2Pac", "2Pac"),
        ('Émile, "Em"', 'Émile, "Em"'),
    ],
)
def test_csv_gives_a_spreadsheet_nothing_to_work_out(name, written):
    _, first, *_ = csv.reader(render_export(season(name), "csv").splitlines())
    assert first[1] == written
