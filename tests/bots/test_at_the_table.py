"""`--bot` on the commands."""

import shutil

import pytest

import hostkit
from tests.support.files import cli, result, type_rows, values
from tools.generate import ROOT

SIMPLE = ROOT / "examples" / "bots" / "simple.py"


@pytest.fixture
def table(tmp_path):
    hostkit.new("megagem", tmp_path / "match.xlsx", players=["Ann", "Bo", "Cy"], seed="a seed for the bots' table")
    return tmp_path / "match.xlsx"


def bids(path):
    return [row[:3] for row in values(path, "Bids")[1:]]


def bot(folder, body):
    (folder / "mine.py").write_text(f"class Mine:\n    def main(self, ct):\n        {body}\n")
    return folder / "mine.py"


def test_bots_play_a_whole_match_that_replays_without_them(table):
    file = shutil.copy(SIMPLE, table.parent)
    seats = [f"--bot={name}={file}" for name in ("Ann", "Bo", "Cy")]
    assert cli("resolve", table, "--through", "end", *seats).exit_code == 0
    played = result(table)
    assert played["finished"] and len(bids(table)) == 3 * len(played["rounds"])
    (table.parent / "simple.py").unlink()
    assert hostkit.open(table).sync().messages == ()
    assert result(table) == played


def test_a_bot_moves_once_a_round_beside_people_and_not_over_a_typed_row(table):
    match, file = hostkit.open(table), bot(table.parent, "return 7, 0")
    type_rows(table, "Bids", [1, "Bo", 2])
    for _ in range(2):
        assert match.sync(bots={"bo": file, "cy": file}).missing == ("Ann",)
    type_rows(table, "Bids", [1, "Ann", 3])
    match.resolve(bots={"Cy": file})
    assert bids(table) == [(1, "Bo", 2), (1, "Cy", 7), (1, "Ann", 3)]
    assert result(table)["rounds"][0]["winner"] == "Cy"


def test_the_host_alone_is_told_why_a_bot_bid_nothing(table):
    run = cli("sync", table, "--bot", f"Cy={bot(table.parent, 'return {}[1]')}")
    assert (run.exit_code, bids(table)) == (0, [(1, "Cy", 0)])
    assert "Warning Bids!B2 (Cy): Cy's bot (mine.py) crashed on line 3 with KeyError" in run.stdout
    header, row = values(table, "Bids")
    assert "KeyError" in row[header.index("Note")]
    assert "KeyError" not in str(result(table)["messages"])


@pytest.mark.parametrize(
    ("seats", "words"),
    [
        (["Cy=absent.py"], "no file absent.py"),
        ([f"Cyy={SIMPLE}"], 'Did you mean "Cy"'),
        ([f"Cy={SIMPLE}", f"cy={SIMPLE}"], "two bots"),
        (["Cy"], "PLAYER=FILE.py"),
    ],
)
def test_a_slip_in_naming_a_bot_costs_nothing(table, seats, words):
    before = table.read_bytes()
    run = cli("resolve", table, "--allow-missing", *(f"--bot={seat}" for seat in seats))
    assert (run.exit_code, table.read_bytes()) == (2, before)
    assert words in run.stderr


def test_a_game_without_bots(book):
    assert "cannot be played by bots" in cli("sync", book, "--bot", f"Cy={SIMPLE}").stderr


def test_a_bots_bid_does_not_let_a_repeated_command_cost_a_round(table):
    type_rows(table, "Bids", [1, "Ann", 3])
    runs = [cli("resolve", table, "--allow-missing", f"--bot=Cy={SIMPLE}") for _ in range(2)]
    assert [run.exit_code for run in runs] == [0, 1]
    assert len(result(table)["rounds"]) == 1
    assert "since only bots have submitted" in runs[1].stdout


def test_the_advised_commands_keep_the_bots(table, monkeypatch):
    monkeypatch.chdir(table.parent)
    bot(table.parent, "return 7, 0")
    type_rows(table, "Bids", [1, "Ann", 3], [1, "Bo", 2])
    assert "`hostkit resolve match.xlsx --bot Cy=mine.py`" in cli("sync", table.name, "--bot=Cy=mine.py").stdout
    advice = cli("resolve", table.name, "--bot=Cy=mine.py").stdout
    assert "`hostkit sync match.xlsx --bot Cy=mine.py`" in advice and "`hostkit outbox match.xlsx`" in advice


def test_a_bot_keeps_its_self_across_runs_and_sees_each_round_as_it_was(table):
    body = "self.sum = getattr(self, 'sum', 0) + ct.get_auction()['round']; return self.sum, 0"
    file = bot(table.parent, body)
    for round in (1, 2, 3):
        hostkit.open(table).resolve(through=round, allow_missing=True, bots={"Cy": file})
    assert bids(table) == [(1, "Cy", 1), (2, "Cy", 3), (3, "Cy", 6)]
