import runpy

import pytest

from benchmarks.bots import EXAMPLES, measure
from hostkit.bots import ask_bot
from hostkit.games.megagem.tabs import Bid
from tests.games.megagem.table import game_after, match


@pytest.mark.parametrize("counts", ["auctioned", "display"])
def test_the_estimator_clearly_beats_the_simple_bot(counts):
    record = measure(4, counts, deals=40)
    assert record.wins >= 0.5, "an even share would be 0.25"
    assert record.lead > 5


@pytest.mark.parametrize(("counts", "worth"), [("display", 8 + 4 * 20 / 23), ("auctioned", 16 - 4 * 20 / 23)])
def test_the_estimate_of_a_gem(counts, worth):
    """Ann sees two Blue in hand and two face up. Each of the other two is in a rival's hand 10 times in 23."""
    game = game_after(match(settings={"gem value counts": counts}), 0)
    expected_value = runpy.run_path(str(EXAMPLES / "estimator.py"))["expected_value"]
    assert expected_value(game.controller(game.view("Ann")), "Blue") == pytest.approx(worth)


@pytest.mark.parametrize(("file", "bid"), [("simple.py", 5), ("estimator.py", 6)])
def test_the_examples_play_in_a_process_of_their_own(file, bid):
    move = ask_bot(game_after(match(), 0), "Ann", file=EXAMPLES / file, seconds=60)
    assert move == (Bid(bid=bid, reveal="Blue"), None)
