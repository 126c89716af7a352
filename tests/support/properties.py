"""What must hold for any match of any game.

A game's tests subclass `Properties` and give it `random_match`, which builds an unplayed `Desk` from a
`random.Random`, with some illegal rows among the legal ones.
"""

import random
import re

import pytest

from hostkit.games import find_game
from hostkit.reading.standard import input_tabs


def told(result, audience):
    return [message["text"] for message in result["messages"] if message["to"] == audience]


def masked(shown):
    """Without the commitment, which differs with any secret of the setup and gives none away."""
    return re.sub(r"\b[0-9a-f]{64}\b", "(commitment)", str(shown))


def assert_twins(one, other, same_for, through):
    """Play two matches that differ in a secret. Those who may not know it must be told exactly the same."""
    results = one.play(through), other.play(through)
    for audience in same_for:
        assert told(results[0], audience), f"{audience} is told nothing, so nothing is proved"
        heard = [masked(told(result, audience)) for result in results]
        assert heard[0] == heard[1], f"it leaks to {audience or 'the public'}"
        tab = f"DM {audience}" if audience else "Public"
        assert masked(one.tabs[tab]) == masked(other.tabs[tab])
    if None in same_for:
        assert masked(one.export()) == masked(other.export())
        assert one.tabs["Standings"] == other.tabs["Standings"]


def without(result, *keys):
    return {key: value for key, value in result.items() if key not in keys}


class Properties:
    seeds = range(6)

    def random_match(self, rng):
        raise NotImplementedError

    def leaves_no_trace(self, refusal):
        """False for a refused row that the rules do let count for something."""
        return True

    def pytest_generate_tests(self, metafunc):
        if "seed" in metafunc.fixturenames:
            metafunc.parametrize("seed", self.seeds)

    @pytest.fixture
    def desk(self, seed):
        return self.random_match(random.Random(seed))

    def test_garnets_add_up(self, desk):
        result = desk.play()
        balances = {}
        for move in result["ledger"]:
            assert move["garnets"] > 0
            balances[move["from"]] = balances.get(move["from"], 0) - move["garnets"]
            balances[move["to"]] = balances.get(move["to"], 0) + move["garnets"]
            assert move["from"] == "Bank" or balances[move["from"]] >= 0
        assert result["finished"]
        assert all(balances.get(name, 0) == player["garnets"] for name, player in result["players"].items())

    def test_a_round_at_a_time_gives_the_same_as_all_at_once(self, desk):
        twin = desk.twin()
        whole = desk.play()
        rounds = [facts["round"] for facts in whole["rounds"]]
        for round in (*rounds[:2], rounds[len(rounds) // 2], "end"):
            stepwise = twin.play(round)
        assert without(stepwise, "messages") == without(whole, "messages")

    def test_replay_is_deterministic(self, desk):
        assert desk.twin().play() == desk.play()

    def test_sorting_rows_changes_nothing(self, desk, seed):
        before = desk.play()
        for name in input_tabs(find_game(before["game"])).keys() & desk.tabs.keys():
            header, *rows = desk.tabs[name]
            random.Random(seed).shuffle(rows)
            desk.tabs[name] = [header, *rows]
        assert desk.sync().messages == ()
        after = desk.result()
        assert without(after, "refused") == without(before, "refused")
        assert [without(row, "row") for row in after["refused"]] == [without(row, "row") for row in before["refused"]]

    def test_refusals_leave_no_trace(self, desk):
        twin = desk.twin()
        before = desk.play()
        refusals = [row for row in before["refused"] if self.leaves_no_trace(row)]
        assert refusals, "the match has no illegal rows, so nothing is proved"
        for row in refusals:
            twin.tabs[row["tab"]][row["row"] - 1] = []
        after = twin.play()
        assert without(after, "refused", "messages") == without(before, "refused", "messages")
        for audience in {None, *before["players"]} - {row["player"] for row in refusals if row["player"]}:
            assert told(after, audience) == told(before, audience)
