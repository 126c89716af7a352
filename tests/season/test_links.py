"""Links behind smart chips in a season's tabs."""

from hostkit.grid import Grid
from hostkit.parsing.table import InputTab
from hostkit.season.tabs import EPISODES


def test_a_match_is_read_from_the_link_behind_its_title():
    url = "https://docs.google.com/spreadsheets/d/abc/edit"
    grid = Grid("Episodes", {1: {1: "Episode", 2: "Match"}, 2: {1: 1, 2: "Main Match 1"}}, links={(2, 2): url})
    assert InputTab(EPISODES, grid).texts("Match") == {2: url}
