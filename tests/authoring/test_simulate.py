import os
import signal
from multiprocessing import active_children

import pytest

from hostkit.authoring.playtest.dealing import DicedSetup
from hostkit.authoring.playtest.plan import Plan
from hostkit.authoring.playtest.workers import simulate
from hostkit.games import catalogue
from hostkit.kit import Row
from tests.support.files import cli

STAIRS = '''
from hostkit.kit import Game, Row, column, sealed


class Step(Row, tab="Steps"):
    """A player climbs."""

    stairs: int = column("How many.")


class Stairs(Game):
    """Climb."""

    name = "stairs"
    rounds = range(1, 2)
    climbed = None

    @sealed(Step, one_row=True, owed="always")
    def step(self, player, row):
        pass

    def close_round(self):
        self.climbed = {player: row.stairs for player, row in self.host.last(Step).items()}
        return {}

    def scores(self):
        return self.climbed
'''
THE_FIRST_TWO_TIE = """
def step(game, player, draws):
    yield {"stairs": (5, 5, 3, 1)[game.players.index(player)]}
"""


@pytest.fixture
def stairs(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogue, "_registered", {})
    (tmp_path / "playtest.py").write_text(THE_FIRST_TWO_TIE)
    (file := tmp_path / "stairs.py").write_text(STAIRS)
    return file


def bot(folder, body):
    (file := folder / "bot.py").write_text(f"import random\nclass Bot:\n    def main(self, ct):\n        {body}\n")
    return file


def test_the_report_on_a_game_file_with_its_own_players(stairs):
    ran = cli("simulate", "stairs", "--game-file", stairs, "--matches", 20)
    lines = [" ".join(line.split()) for line in ran.stdout.splitlines()]
    assert ran.exit_code == 0
    assert lines[0] == "== Stairs: 20 matches of 4 players =="
    assert {
        "1 chance 50.0% 5.00 0.00 5.00 5.00 5.00",
        "3 chance 0.0% 3.00 0.00 3.00 3.00 3.00",
        "the best score 100.0%",
        "the worst score 0.0%",
        "death match opponent 100.0%",
    } <= set(lines)
    assert "token gift" not in ran.stdout, "tied winners get one token each"
    assert lines[-1].startswith("Next:")


def test_a_crash_names_its_line(stairs, monkeypatch):
    monkeypatch.delenv("HOSTKIT_DEBUG", raising=False)
    stairs.write_text(STAIRS.replace("return {}", "return 1 / 0"))
    ran = cli("simulate", "stairs", "--game-file", stairs, "--matches", 1)
    assert ran.exit_code == 3
    assert f"Match 1 could not be finished. {stairs}, line 24: ZeroDivisionError" in ran.stderr


def test_any_number_of_cores_gives_the_same_even_with_a_random_bot(tmp_path):
    plan = Plan("megagem", bots=(bot(tmp_path, "return random.randrange(9), 0"),))
    one, two = (simulate(plan, 55, lambda done: None, cores) for cores in (1, 2))
    assert one == two
    assert (one.matches, one.fallbacks) == (55, {})
    assert sum(map(one.share_of_wins, plan.players)) == pytest.approx(1)


def test_the_seed_and_the_rulings_count():
    usual, reseeded, staked = (
        Plan("megagem", **given).play(range(5))
        for given in ({}, {"seed": "2"}, {"rulings": (("stakes", "main match"),)})
    )
    assert usual.scores == staked.scores != reseeded.scores
    assert not usual.decisions
    assert staked.decisions["death match opponent"] == 5


def test_a_simulations_draws_are_fixed_by_the_seed_and_the_purpose():
    def order(seed, purpose):
        return DicedSetup((), Row(), seed).draws(purpose).shuffled(range(20))

    assert order("1", "deck") == order("1", "deck")
    assert order("2", "deck") != order("1", "deck") != order("1", "hands")


@pytest.fixture
def ctrl_c_heeded():
    """A test run started in the background inherits an order to ignore Ctrl+C."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


@pytest.mark.usefixtures("ctrl_c_heeded")
def test_an_interrupt_leaves_no_process_behind():
    before = active_children()
    with pytest.raises(KeyboardInterrupt):
        simulate(Plan("megagem"), 100_000, lambda done: signal.raise_signal(signal.SIGINT), cores=1)
    assert active_children() == before


@pytest.mark.parametrize(
    ("body", "trouble"),
    [
        ("return 1 / 0", "bot.py, line 4: ZeroDivisionError"),
        ("return 'all in'", "It returned 'all in'. It must return two whole numbers"),
    ],
)
def test_a_faulty_bot_falls_back_and_is_reported(tmp_path, body, trouble):
    tally = Plan("megagem", bots=(bot(tmp_path, body),)).play(range(1))
    assert list(tally.fallbacks) == ["Seat 1"]
    assert trouble in tally.first_troubles["Seat 1"]


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["megagam"], 'Did you mean "megagem"?'),
        (["megagem", "--players", 6], "Megagem is for 3 to 5 players."),
        (["megagem", "--set", "stake=none"], 'Did you mean "stakes"?'),
        (["megagem", "--set", "stakes=high"], "Type none or main match."),
        (["megagem", "--bot", "no-such-bot.py"], "There is no file no-such-bot.py."),
        (["kingmaker", "--bot", os.devnull], "cannot be played by bots"),
    ],
)
def test_wrong_usage(arguments, advice):
    ran = cli("simulate", *arguments)
    assert ran.exit_code == 2
    assert advice in ran.stderr
