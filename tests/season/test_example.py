"""The example season, played from its first episode to its champion."""

import json
from collections import Counter

import pytest

import hostkit
from hostkit.season import Season
from tests.support.files import WRITTEN_GAMES, values
from tools.generate import ROOT, SEASON, stale_files


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("played")
    return stale_files(SEASON, folder), folder / "examples" / "season"


@pytest.fixture(scope="module")
def data(played):
    return json.loads(Season(played[1] / "season.xlsx").export(full=True))


@pytest.fixture(scope="module")
def matches(played):
    """Each match's episode and export, in the order of play."""
    rows = values(played[1] / "season.xlsx", "Episodes")[1:]
    return [(row[0], json.loads(hostkit.open(played[1] / row[1]).export(full=True))) for row in rows]


def balances(ledger):
    held = Counter()
    for each in ledger:
        held[each["from"]] -= each["garnets"]
        held[each["to"]] += each["garnets"]
        assert each["from"] == "Bank" or held[each["from"]] >= 0
    return held


def test_its_files_are_current(played):
    stale, folder = played
    assert stale == [], "run `python -m tools.generate season`"
    assert {path.name for path in (ROOT / "examples/season").glob("*.xlsx")} == {p.name for p in folder.glob("*.xlsx")}


def test_it_uses_every_game(matches):
    assert {match["game"] for _, match in matches} == set(WRITTEN_GAMES)


def test_nearly_every_move_is_legal(matches):
    assert max(len(match["refused"]) for _, match in matches) < 10


def test_one_player_goes_out_in_each_episode(data):
    by_place = sorted(data["players"].items(), key=lambda item: item[1]["place"])
    assert [(each["place"], each["out"]) for _, each in by_place] == [
        (1, None),
        (2, None),
        *((place, 14 - place) for place in range(3, 14)),
    ]
    assert data["champion"] == by_place[0][0]


def test_the_garnets_add_up_throughout(data, matches):
    first_of_each_episode = dict(reversed(matches))
    for episode, match in first_of_each_episode.items():
        held = balances(each for each in data["ledger"] if each["episode"] < episode)
        opening = balances(each for each in match["ledger"] if each["reason"] == "opening balance")
        assert +held == +opening
    held = balances(data["ledger"])
    assert {name: each["garnets"] for name, each in data["players"].items()} == {p: held[p] for p in data["players"]}
    assert +held == {name: each["garnets"] for name, each in matches[-1][1]["players"].items()}


def test_the_copy_in_the_repository_needs_nothing(data):
    season = Season(ROOT / "examples/season/season.xlsx")
    report = season.sync(dry_run=True)
    assert report.finished and report.messages == report.problems == ()
    assert json.loads(season.export(full=True)) == data


def test_the_template_asks_for_players():
    (problem,) = Season(ROOT / "templates/season.xlsx").check().problems
    assert (problem.tab, problem.kind) == ("Players", "unreadable")
