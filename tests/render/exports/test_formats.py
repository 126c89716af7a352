import json
import re
from io import BytesIO

import openpyxl
import pytest

import hostkit
from hostkit.errors import UsageError
from hostkit.render.exports import FORMATS, render_export
from hostkit.render.exports.marks import GOLD
from tests.render.exports.samples import FOR_READERS, match, rows, season
from tests.support.files import WRITTEN_GAMES, python, values
from tools.generate import ROOT


@pytest.mark.parametrize("format", FOR_READERS)
class TestForReaders:
    def test_a_finished_match(self, format):
        assert rows(match(), format) == [
            ["Place", "Player", "Points", "Garnets", "Tokens of Life", "Result"],
            ["1", "Bo", "7", "0", "2", "Winner"],
            ["2", "Ann", "2.5", "1"],
            ["3", "Cy", "-1", "1", "", "Elimination Candidate"],
        ]

    @pytest.mark.parametrize("through", [0, 1])
    def test_a_match_with_no_public_scores_has_only_the_opening_garnets(self, format, through):
        data = match(through, shown="at the end")
        assert rows(data, format) == [["Player", "Garnets"], ["Ann", "2"], ["Bo", "0"], ["Cy", "0"]]

    def test_a_full_export_has_the_secret_scores_and_the_ledger(self, format):
        assert rows(match(1, full=True, shown="at the end"), format) == [
            ["Player", "Points", "Garnets"],
            ["Bo", "7", "0"],
            ["Ann", "2.5", "1"],
            ["Cy", "-1", "1"],
            ["Round", "From", "To", "Garnets", "Reason"],
            ["1", "Bank", "Ann", "2", "opening balance"],
            ["1", "Ann", "Cy", "1", "a secret bribe"],
        ]

    def test_a_season_has_its_chart(self, format):
        assert rows(season(), format) == [
            ["Place", "Player", "Garnets", "Result"],
            ["1", "Bo", "4", "Champion"],
            ["2", "Cy", "9", "Out in episode 2"],
            ["3", "Ann", "0", "Out in episode 1"],
            ["Player", "Ep 1", "Ep 2"],
            ["Bo", "Survived", "Champion"],
            ["Cy", "Token", "Finalist"],
            ["Ann", "Out"],
        ]

    def test_a_new_season(self, format):
        players = {"Ann": {"garnets": 0, "out": None, "place": None}}
        data = season() | {"players": players, "champion": None, "episodes": [], "ledger": []}
        assert rows(data, format) == [
            ["Player", "Garnets"],
            ["Ann", "0"],
            ["Episode", "From", "To", "Garnets", "Reason"],
        ]


@pytest.mark.parametrize("game", WRITTEN_GAMES)
def test_each_game_is_ordered_as_its_standings_tab_is(game):
    path = ROOT / "examples" / "resolved" / f"{game}.xlsx"
    tab, data = [row[1] for row in values(path, "Standings") if row[1]], json.loads(hostkit.open(path).export())
    for format in FOR_READERS:
        assert [row[1] for row in rows(data, format)] == tab, format


@pytest.mark.parametrize("format", ["json", "csv", "md", "bbcode", "html"])
def test_a_public_export_does_not_depend_on_secrets(format):
    one, other = (match(1, points=points, shown="at the end") for points in [(1, 2, 3), (9, 0, -4)])
    assert render_export(one, format) == render_export(other, format)
    assert "bribe" not in render_export(match(), format)


@pytest.mark.parametrize("format", ["md", "bbcode", "html"])
def test_only_a_full_export_warns_that_it_is_secret(format):
    assert ["Secret" in render_export(season(full=full), format) for full in (False, True)] == [False, True]


def test_csv_is_one_table_that_excel_takes_for_utf_8():
    assert render_export(match(full=True), "csv").split("\n") == [
        "\ufeffPlace,Player,Points,Garnets,Tokens of Life,Result",
        "1,Bo,7,0,2,Winner",
        "2,Ann,2.5,1,0,",
        "3,Cy,-1,1,0,Elimination Candidate",
    ]
    assert render_export(season(), "csv").split("\n") == [
        "\ufeffPlace,Player,Garnets,Out in episode,Result,Episode 1,Episode 2",
        "1,Bo,4,,Champion,survived,won",
        "2,Cy,9,2,,token,eliminated",
        "3,Ann,0,1,,eliminated,",
    ]


def test_xlsx_has_numbers_and_colours_results_but_not_names():
    book = openpyxl.load_workbook(BytesIO(render_export(season("Won"), "xlsx")))
    name, _, result = book["Chart"][4][:3]
    assert (name.value, name.fill.fill_type) == ("Won", None)
    assert (result.value, result.fill.fgColor.rgb) == ("Champion", f"FF{GOLD.fill}")
    assert openpyxl.load_workbook(BytesIO(render_export(match(), "xlsx")))["Standings"]["C5"].value == 2.5


def test_html_loads_nothing():
    assert not re.search(r"src=|href=|url\(|@import|<script", render_export(season(full=True), "html"))


def test_only_xlsx_is_bytes():
    assert [format for format in FORMATS if isinstance(render_export(season(), format), bytes)] == ["xlsx"]


def test_an_unknown_format_lists_the_others():
    with pytest.raises(UsageError, match="Use json, csv, xlsx, md, bbcode or html"):
        render_export(season(), "pdf")


def test_json_does_not_load_pandas():
    code = "import sys, hostkit.render.exports as e; print(e.render_export({}, 'json'), 'pandas' in sys.modules)"
    assert python("-c", code).stdout == "{} False\n"
