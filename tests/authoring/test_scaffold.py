import re
import shlex

import pytest

from tests.authoring.tutorial import path_with
from tests.support.files import cli, python, result, type_rows


def test_its_test_passes():
    assert cli("scaffold", "Gold Rush").exit_code == 0
    run = python("-m", "pytest", "test_gold_rush.py", PYTHONPATH=path_with())
    assert run.returncode == 0, run.stdout


@pytest.mark.parametrize("name", ["gold-rush", "bid", "game", "my-game"])
def test_the_command_that_it_suggests_makes_a_match_to_play(name):
    _, *new = shlex.split(re.search("`(.*?)`", cli("scaffold", name).stdout)[1])
    assert cli(*new, "--set", "who pays=all").exit_code == 0
    type_rows("match.xlsx", "Bids", [1, "Ann", 20], [1, "Bo", 19], [2, "Bo", 2], [2, "Cy", 1], [3, "Bo", 1])
    cli("resolve", "match.xlsx", "--through", "end", "--allow-missing")
    assert {name: row["score"] for name, row in result("match.xlsx")["players"].items()} == {"Ann": 1, "Bo": 3, "Cy": 2}


@pytest.mark.parametrize("name", ["../up", "9lives", "", "King maker", "random", "class", "hostkit"])
def test_a_name_that_would_not_work_is_refused(name, folder):
    assert cli("scaffold", name).exit_code == 2
    assert not list(folder.iterdir())


def test_it_never_overwrites(folder):
    (folder / "test_mine.py").write_text("mine")
    assert cli("scaffold", "mine").exit_code == 3
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"test_mine.py": "mine"}
