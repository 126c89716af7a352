"""Whole matches whose formulas LibreOffice calculates.

A conversion takes seconds however many files it has. So each story is a generator that yields its workbook whenever a
host would open it, and the stories advance together.
"""

import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest

import hostkit
from hostkit import NeedsHost
from hostkit.storage.xlsx import XlsxBook
from hostkit.testing.memory import MemoryMatch
from tests.authoring.tutorial import GAME as POT_LUCK
from tests.support.files import libreoffice, result, splice_cells, splice_rows, values
from tools.generate import ROOT

PLAYERS = ["Ann", "Bo", "Cy"]
PICKS = [1, "Ann", 4], [1, "Bo", 4], [1, "Cy", 2]


def starter(folder, rounds=2):
    match = hostkit.new("custom", folder / f"{folder.name}.xlsx", players=PLAYERS, settings={"rounds": str(rounds)})
    match.start()
    splice_rows(Path(match.location), "Moves", *PICKS)
    match.sync()
    return match, Path(match.location)


def example(name, folder):
    return Path(shutil.copy(ROOT / "examples" / f"custom-{name}.xlsx", folder / f"{folder.name}.xlsx"))


def scores(path):
    return {name: player["score"] for name, player in result(path)["players"].items()}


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


def a_move_changes_after_the_last_recalculation(folder):
    match, path = starter(folder)
    yield path
    splice_cells(path, "Moves", {(3, 3): 9})
    with ZipFile(path) as before:
        part = XlsxBook.open(path)._tabs["Results"].part
        formulas = before.read(part)
    must_recalculate(match.resolve)
    with ZipFile(path) as after:
        assert after.read(part) == formulas
    yield path
    match.resolve()
    assert scores(path) == {"Ann": 4, "Bo": 9, "Cy": 2}
    assert "Players who were alone on a number: 3." in match.show()


def a_formula_changes_after_a_close_and_then_it_is_undone(folder):
    match, path = starter(folder)
    yield path
    match.resolve()
    book = openpyxl.load_workbook(path)
    book["Results"]["C4"] = "=10*I4"
    book.save(path)
    yield path
    (warning,) = match.sync().problems[-1:]
    assert (warning.kind, warning.place, scores(path)["Cy"]) == ("warning", "Results!C4", 2)
    match.undo()
    assert match.resolve().closed == (1,) and scores(path)["Cy"] == 20


def an_error_value_stops_the_close(folder):
    match, path = starter(folder)
    book = openpyxl.load_workbook(path)
    book["Results"]["C3"] = "=1/0"
    book.save(path)
    yield path
    with pytest.raises(NeedsHost) as stop:
        match.resolve()
    assert [(each.place, "#DIV/0!" in each.text) for each in stop.value.report.problems] == [("Results!C3", True)]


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


def a_season_takes_the_result(folder):
    season = hostkit.new_season(folder / "season.xlsx", players=[*PLAYERS, "Dee"], garnets=2)
    hostkit.new("custom", folder / "design.xlsx", players=["X", "Y"], settings={"rounds": "1", "stakes": "none"})
    match = hostkit.new("custom", path := folder / "episode.xlsx", season=season.location, like=folder / "design.xlsx")
    splice_rows(path, "Moves", [1, "Ann", 9], [1, "Bo", 5], [1, "Cy", 1], [1, "Dee", 3])
    yield from play_out(path)
    match.decide("token gift", "Bo")
    match.decide("death match opponent", "Dee")
    season.sync()
    assert set(season.state().episodes[0].duel) == {"Cy", "Dee"}
    assert json.loads(match.export())["winners"] == ["Ann"]


def whatever_a_player_types_comes_back_from_the_spreadsheet(folder):
    """Or Counted would never match, and the round could never close."""
    odd = ["=1+1", "'007", "a\x01b\ufffe", "_x000D_ <&> \U0001f3b2", "TRUE", "3-4"]
    players = ["007", "=)", "*", "TRUE", "1,5", "Émile"]
    match = hostkit.new("custom", path := folder / "odd.xlsx", players=players, settings={"rounds": "1"})
    match.submit("Columns", None, {"Column": "Say", "Kind": "text"})
    match.start()
    for pick, (player, text) in enumerate(zip(players, odd, strict=True), 1):
        match.submit("Moves", player, {"Pick": pick, "Say": text})
    yield path
    match.resolve()
    assert list(scores(path).values()) == [1, 2, 3, 4, 5, 6]


STORIES = [
    whatever_a_player_types_comes_back_from_the_spreadsheet,
    a_move_changes_after_the_last_recalculation,
    a_formula_changes_after_a_close_and_then_it_is_undone,
    an_error_value_stops_the_close,
    the_pot_game_comes_out_as_it_does_in_python,
    the_spies_are_told_their_roles_and_pay_to_inspect,
    a_design_for_another_cast_plays_a_practice_in_one_calculation,
    a_season_takes_the_result,
]
MOST_CONVERSIONS = 4


@pytest.fixture(scope="module")
def endings(tmp_path_factory):
    """What each story raised: StopIteration if it came to its end."""
    saved, endings = tmp_path_factory.mktemp("saved"), {}
    running = {story: story(tmp_path_factory.mktemp("story")) for story in STORIES}
    for conversions in range(MOST_CONVERSIONS + 1):
        books = []
        for story in (story for story in STORIES if story not in endings):
            try:
                books.append(next(running[story]))
            except Exception as ending:
                endings[story] = ending
        if books and conversions < MOST_CONVERSIONS:
            for book, calculated in zip(books, libreoffice(saved, *books, recalculate=True), strict=True):
                shutil.copyfile(calculated, book)
    return endings


@pytest.mark.parametrize("story", STORIES)
def test_story(endings, story):
    assert story in endings, "It asked for too many recalculations."
    if not isinstance(endings[story], StopIteration):
        raise endings[story]


def test_libreoffice_calculates_a_new_workbook_and_is_not_trusted_when_it_only_opens_one(tmp_path):
    match, path = starter(tmp_path)
    shutil.copyfile(*libreoffice(tmp_path / "saved", path), path)
    assert match.resolve(dry_run=True).closed == (1,)
    splice_cells(path, "Moves", {(3, 3): 9})
    match.sync()
    shutil.copyfile(*libreoffice(tmp_path / "saved", path), path)
    assert values(path, "Results")[2][2] == 0, "LibreOffice has recalculated, so this shows nothing."
    must_recalculate(match.resolve)
