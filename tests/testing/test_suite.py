"""A new game passes with no code of its own, and each kind of fault fails the test that is meant for it."""

import pytest

import hostkit.testing
from hostkit.games import catalogue
from hostkit.kit import BANK, Game, Row, Whole, column, require, sealed
from hostkit.testing import GameSuite
from tests.support.files import python


class Grab(Row, tab="Grabs"):
    """A player grabs some of the pile."""

    stones: int = column("How many.")


class Pile(Game):
    """Grab stones in secret."""

    name = "pile"
    rounds = range(1, 4)

    def __init__(self, host, setup):
        super().__init__(host, setup)
        self.stones = dict.fromkeys(self.players, 0)

    @sealed(Grab, one_row=True, owed="with default")
    def grab(self, player, row):
        require(row.stones <= 5, "Five at most.")

    def close_round(self):
        for player, row in self.host.last(Grab).items():
            self.stones[player] += row.stones
            self.host.tell(player, f"You have {self.stones[player]}.")
        return {"stones": dict(self.stones)}

    def scores(self):
        return self.stones


class Crashes(Pile):
    def close_round(self):
        return {"first": self.host.last(Grab)[self.players[0]].stones}


class ActsThenChecks(Pile):
    @sealed(Grab, one_row=True, owed="with default")
    def grab(self, player, row):
        self.stones[player] += 1
        super().grab(player, row)


class LoopsOverASet(Pile):
    def start(self):
        self.host.announce(*{f"{player} takes seat {seat}." for player in self.players for seat in range(5)})


class HidesGarnets(Pile):
    def start(self):
        self.host.pay(BANK, "Under the table", 3, "a nest egg")


class OffByOne(Whole):
    def write(self, value):
        return str(value + 1)


class Misspelt(Grab, tab="Grabs"):
    stones: int = column("How many.", kind=OffByOne())


class MisspellsItsRows(Pile):
    @sealed(Misspelt, one_row=True, owed="with default")
    def grab(self, player, row):
        super().grab(player, row)


@pytest.fixture(autouse=True)
def _forget_these_games(monkeypatch):
    monkeypatch.setattr(catalogue, "_registered", {})


class TestPile(GameSuite):
    game = Pile


@pytest.mark.parametrize(
    ("game", "test", "arguments", "fault"),
    [
        (Crashes, "random_matches_finish", (), "Ann"),
        (ActsThenChecks, "refusals_leave_no_trace", (0,), "A refused row has changed the match"),
        (LoopsOverASet, "replay_is_the_same_under_two_hash_seeds", (), "comes out in two ways"),
        (HidesGarnets, "garnets_add_up", (), "a nest egg"),
        (MisspellsItsRows, "the_engine_agrees_with_the_playtest", (0,), "read back what it writes"),
    ],
)
def test_a_fault_is_found(game, test, arguments, fault):
    suite = type("Suite", (GameSuite,), {"game": game})()
    suite.setup_method()
    with pytest.raises((AssertionError, KeyError), match=fault):
        getattr(suite, f"test_{test}")(*arguments)


def test_it_offers_one_name_and_does_without_pytest():
    assert hostkit.testing.__all__ == ["GameSuite"]
    assert python("-c", "import sys, hostkit.testing; print('pytest' in sys.modules)").stdout.strip() == "False"
