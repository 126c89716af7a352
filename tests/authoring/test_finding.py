"""Game files and plug-ins, sound and broken."""

import tomllib

import openpyxl
import pytest

import hostkit
from hostkit.games import catalogue, find_game, game_names
from hostkit.games.loading import STANDARD_TABS
from tests.authoring.tutorial import GAME, install, install_tutorial, path_with
from tests.support.files import cli, python
from tools.generate import ROOT

NEW = "new", "pot-luck", "match.xlsx", "--players", "Ann,Bo,Cy"
FLAG = "--game-file", "pot_luck.py"


def spoil(folder, old, new):
    """Write the tutorial's game with a change, and return the number of the line that it is on."""
    (folder / "pot_luck.py").write_text(GAME.replace(old, new), encoding="utf-8")
    return GAME[: GAME.index(old)].count("\n") + 1


def test_ours_are_all_entry_points():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    ours = {name: f"hostkit.games.{name.replace('-', '_')}:GAME" for name in game_names()}
    assert project["entry-points"]["hostkit.games"] == ours


def test_no_game_may_take_a_tab_that_every_workbook_has(game_file):
    cli(*NEW, *FLAG)
    cli("start", "match.xlsx")
    tabs = {name for name in openpyxl.load_workbook("match.xlsx").sheetnames if not name.startswith("DM ")}
    # A game that has its own Announcements keeps it, since that was allowed before hostkit had one.
    assert tabs - {"Requests", "Announcements"} == set(STANDARD_TABS)


def test_finding_one_of_ours_reads_no_metadata():
    code = "import sys, hostkit.games as g; print(g.find_game('megagem').title, 'importlib.metadata' in sys.modules)"
    assert python("-c", code, PYTHONPATH=path_with()).stdout == "Megagem False\n"


@pytest.mark.parametrize("command", [(*FLAG, *NEW), (*NEW, *FLAG)])
def test_the_flag_goes_before_or_after_and_is_in_the_next_step(game_file, command):
    assert "`hostkit start match.xlsx --game-file pot_luck.py`" in cli(*command).stdout


def test_the_library_loads_a_file(game_file):
    assert hostkit.load_game(game_file) == "pot-luck"
    assert "pot-luck" in hostkit.list_games()


def test_a_file_may_postpone_its_annotations(folder):
    spoil(folder, "from hostkit.kit", "from __future__ import annotations\nfrom hostkit.kit")
    assert cli(*NEW, *FLAG).exit_code == 0


@pytest.mark.parametrize(("started", "status"), [(False, 1), (True, 3)])
def test_a_workbook_never_has_the_file_beside_it_run(game_file, folder, started, status):
    cli(*NEW, *FLAG)
    if started:
        cli("start", "match.xlsx")
    catalogue._registered.clear()
    before = (folder / "match.xlsx").read_bytes()
    run = cli("resolve", "match.xlsx")
    assert run.exit_code == status
    assert "--game-file FILE.py" in run.output and "install its package" in run.output.lower()
    assert (folder / "match.xlsx").read_bytes() == before


@pytest.mark.parametrize("text", ["pot_luck.py", "pot_luck", "pot_luck:PotLuck", "catalogue"])
def test_a_name_is_never_a_path_or_a_module(game_file, folder, monkeypatch, text):
    monkeypatch.syspath_prepend(folder)
    assert find_game(text) is None


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("rounds = range(1, 6)", "rounds = = 5", "SyntaxError"),
        ("rounds = range(1, 6)", "rounds = rnage(1, 6)", "NameError"),
        ("class Request(Row, ", "class Request(Row, size=1, ", "TypeError"),
        ("one_row=True", 'one_row_per="lot"', "must name a field of Request"),
        ('owed="with default"', "owed=True", "owed must be one of"),
    ],
)
def test_a_fault_in_loading_names_its_line(folder, old, new, words):
    line = spoil(folder, old, new)
    run = cli(*FLAG, "games")
    assert run.exit_code == 2
    assert f"pot_luck.py, line {line}: " in run.stderr and words in run.stderr


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("def scores", "def score", "PotLuck has no scores()"),
        ('name = "pot-luck"', 'name = "Pot Luck"', "will not do as a name"),
        ("rounds = range(1, 6)", "rounds = 5", "rounds must be a range"),
        ("PotLuck(Game)", "PotLuck", "it has none"),
        ('tab="Requests"', 'tab="Players"', 'a tab "Players"'),
        ('tab="Requests"', 'tab="Yes/no"', "will not do for the tab of Request"),
        ("amount: int", "player: int", 'a column "Player"'),
    ],
)
def test_a_game_that_is_not_whole_is_told_what_it_lacks(folder, old, new, words):
    spoil(folder, old, new)
    run = cli(*NEW, *FLAG)
    assert run.exit_code == 2 and words in run.stderr


def test_a_file_that_is_not_there():
    run = cli(*NEW, *FLAG)
    assert run.exit_code == 2 and "pot_luck.py could not be read" in run.stderr


def test_a_fault_in_play_names_its_line_and_writes_nothing(folder):
    line = spoil(folder, "1000 * self.host.round", "1000 // 0")
    cli(*NEW, *FLAG)
    before = (folder / "match.xlsx").read_bytes()
    run = cli("start", "match.xlsx", *FLAG)
    assert run.exit_code == 3 and f"pot_luck.py, line {line}: ZeroDivisionError" in run.stderr
    assert (folder / "match.xlsx").read_bytes() == before


def test_a_broken_plug_in_breaks_only_itself(site):
    install_tutorial(site)
    install(site, "cracked", {"dud": "dud_game:Dud"}, {"dud_game": "\nimport not_there\n"})
    listed = cli("games")
    assert listed.exit_code == 0 and "pot-luck" in listed.stdout and "megagem" in listed.stdout
    assert "dud_game.py, line 2: ModuleNotFoundError" in listed.stdout
    assert cli(*NEW).exit_code == 0
    run = cli("games", "dud")
    assert run.exit_code == 2 and "Update the package cracked" in run.stderr


def test_two_plug_ins_with_one_name_are_not_chosen_between(site):
    install_tutorial(site)
    install(site, "rival", {"pot-luck": "rival:PotLuck"}, {"rival": GAME})
    assert "pot-luck and rival each have a game" in cli(*NEW).stderr


def test_a_plug_in_cannot_replace_one_of_ours(site):
    install(site, "rival", {"megagem": "rival:PotLuck"}, {"rival": GAME})
    assert find_game("megagem").title == "Megagem"


def test_a_file_goes_ahead_of_an_installed_game(site, folder):
    install_tutorial(site)
    spoil(folder, "as much as you dare", "the moon")
    assert "Ask for the moon." in cli("games", "pot-luck", *FLAG).stdout
