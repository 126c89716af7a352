"""The tutorial's game, installed as a plug-in, gets all that our own games get."""

import json
import shlex

import openpyxl
import pytest

import hostkit
from hostkit.match.creation import new_template, require_game
from tests.authoring.tutorial import DUEL, GAME, TEST, blocks, install_tutorial, path_with
from tests.support.files import cli, python, result, type_rows, values

PLAYERS = ["Ann", "Bo", "Cy", "Di"]
REQUESTS = {
    1: (1000, 900, 500, 0),  # Ann is highest.
    2: (2000, 2000, 1999, 100),  # Ann and Bo are.
    3: (3001, 10, 20, 30),  # Ann asks for too much, and so for 0. Di is highest.
    4: (3000, 4000, 1000, 2000),  # Bo is.
    5: (4000, 5000, 7, 7),  # Bo is, and Cy and Di are lowest.
}
ROWS = [[round, *each] for round, asked in REQUESTS.items() for each in zip(PLAYERS, asked, strict=True)]
TOTALS = {"Ann": 3000 + 4000, "Bo": 900 + 10, "Cy": 500 + 1999 + 20 + 1000, "Di": 100 + 2000}


@pytest.fixture
def installed(site):
    install_tutorial(site)
    return site


def scores(book):
    return {player: row["score"] for player, row in result(book)["players"].items()}


def test_the_game_is_under_sixty_lines():
    assert len(GAME.splitlines()) < 60


def test_a_new_process_finds_the_plug_in_and_plays_it_by_the_rules(installed):
    hostkit.new("Pot Luck", "match.xlsx", players=PLAYERS)
    type_rows("match.xlsx", "Requests", *ROWS)
    command = "-m", "hostkit", "resolve", "match.xlsx", "--through", "end", "--allow-missing"
    run = python(*command, PYTHONPATH=path_with(installed))
    assert "Ann wins." in run.stdout, run.stderr
    assert scores("match.xlsx") == TOTALS
    assert result("match.xlsx")["elimination_candidate"] == "Bo"


def test_posts_name_nobody_until_the_end(installed):
    match = hostkit.new("pot-luck", "match.xlsx", players=PLAYERS)
    type_rows("match.xlsx", "Requests", *ROWS)
    match.resolve(through=2)
    assert "2499, 900, 100 and 0" in match.show(round=2)
    assert not any(player in match.show(round=2) for player in PLAYERS)
    assert "You asked for 2000 and get 0, making 900." in match.show(to="Bo", round=2)
    assert json.loads(match.export())["rounds"][1] == {"round": 2, "totals": [2499, 900, 100, 0]}


def test_it_is_listed_and_has_a_reference_page(installed):
    assert "Ask for as much as you dare." in " ".join(cli("games").stdout.split())
    page = hostkit.describe_game("pot-luck")
    assert "The highest request gets nothing" in page and "Amount: From 0 up to the pot." in page


def test_it_has_a_template_with_dropdowns(installed, folder):
    new_template(require_game("pot-luck"), folder / "template.xlsx")
    assert values("template.xlsx", "Requests") == [
        ("Round", "Player", "Amount", "Time", "Void", "Note", "hostkit says")
    ]
    rules = openpyxl.load_workbook("template.xlsx")["Requests"].data_validations.dataValidation
    assert [rule.formula1 for rule in rules if "B2" in rule.sqref] == ["Players!$A$2:$A$101"]


def test_the_inbox_reads_its_moves_and_never_guesses(installed):
    match = hostkit.new("pot-luck", "match.xlsx", players=PLAYERS)
    match.start()
    match.add("Ann", "request 700")
    assert "Requests: Amount: 700." in match.show(to="Ann", latest=True)
    for unclear in ("request 1,000", "request 1 000", "request 1.000"):
        with pytest.raises(hostkit.NeedsHost):
            match.add("Bo", unclear)
    assert match.check().missing == ("Bo", "Cy", "Di")


def test_players_get_sheets_of_their_own(installed, folder):
    match = hostkit.new("pot-luck", "match.xlsx", players=PLAYERS)
    match.start()
    match.handout(folder="sheets")
    assert ["Requests" in openpyxl.load_workbook(path) for path in folder.glob("sheets/*.xlsx")] == [True] * 4


def test_it_plays_in_google_sheets(installed, google):
    sheet = google.blank()
    match = hostkit.new("pot-luck", sheet.url, players=PLAYERS)
    for row in ROWS:
        sheet.type("Requests", row)
    match.resolve(through="end", allow_missing=True)
    assert scores(sheet.url) == TOTALS


def test_it_is_an_episode_of_a_season(installed):
    season = hostkit.new_season("season.xlsx", players=PLAYERS)
    match = hostkit.new("pot-luck", "match.xlsx", season="season.xlsx")
    type_rows("match.xlsx", "Requests", *ROWS)
    type_rows("match.xlsx", "Decisions", ["token gift", "Cy"], ["death match opponent", "Di"])
    match.resolve(through="end", allow_missing=True)
    season.sync()
    hostkit.new("scoresheet", "duel.xlsx", season="season.xlsx", stage="death-match")
    assert {row[0] for row in values("duel.xlsx", "Players")[1:] if row[0]} == {"Bo", "Di"}


def test_the_tutorials_test_passes(installed, folder):
    (folder / "test_pot_luck.py").write_text(TEST, encoding="utf-8")
    run = python("-m", "pytest", "test_pot_luck.py", PYTHONPATH=path_with(installed))
    assert run.returncode == 0, run.stdout


def test_the_tutorials_commands_work(game_file):
    for line in blocks("sh")[1].splitlines():
        run = cli(*shlex.split(line)[1:])
        assert run.exit_code == 0, run.output
    assert "Closed round 1." in run.stdout


def test_the_tutorials_duel_plays_by_turns(folder):
    (folder / "sticks.py").write_text(DUEL, encoding="utf-8")
    hostkit.load_game("sticks.py")
    match = hostkit.new("sticks", "match.xlsx", players=["Ann", "Bo"])
    match.start()
    assert "It is not your turn." in match.add("Bo", "take 3").reply
    assert match.add("Ann", "take 3").closed == (1,)
    match.resolve(allow_missing=True)
    type_rows("match.xlsx", "Takes", [3, "Ann", 4], [3, "Ann", 3], [4, "Bo", 3], [5, "Ann", 3])
    assert match.sync().finished
    assert [each["left"] for each in result("match.xlsx")["rounds"]] == [10, 9, 6, 3, 0]
    assert result("match.xlsx")["winners"] == ["Ann"]
