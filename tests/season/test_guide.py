"""The host's guide, followed on the command line with three players."""

from pathlib import Path

import openpyxl

from tests.support.files import cli, type_rows


def run(line):
    result = cli(*line.split())
    assert result.exit_code == 0, result.output
    return result.output


def play(match, *points):
    type_rows(match, "Scores", *([1, player, each] for player, each in points))
    run(f"resolve {match}")


def test_each_step_names_the_next(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "new GAME episode-1.xlsx --season s.xlsx" in run("season new s.xlsx --garnets 5 --players Ann,Bo,Cy")
    assert "hostkit start episode-1.xlsx" in run("new scoresheet episode-1.xlsx --season s.xlsx --set stakes=none")
    play("episode-1.xlsx", ("Ann", 3), ("Bo", 2), ("Cy", 1))
    run("new scoresheet d.xlsx --season s.xlsx --stage death-match --players Bo,Cy")
    play("d.xlsx", ("Bo", 1), ("Cy", 2))
    assert "new GAME final-1.xlsx --season s.xlsx --stage final" in run("sync s.xlsx")
    run("new scoresheet final-1.xlsx --season s.xlsx --stage final")
    play("final-1.xlsx", ("Ann", 1), ("Cy", 2))
    assert 'type the "champion"' in run("check s.xlsx")

    book = openpyxl.load_workbook("s.xlsx")
    book["Season"]["B4"] = "Cy"
    book.save("s.xlsx")
    assert "Cy is the champion." in run("sync s.xlsx")
    assert "Bo is eliminated" in run("show s.xlsx --round 1")
    run("export s.xlsx --format html -o season.html")
    assert "The champion is Cy" in Path("season.html").read_text(encoding="utf-8")
