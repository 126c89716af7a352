"""An episode that is prepared while the one before is under way."""

import openpyxl
import pytest

import hostkit
from hostkit import NeedsHost
from tests.support.files import splice_cells, values

POINTS = {"Ann": 40, "Bo": 30, "Cy": 20, "Di": 10}


def finish_first_episode(season):
    """Ann wins, Cy beats Di, and the three who are left hold 9, 8 and 7."""
    season.score("e1.xlsx", POINTS, gift="Bo", opponent="Cy")
    season.set("Episodes", "C2", "Cy")


def test_it_waits_and_then_takes_its_players_and_garnets(season):
    season.new("e1.xlsx")
    season.new("e2.xlsx")
    assert "Episode 1 is not over" in season.stop(season.match("e2.xlsx").start).problems[0].text
    assert "e2.xlsx is prepared" in season.stop(season.new, "e3.xlsx").next_step
    assert season.check().problems == ()
    finish_first_episode(season)
    season.type("Transfers", [1, "Ann", "Bo", 2])
    assert season.sync().problems == ()
    season.match("e2.xlsx").start()
    assert season.seats("e2.xlsx") == {"Ann": 7, "Bo": 10, "Cy": 7}
    assert [row[:2] for row in values(season.folder / "e2.xlsx", "Players")[1:4]] == [("Ann", 7), ("Bo", 10), ("Cy", 7)]
    assert season.sync().problems == season.match("e2.xlsx").sync().changes == ()


def test_it_is_dealt_for_those_who_are_left_with_the_last_winners(season):
    season.new("e1.xlsx")
    season.new("e2.xlsx", game="kingmaker")
    season.score("e1.xlsx", POINTS, gift="Bo", opponent="Cy")
    season.set("Episodes", "C2", "Di").match("e2.xlsx").start()
    state = season.match("e2.xlsx").state()
    assert [player.name for player in state.players] == ["Ann", "Bo", "Di"]
    assert not any("Cy" in row.values.values() for tab in state.tabs.values() for row in tab.rows)
    winners = {name: value for name, value in season.settings("e2.xlsx").items() if name and name.endswith("winner")}
    assert winners == {"main match winner": "Ann", "death match winner": "Di"}


def test_chosen_players_stay_chosen_unless_they_are_out(season):
    season.new("e1.xlsx")
    season.new("e2.xlsx", players=["Di", "Cy", "Ann"])
    finish_first_episode(season)
    season.match("e2.xlsx").start()
    assert season.seats("e2.xlsx") == {"Cy": 7, "Ann": 9}


def test_it_does_not_start_without_its_season(season):
    season.new("e1.xlsx")
    season.new("e2.xlsx")
    season.path.unlink()
    with pytest.raises(NeedsHost) as stop:
        season.match("e2.xlsx").start()
    assert "takes its players from" in stop.value.report.problems[0].text


def test_it_may_be_a_google_sheet(season, google):
    season.new("e1.xlsx")
    second = hostkit.new("scoresheet", google.blank().url, season=season.path)
    finish_first_episode(season)
    second.start()
    assert {player.name: player.garnets for player in second.state().players} == {"Ann": 9, "Bo": 8, "Cy": 7}


def test_a_game_in_formulas_has_seats_whose_names_follow_the_cast(season):
    season.new("e1.xlsx")
    season.new("e2.xlsx", game="custom", rounds="1")
    path = season.folder / "e2.xlsx"
    typed = list(openpyxl.load_workbook(path)["Results"].values)
    assert [row[1] for row in values(path, "Counted")[1:]] == ["Seat 1", "Seat 2", "Seat 3"]
    assert [row[1] for row in typed[1:5]] == ["=Counted!$B$2", "=Counted!$B$3", "=Counted!$B$4", None]
    season.score("e1.xlsx", POINTS, gift="Bo", opponent="Cy")
    season.set("Episodes", "C2", "Di").match("e2.xlsx").start()
    assert [(row[1], row[4]) for row in values(path, "Counted")[1:]] == [("Ann", 9), ("Bo", 8), ("Di", 6)]
    assert list(openpyxl.load_workbook(path)["Results"].values) == typed


def test_formulas_for_another_number_of_players_stop_the_start_and_can_be_laid_out_afresh(season):
    season.new("e1.xlsx")
    season.new("e2.xlsx", game="custom", players=["Di", "Cy", "Ann"])
    finish_first_episode(season)
    problem = season.stop(season.match("e2.xlsx").start).problems[0]
    assert "rows for 3 players, and the season gives 2" in problem.text
    splice_cells(season.path, "Episodes", {(3, place): "" for place in range(1, 5)})
    again = hostkit.new("custom", season.folder / "again.xlsx", season=season.path, like=season.folder / "e2.xlsx")
    assert again.start().missing == ("Ann", "Bo", "Cy")
