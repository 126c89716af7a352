import json
import re
import shlex

import pytest

import hostkit
from tests.support.corruption import GAME, bid, corruption, everyone_bids, save
from tests.support.files import cli, python, result, type_rows, values


def ok(*arguments):
    run = cli(*arguments)
    assert run.exit_code == 0, run.output
    assert "\nNext: " in run.output
    return run.stdout


def test_a_host_plays_a_match_and_is_always_told_what_is_next(tmp_path):
    book = tmp_path / "new folder" / "match 6.xlsx"
    assert f'`hostkit start "{book}"`' in ok("new", GAME, book, "--players", "Ann, Bo,Cy", "--set", "Stat Floor=zero")
    assert "The setup is sound" in ok("check", book)
    assert "Stat floor: zero." in ok("start", book, "--deadline", "auto")

    type_rows(book, "Queries", [None, "Bo", "A", "Beauty"])
    synced = ok("sync", book)
    assert "the DM of Bo" in synced and "Beauty is" not in synced
    beauty = values(book, "Performers")[1][2]
    assert ok("show", book, "--to", "bo", "--latest") == f"A's Beauty is {beauty}. You have 5 free queries left.\n"

    for round in range(1, 7):
        type_rows(book, "Bids", *everyone_bids(None))
        assert f"Closed round {round}." in ok("resolve", book)
    assert "Taken back from Public, round 6" in ok("undo", book)
    assert "Would close round 6." in ok("resolve", book, "--dry-run")
    ok("resolve", book, "--through", "end")
    assert ok("show", book, "--round", 3, "--format", "text").startswith("== Round 3 results ==")
    assert json.loads(ok("export", book, "--format", "json"))["finished"]
    ok("export", book, "--full", "-o", tmp_path / "full.json")
    assert json.loads((tmp_path / "full.json").read_text()) == result(book)


def test_check_as_json(book):
    type_rows(book, "Bids", bid(1, "Cy", A="thre"), bid(1, "Bo", A=11))
    run = cli("check", book, "--json")
    report = json.loads(run.stdout)
    assert (run.exit_code, report["round"], report["missing"], report["pending"], report["readings"]) == (
        1,
        1,
        [],
        [],
        [],
    )
    assert [{**problem, "text": ""} for problem in report["problems"]] == [
        {"kind": "unreadable", "tab": "Bids", "row": 5, "cell": "C5", "player": "Cy", "text": ""},
        {"kind": "illegal", "tab": "Bids", "row": 6, "cell": "B6", "player": "Bo", "text": ""},
    ]


def test_changed_history_is_shown_line_by_line(book):
    ok("resolve", book)
    type_rows(book, "Bids", bid(1, "Cy", H=2))
    run = cli("sync", book)
    assert run.exit_code == 1
    for line in ("Changed Bids!A5 (Cy)", "Public, round 1:", "was told: - Cy: no new chips", "would be: - Cy: 2 on H"):
        assert line in run.stdout
    assert "Correction for round 1" in ok("sync", book, "--amend")


def test_a_missing_player_is_exit_1(book):
    ok("resolve", book)
    type_rows(book, "Bids", bid(2, "Ann"))
    for command in ("check", "resolve"):
        run = cli(command, book)
        assert (run.exit_code, "Missing: Bo, Cy." in run.stdout) == (1, True)
    ok("sync", book)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["games", "performance"], f'Did you mean "{GAME}"'),
        (["new", GAME, "NEW", "--players", "Ann,Bo"], "3 to 100 players"),
        (["new", GAME, "NEW", "--players", "Ann,Bo,ANN"], '"Ann"'),
        (["new", GAME, "NEW", "--players", "A,B,C", "--set", "presure=next round"], 'Did you mean "pressure"'),
        (["new", GAME, "NEW", "--players", "A,B,C", "--set", "pressure=never"], "this round or next round"),
        (["new", GAME, "NEW", "--players", "A,B,C", "--set", "pressure"], "NAME=VALUE"),
        (["new", GAME, "match.ods", "--players", "A,B,C"], "must end in .xlsx"),
        (["resolve", "BOOK", "--through", "last"], "or end"),
        (["show", "BOOK", "--to", "Anne"], 'no player "Anne"'),
    ],
)
def test_wrong_usage_is_exit_2(book, arguments, words):
    new = book.with_name("new.xlsx")
    run = cli(*({"BOOK": book, "NEW": new}.get(word, word) for word in arguments))
    assert (run.exit_code, new.exists()) == (2, False)
    assert words in run.stderr


def test_games():
    main_matches, death_matches = ok("games").split("Death Matches")
    assert GAME in main_matches and "indian-poker" in death_matches and "indian-poker" not in main_matches
    assert "this round (default) or next round" in ok("games", "Performance Corruption")


def test_the_demo_never_overwrites_an_earlier_one(tmp_path):
    assert all(words in ok("demo", tmp_path) for words in ("Round 2 results", "Your round 2", "Elimination Candidate"))
    assert result(tmp_path / "demo-2.xlsx")["finished"]


def test_help_imports_no_spreadsheet_library():
    run = python("-X", "importtime", "-m", "hostkit", "--help")
    assert "resolve" in run.stdout
    assert not any(name in run.stderr for name in ("openpyxl", "rich", "hostkit.engine"))


def test_a_fault_of_our_own_is_no_traceback(book):
    fault = "import hostkit, hostkit.cli; hostkit.Match.sync = None; hostkit.cli.main()"
    run = python("-c", fault, "sync", book, HOSTKIT_DEBUG="")
    assert (run.returncode, "Traceback" in run.stderr, "Next:" in run.stderr) == (3, False, True)


def test_output_is_utf8_whatever_the_console(tmp_path):
    hostkit.new(GAME, tmp_path / "m.xlsx", players=["Zoë", "美林", "Cy"])
    assert "Zoë, 美林 and Cy" in python("-m", "hostkit", "start", tmp_path / "m.xlsx", PYTHONIOENCODING="cp1252").stdout


def advised(run):
    return [shlex.split(command) for command in re.findall("`hostkit ([^`]*)`", run.stdout)]


@pytest.mark.parametrize("flags", [(), ("--through", "1"), ("--allow-missing", "--through", "1")])
def test_the_advice_of_a_stopped_resolve_keeps_its_flags(tmp_path, monkeypatch, flags):
    monkeypatch.chdir(tmp_path)
    played = corruption(bid(1, "Ann", A="thre"))
    run = cli("resolve", save(played, "m.xlsx"), *flags, "--deadline", "2099-01-01 20:00")
    (again,) = advised(run)
    assert sorted(again) == sorted(["resolve", "m.xlsx", *flags, "--deadline", "2099-01-01 20:00"])


def test_a_host_who_follows_the_advice_to_close_regardless_gets_the_deadline(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(corruption(bid(1, "Ann", A=1), Deadlines="Round, Deadline\n1, 2099-01-01 20:00"), "m.xlsx")
    done = ok(*advised(cli("resolve", "m.xlsx", "--deadline", "auto"))[-1])
    assert "The deadline for round 2 is" in done and "--deadline" not in done


def test_the_advice_to_amend_leads_back_to_the_stopped_resolve(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ok("resolve", save(corruption(*everyone_bids(1), *everyone_bids(2)), "m.xlsx"))
    type_rows("m.xlsx", "Bids", bid(1, "Ann", C=2))
    outputs = [ok(*command) for command in advised(cli("resolve", "m.xlsx", "--deadline", "auto"))]
    assert "The deadline for round 3 is" in outputs[-1]


def test_copying_a_season_is_refused_for_what_it_is(tmp_path):
    season = tmp_path / "season.xlsx"
    ok("season", "new", season, "--players", "Ann,Bo,Cy")
    ok("sync", season)
    run = cli("copy", season, tmp_path / "copy.xlsx")
    assert run.exit_code == 2 and "is a season" in run.stderr
