"""Whole matches whose formulas LibreOffice calculates.

Starting LibreOffice takes over a second, and so does each workbook that it opens. So each story is a generator that
yields its workbook whenever a host would open it, and the stories advance together.
"""

import json
import shutil
from itertools import count
from pathlib import Path

import openpyxl
import pytest

import hostkit
from hostkit import NeedsHost
from hostkit.storage.xlsx import XlsxBook
from hostkit.testing.memory import MemoryMatch
from tests.authoring.tutorial import GAME as POT_LUCK
from tests.support.files import libreoffice, parts, result, splice_cells, splice_rows, values
from tools.generate import ROOT


def example(name, folder):
    return Path(shutil.copy(ROOT / "examples" / f"custom-{name}.xlsx", folder / f"{folder.name}.xlsx"))


def scores(path):
    return {name: player["score"] for name, player in result(path)["players"].items()}


def open_and_save(books, recalculate):
    saved = libreoffice(books[0].parent.with_name("saved"), *books, recalculate=recalculate)
    for book, calculated in zip(books, saved, strict=True):
        shutil.copyfile(calculated, book)


def must_recalculate(call):
    with pytest.raises(NeedsHost) as stop:
        call()
    assert stop.value.report.closed == () and "recalculates" in stop.value.report.next_step


def play_out(path):
    """Resolve to the end, and recalculate whenever hostkit asks."""
    while True:
        try:
            return hostkit.open(path).resolve(through="end", allow_missing=True)
        except NeedsHost as stop:
            assert "recalculates" in stop.report.next_step, stop.report
        yield path


def the_starter_is_played_with_a_hosts_slips(folder):
    """A move changes after the last recalculation, a formula after a close, another gives an error, and then undo."""
    match = hostkit.new("custom", path := folder / "slips.xlsx", players=["Ann", "Bo", "Cy"], settings={"rounds": "2"})
    match.start()
    splice_rows(path, "Moves", [1, "Ann", 4], [1, "Bo", 4], [1, "Cy", 2], [2, "Ann", 1], [2, "Bo", 2], [2, "Cy", 3])
    match.sync()
    yield path
    assert match.resolve(dry_run=True).closed == (1,)

    splice_cells(path, "Moves", {(3, 3): 9})
    part = XlsxBook.open(path)._tabs["Results"].part
    formulas = parts(path)[part]
    must_recalculate(match.resolve)
    assert parts(path)[part] == formulas
    open_and_save([path], recalculate=False)
    assert values(path, "Results")[2][2] == 0, "LibreOffice has recalculated, so this shows nothing."
    must_recalculate(match.resolve)
    yield path
    match.resolve()
    assert scores(path) == {"Ann": 4, "Bo": 9, "Cy": 2}
    assert "Players who were alone on a number: 3." in match.show()

    book = openpyxl.load_workbook(path)
    book["Results"]["C4"], book["Results"]["C6"] = "=10*I4", "=1/0"
    book.save(path)
    yield path
    with pytest.raises(NeedsHost) as stop:
        match.resolve()
    found = {each.place: (each.kind, "#DIV/0!" in each.text) for each in stop.value.report.problems}
    assert found == {"Results!C4": ("warning", False), "Results!C6": ("unreadable", True)} and scores(path)["Cy"] == 2
    match.undo()
    assert match.resolve().closed == (1,) and scores(path)["Cy"] == 20


def the_pot_game_comes_out_as_it_does_in_python(folder):
    """With a request above the pot, a missed move, ties and a leaver, who would be the lowest in the last round."""
    path = example("pot-luck", folder)
    splice_rows(path, "Moves", [1, "Cy", 1001], [5, "Ann", 2500])
    splice_cells(path, "Moves", {(6, 5): "x", (21, 5): "x"})
    splice_cells(path, "Players", {(5, values(path, "Players")[0].index("Left after round") + 1): 4})
    tabs = {"Players": values(path, "Players"), "Requests": values(path, "Moves")}
    yield from play_out(path)

    (folder / "pot_luck.py").write_text(POT_LUCK, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("hostkit.games.catalogue._registered", {})
        python = MemoryMatch(hostkit.load_game(folder / "pot_luck.py"), tabs)
        expected = python.play()
        totals = [line for line in python.show().splitlines() if line.startswith("The totals, without")]
    ours = result(path)
    for key in ("players", "winners", "elimination_candidate", "pending"):
        assert ours[key] == expected[key]
    assert [(row["row"], row["reason"]) for row in ours["refused"]] == [(22, "The pot is only 1000.")]
    assert len(totals) == 5 and all(line.replace(" and ", ", ") in hostkit.open(path).show() for line in totals)


def the_spies_are_told_their_roles_and_pay_to_inspect(folder):
    path = example("two-spies", folder)
    match = hostkit.open(path)
    must_recalculate(match.start)
    assert match.messages() == ()
    yield from play_out(path)

    draws = {player: random for round, player, random, *_ in values(path, "Counted")[1:] if round == 1}
    spies = sorted(draws, key=draws.get)[:2]
    moves = [row[:4] for row in values(path, "Moves")[1:]]
    expected, garnets = dict.fromkeys(draws, 0), {name: held for name, held, *_ in values(path, "Players")[1:]}
    for round, player, accused, inspected in moves:
        accusers = sum((each[0], each[2]) == (round, player) for each in moves)
        expected[player] += 4 * (accusers <= 1) if player in spies else 3 * (accused in spies)
        garnets[player] -= 2 * bool(inspected)
        told = match.show(to=player)
        assert ("You are a Spy." in told) == (player in spies)
        assert not inspected or f"{inspected} is {'a Spy' if inspected in spies else 'an Agent'}." in told
    assert (
        scores(path) == expected and " is a" not in match.show().partition("Round 1 results")[2].partition("Final")[0]
    )
    assert {name: player["garnets"] for name, player in result(path)["players"].items()} == garnets
    assert hostkit.verify(match.save_audit(folder / "audit.json")).passed


def a_design_for_another_cast_plays_a_practice_in_one_calculation(folder):
    players = [f"Player {letter}" for letter in "ABCDEFG"]
    book = openpyxl.load_workbook(design := example("pot-luck", folder))
    book["Columns"]["D2"] = 1000
    book.save(design)
    hostkit.new("custom", folder / "seven.xlsx", players=players, like=design)
    practice = hostkit.try_design(folder / "seven.xlsx")
    yield (path := Path(practice.location))
    assert practice.resolve(through="end").finished
    expected = dict.fromkeys(players, 0)
    for round in range(1, 6):
        asked = {player: amount for of, player, amount, *_ in values(path, "Moves")[1:] if of == round}
        losing = (max(asked.values()), min(asked.values()) if round == 5 else None)
        expected |= {player: expected[player] + amount for player, amount in asked.items() if amount not in losing}
    assert scores(path) == expected
    assert ", ".join(map(str, sorted(expected.values(), reverse=True))) in practice.show()


def a_season_takes_the_result_whatever_the_players_type(folder):
    """Each text must come back from the spreadsheet as it went in, or the round could never close."""
    odd = ["=1+1", "'007", "a\x01b\ufffe", "_x000D_ <&> \U0001f3b2", "TRUE", "3-4"]
    players = ["007", "=)", "*", "TRUE", "1,5", "Émile"]
    season = hostkit.new_season(folder / "season.xlsx", players=players, garnets=2)
    design = hostkit.new(
        "custom", folder / "design.xlsx", players=["X", "Y"], settings={"rounds": "1", "stakes": "none"}
    )
    design.submit("Columns", None, {"Column": "Say", "Kind": "text"})
    match = hostkit.new("custom", path := folder / "episode.xlsx", season=season.location, like=design.location)
    match.start()
    for pick, (player, text) in enumerate(zip(players, odd, strict=True), 1):
        match.submit("Moves", player, {"Pick": pick, "Say": text})
    yield path
    match.resolve()
    assert list(scores(path).values()) == [1, 2, 3, 4, 5, 6] and json.loads(match.export())["winners"] == ["Émile"]
    match.decide("token gift", "=)")
    match.decide("death match opponent", "TRUE")
    season.sync()
    assert set(season.state().episodes[0].duel) == {"007", "TRUE"}


STORIES = [
    the_starter_is_played_with_a_hosts_slips,
    the_pot_game_comes_out_as_it_does_in_python,
    the_spies_are_told_their_roles_and_pay_to_inspect,
    a_design_for_another_cast_plays_a_practice_in_one_calculation,
    a_season_takes_the_result_whatever_the_players_type,
]
MOST_OPENINGS = 4


def test_stories(tmp_path):
    """They are one test, since each worker that got some of them would play them all."""
    for story in STORIES:
        (tmp_path / story.__name__).mkdir()
    running = [story(tmp_path / story.__name__) for story in STORIES]
    for openings in count():
        if not (books := [book for story in running if (book := next(story, None))]):
            break
        assert openings < MOST_OPENINGS
        # A workbook that has never been calculated needs only to be opened.
        open_and_save(books, recalculate=openings > 0)
