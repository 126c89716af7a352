import json
import os
import sys
from pathlib import Path
from textwrap import dedent, indent
from types import SimpleNamespace

import pytest

from hostkit.bots import ask_bot
from hostkit.games.megagem.tabs import Bid
from tests.games.megagem.table import game_after, match

PATIENT = 60


@pytest.fixture(scope="module")
def game():
    return game_after(match(), 0)


@pytest.fixture
def ask(game, tmp_path):
    def ask(source, seconds=PATIENT, earlier=0):
        (tmp_path / "bot.py").write_text(dedent(source), encoding="utf-8")
        return ask_bot(game, "Ann", [game.view("Ann")] * earlier, file=tmp_path / "bot.py", seconds=seconds)

    return ask


def bot(body):
    """The body begins on line 4."""
    return f"import os, subprocess, sys, threading, time\nclass Bot:\n  def main(self, ct):\n{indent(body, '    ')}\n"


def test_a_bot_in_the_style_of_the_source_needs_no_import(ask):
    source = """
        class Mine:
            def main(self, ct: Controller) -> tuple[int, int]:
                return ct.max_bid() - ct.beats_on_tie("Bo"), ct.get_hand().index("Green")
    """
    assert ask(source) == (Bid(bid=34, reveal="Green"), None)


def test_a_bot_may_have_helpers_of_every_kind(ask, tmp_path):
    (tmp_path / "helper.py").write_text("class Imported:\n  def main(self, ct): return 1, 0\n")
    source = """
        from __future__ import annotations
        import dataclasses, os, threading, time, warnings
        from helper import Imported

        @dataclasses.dataclass
        class Coins:
            count: int
            def __index__(self): return self.count

        class Base(Imported): pass

        class Café(Base):
            def main(self, ct):
                warnings.warn("not printed")
                os.chdir("..")
                threading.Thread(target=time.sleep, args=[600]).start()
                return Coins(6), 1

        if __name__ == "__main__":
            print("not run")
    """
    assert ask(source) == (Bid(bid=6, reveal="Pink"), None)
    assert not (tmp_path / "__pycache__").exists()


def test_the_host_is_told_who_what_where_and_what_was_done(ask):
    trouble = ask(bot("bid = 3\nraise ValueError('no\\nluck')")).trouble
    assert trouble == "Ann's bot (bot.py) crashed on line 5 with ValueError: no luck. Its move is a bid of 0."


MISBEHAVIOUR = {
    "crashes in ct": (bot("ct.beats_on_tie('Zed')"), "crashed on line 4 with ValueError"),
    "crashes on loading": ("\nimport no_such_package", "crashed on line 2 with ModuleNotFoundError"),
    "does not compile": ("\n\nclass Bot(:", "crashed on line 3 with SyntaxError"),
    "recurses for ever": (bot("return self.main(ct)"), "crashed on line 4 with RecursionError"),
    "exits": (bot("sys.exit(3)"), "quit on line 4 with SystemExit: 3."),
    "dies": (bot("os._exit(7)"), "quit without an answer (exit status 7)."),
    "asks for input": (bot("input()\nreturn 3, 0"), "line 4 with EOFError: a bot has no input to read."),
    "reads stdin": (bot("sys.stdin.read()\nreturn 3, 0"), "line 4 with EOFError"),
    "returns nothing": (bot("pass"), "returned None. It must return two whole numbers"),
    "returns a bool": (bot("return True, 0"), "returned (True, 0). The bid must be"),
    "returns a float": (bot("return 3.0, 0"), "returned (3.0, 0). The bid must be"),
    "returns a bad index": (bot("return 3, 5"), "an int from 0 to 4."),
    "returns a set": (bot("return {3, 0}"), "returned {0, 3}. It must"),
    "returns a vast number": (bot("return 10 ** 9000, 0"), "It must return"),
    "returns a vast list": (bot("return [1] * 10 ** 5"), "returned [1, 1, 1, 1, 1, 1, ...]."),
    "has no class": ("def main(ct): return 3, 0", "has no class with a method main(self, ct)."),
    "has two": (bot("return 3, 0") + "class Also:\n  main = Bot.main", "with a method main (Also, Bot)"),
}


@pytest.mark.parametrize("name", MISBEHAVIOUR)
def test_a_bot_that_misbehaves_bids_0(ask, capfd, name):
    source, words = MISBEHAVIOUR[name]
    row, trouble = ask(source)
    assert row == Bid(bid=0)
    assert words in trouble
    assert len(trouble) < 400
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("body", ["while True: pass", "os.close(1); os.close(2); time.sleep(600)"])
def test_a_bot_that_hangs_bids_0(ask, body):
    row, trouble = ask(bot(body), seconds=0.3)
    assert row == Bid(bid=0)
    assert "gave no answer within the 0.3-second time limit." in trouble


@pytest.mark.parametrize("body", ["print('héllo')", "os.write(2, b'\\xff!')", "print('x' * 999_999)"])
def test_a_bot_may_print_and_nobody_sees_it(ask, capfd, body):
    assert ask(bot(f"{body}\nreturn 3, 0")) == (Bid(bid=3, reveal="Blue"), None)
    assert capfd.readouterr() == ("", "")


def test_a_program_that_a_bot_leaves_running_does_not_hold_up_its_move(ask):
    sleeper = "[sys.executable, '-c', 'import time; time.sleep(20)'], stdout=sys.stdout"
    assert ask(bot(f"subprocess.Popen({sleeper})\nreturn 3, 0"), seconds=10).row.bid == 3


COUNT = "self.calls = getattr(self, 'calls', 0) + 1\n"


def test_a_crash_in_an_earlier_round_costs_only_that_round(ask):
    move = ask(bot(f"{COUNT}assert self.calls != 2\nreturn self.calls, 0"), earlier=3)
    assert (move.row.bid, move.trouble) == (4, None)


def test_each_earlier_round_has_a_time_limit_of_its_own(ask, tmp_path, monkeypatch):
    """By the clock here, each round takes one second and nothing else takes any."""
    (ticks := tmp_path / "bot.py.ticks").touch()
    monkeypatch.setattr("hostkit.bots.process.time", SimpleNamespace(monotonic=lambda: ticks.stat().st_size))
    tick = "with open(__file__ + '.ticks', 'a') as ticks: ticks.write('.')\ntime.sleep(0.05)\n"
    move = ask(bot(f"{COUNT}{tick}return self.calls, 0"), seconds=6, earlier=11)
    assert (move.row.bid, move.trouble) == (12, None)


def test_a_bot_that_dies_in_an_earlier_round_is_asked_without_them(ask):
    row, trouble = ask(bot(f"{COUNT}if self.calls == 2: os._exit(1)\nreturn self.calls, 0"), earlier=3)
    assert row.bid == 1 and "asked without them" in trouble


def test_a_bot_learns_nothing_of_the_hosts_command(ask, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BOOK", "secret-match.xlsx")
    monkeypatch.setattr(sys, "argv", ["hostkit", "resolve", "secret-match.xlsx"])
    seen = "[os.getcwd(), sys.orig_argv, dict(os.environ), [open(name).read() for name in os.listdir()], *sys.modules]"
    body = f"import json\nwith open(__file__ + '.json', 'w') as log: json.dump({seen}, log)\nreturn 3, 0"
    assert ask(bot(body)).trouble is None
    text = (tmp_path / "bot.py.json").read_text()
    folder, *rest = json.loads(text)
    assert "secret-match" not in text
    assert "a seed long enough" not in text
    assert "hostkit" not in rest, "importing hostkit would slow every move"
    assert folder != os.fspath(tmp_path)
    assert not Path(folder).exists()
