import pytest


@pytest.mark.parametrize("header", ["Email", "Code", "Aliases"])
def test_a_cell_that_moves_to_another_player_stops_the_season_until_it_is_amended(season, header):
    for cell, title in zip(("C1", "D1", "E1", "F1"), (header, None, None, None), strict=True):
        season.set("Players", cell, title)
    season.set("Players", "C2", "first").sync()
    season.set("Players", "C2", None).set("Players", "C3", "first")
    (problem,) = season.stop(season.new, "e1.xlsx").problems
    assert (problem.place, problem.kind) == ("Players!C3", "changed")
    season.sync(amend=True)
    season.new("e1.xlsx")
