from datetime import datetime

import openpyxl
import pytest
from click.testing import CliRunner

import hostkit
from hostkit import BadValue, NeedsHost, Stale, UsageError
from hostkit.cli.commands import hostkit_command
from hostkit.testing.memory import MemoryMatch
from tests.support.corruption import GAME, bid, corruption, everyone_bids
from tests.support.google import google  # noqa: F401


@pytest.fixture
def match():
    match = corruption()
    match.start()
    return match


@pytest.fixture
def resolved(match):
    match.type("Bids", everyone_bids(1)).resolve()
    return match


def rows(match, tab):
    return match.state().tabs[tab].rows


def refused(match, error, change, *arguments, **options):
    before = match.revision()
    with pytest.raises(error) as raised:
        change(*arguments, **options)
    assert match.revision() == before
    return raised.value


def test_a_submitted_row_is_a_typed_row(match):
    typed = match.twin().type("Queries", "1, Ann, A, Beauty")
    report = match.submit("queries", "ann", {"performer": "a", "Stat": "beauty"})
    assert report.messages == typed.sync().messages
    assert "60" in report.reply
    assert match.text("Queries") == typed.text("Queries")


def test_an_illegal_move_is_written_and_refused(match):
    report = match.submit("Transfers", "Cy", {"To": "Bo", "Garnets": 1})
    assert ("Not accepted" in report.reply, rows(match, "Transfers")[0].status) == (True, "refused")


@pytest.mark.parametrize(
    ("tab", "player", "values", "headers"),
    [
        ("Bids", "Ann", {"A": "lots", "B": 1, "C": 1.5}, ["A", "C"]),
        ("Bids", "Zed", {"A": 1}, ["Player"]),
        ("Bids", None, {"A": 1}, ["Player"]),
        ("Bids", "Ann", {"Player": "Bo"}, ["Player"]),
        ("Bids", "Ann", {"Z": 1}, ["Z"]),
        ("Queries", "Ann", {"Performer": "A"}, ["Stat"]),
        ("Overrides", "Ann", {"What": "score", "Value": "+3"}, ["Value"]),
        ("Match", None, {"Setting": "pressure", "Value": "never"}, ["Value"]),
        ("Match", None, {"Setting": "colour", "Value": "red"}, ["Setting"]),
        ("Deadlines", None, {"Round": 1, "Deadline": "soon"}, ["Deadline"]),
        ("Inbox", "Ann", {"Message": "1 on A", "Time": "soon"}, ["Time"]),
    ],
)
def test_a_value_that_cannot_be_read_is_refused_by_its_header(match, tab, player, values, headers):
    error = refused(match, BadValue, match.submit, tab, player, values)
    assert list(error.faults) == headers
    assert all(header in str(error) for header in headers)


def test_a_request_that_names_nothing_is_refused(match):
    assert '"Bids"?' in str(refused(match, UsageError, match.submit, "Bid", "Ann", {}))
    refused(match, UsageError, match.submit, "Host", None, {})
    refused(match, UsageError, match.submit, "Bids", None, {"Round": 1})
    refused(match, UsageError, match.submit, "Decisions", "Ann", {"Question": "tiebreaker"})
    for number in (0, 1, 2):
        refused(match, UsageError, match.void, "Bids", number)


def test_a_tab_of_standing_facts_keeps_one_row_for_each(match):
    for hour in (20, 21):
        match.submit("Deadlines", None, {"Round": "R1", "Deadline": datetime(2099, 1, 1, hour)})
    match.submit("Deadlines", "Bo", {"Round": 1, "Deadline": "2099-01-01 23:00"})
    assert [each.deadline.hour for each in match.state().players] == [21, 23, 21]
    match.void("Deadlines", 3)
    assert match.text("Deadlines") == "Round | Deadline | Player\n1 | 2099-01-01 21:00"


def test_an_edit_needs_the_row_as_it_was_seen(match):
    match.type("Bids", [bid(None, "Ann", A=1, B=2), bid(1, "Bo", A=1)])
    ann, bo = rows(match, "Bids")
    match.sync()
    assert "3 on C" in match.edit("Bids", 2, {"A": None, "C": 3}, seen=ann.values).reply
    assert rows(match, "Bids")[0].values == {"Round": "1", "Player": "Ann", "B": "2", "C": "3"}
    refused(match, Stale, match.edit, "Bids", 2, {"A": 5}, seen=ann.values)
    match.tabs["Bids"].insert(1, bid(1, "Cy"))
    refused(match, Stale, match.void, "Bids", 3, seen=bo.values)
    refused(match, Stale, match.void, "Bids", 9, seen=bo.values)


def test_void_lets_the_earlier_row_count_and_can_be_taken_back(match):
    for chips in (1, 2):
        match.submit("Bids", "Ann", {"A": chips})
    match.void("Bids", 3)
    assert [row.status for row in rows(match, "Bids")] == ["counted", "void"]
    match.edit("Bids", 3, {"Void": ""}, seen=rows(match, "Bids")[1].values)
    assert [row.status for row in rows(match, "Bids")] == ["replaced", "counted"]


@pytest.mark.parametrize(
    "change",
    [
        lambda match, **given: match.void("Bids", 2, **given),
        lambda match, **given: match.edit("Bids", 2, {"A": 2}, seen=rows(match, "Bids")[0].values, **given),
        lambda match, **given: match.submit("Bids", "Cy", {"Round": 1, "A": 1}, **given),
        lambda match, **given: match.submit("Match", None, {"Setting": "title", "Value": "Gala"}, **given),
    ],
)
def test_published_history_changes_only_by_amending(resolved, change):
    changes = refused(resolved, NeedsHost, change, resolved).report.changes
    assert changes and all(each.was != each.now for each in changes)
    before = resolved.revision()
    assert (change(resolved, amend=True, dry_run=True).changes, resolved.revision()) == (changes, before)
    change(resolved, amend=True)
    assert "correction" in {each.kind for each in resolved.messages()}
    assert not resolved.check().changes


def test_a_move_is_not_added_while_history_is_in_dispute(resolved):
    resolved.set("Bids", "C2", 2)
    refused(resolved, NeedsHost, resolved.submit, "Bids", "Ann", {"A": 1})


def test_faults_that_stop_a_sync_are_put_right_one_at_a_time(match):
    match.set("Players", "B2", "five").set("Players", "B3", "three")
    ann, bo, _ = rows(match, "Players")
    assert match.edit("Players", 2, {"Garnets": 5}, seen=ann.values).needs_host
    assert not match.edit("Players", 3, {"Garnets": 3}, seen=bo.values).needs_host


def test_another_rows_fault_is_reported_and_the_move_is_written(match):
    match.type("Bids", [bid(1, "Bo", A="lots")])
    assert match.submit("Bids", "Ann", {"A": 1}).needs_host
    assert [row.status for row in rows(match, "Bids")] == ["unreadable", "counted"]


def test_a_match_is_set_up_row_by_row_and_not_started():
    match = MemoryMatch(GAME, {})
    for name in ("Ann", "Bo", "Cy", "Di"):
        match.submit("Players", name, {"Garnets": 2})
    match.void("Players", 3)
    match.submit("Match", None, {"Setting": "Stat_floor", "Value": "zero"})
    match.submit("Bids", "Ann", {"A": 1})
    refused(match, BadValue, match.submit, "Players", "Bank", {})
    assert (match.state().started, match.messages()) == (False, ())
    match.sync()
    assert [(each.name, each.status) for each in match.state().players] == [
        ("Ann", "in"),
        ("Cy", "missing"),
        ("Di", "missing"),
    ]
    assert "stops at 0" in match.show()


def finished():
    match = corruption(bid(1, "Ann", A=2), bid(1, "Bo", A=1), players="Ann 0, Bo 0, Cy 0, Di 0")
    match.play()
    return match


def test_decide():
    match = finished()
    assert match.check().pending[0].options == ("Cy", "Di")
    assert "Cy and Di" in str(refused(match, BadValue, match.decide, "elimination candidate", "Bo"))
    assert list(refused(match, BadValue, match.decide, "winner", "Bo").faults) == ["Question"]
    refused(match, BadValue, match.decide, "elimination candidate", "")
    report = match.decide("Elimination candidate", "di")
    assert (match.result()["elimination_candidate"], report.pending[0].question) == ("Di", "token gift")
    assert [row.status for row in rows(match, "Decisions")] == ["counted", "waiting"]
    refused(match, NeedsHost, match.decide, "elimination candidate", "Cy")
    match.decide("elimination candidate", ["Cy"], amend=True)
    assert match.result()["elimination_candidate"] == "Cy"


@pytest.mark.parametrize("kind", ["xlsx", "google"])
def test_in_either_kind_of_workbook(kind, tmp_path, request):
    location = tmp_path / "match.xlsx" if kind == "xlsx" else request.getfixturevalue("google").blank().url
    match = hostkit.new(GAME, location, players=["Ann", "Bo", "Cy", "Di"])
    match.void("Players", 5)
    match.submit("Players", "Ann", {"Garnets": 4})
    match.start()
    seen = match.state().revision
    assert match.revision() == seen
    match.submit("Bids", "Ann", {"A": 1, "B": 2, "Note": "=1+1", "Time": datetime(2020, 1, 2, 3, 4)}, revision=seen)
    refused(match, Stale, match.submit, "Bids", "Ann", {"A": 1}, revision=seen)
    match.edit("Bids", 2, {"A": ""}, seen=rows(match, "Bids")[0].values)
    match.submit("Bids", "Bo", {})
    match.void("Bids", 3)
    match.mark_sent([match.messages()[0].id])
    state = match.state()
    ann, bo = state.tabs["Bids"].rows
    assert ann.values == {"Round": "1", "Player": "Ann", "B": "2", "Time": "2020-01-02 03:04", "Note": "=1+1"}
    assert (ann.status, bo.status, match.messages()[0].delivered) == ("counted", "void", "hand")
    assert [(each.name, each.garnets) for each in state.players] == [("Ann", 4), ("Bo", 0), ("Cy", 0)]


def test_a_cell_that_is_not_plain_is_left_to_the_workbook(book):
    saved = openpyxl.load_workbook(book)
    saved["Bids"]["C2"] = "=1+1"
    saved.save(book)
    match = hostkit.open(book)
    error = refused(match, BadValue, match.edit, "Bids", 2, {"A": 3}, seen=rows(match, "Bids")[0].values)
    assert "formula" in error.faults["A"]


def test_the_commands(book):
    def run(verb, *arguments):
        return CliRunner().invoke(hostkit_command, [verb, str(book), *arguments])

    hostkit.open(book).resolve()
    stopped = run("void", "Bids", "2")
    assert (stopped.exit_code, "was told" in stopped.output, "--amend" in stopped.output) == (1, True, True)
    assert "Row 2 reads: Round: 1; Player: Ann; A: 1." in stopped.output
    assert [run("void", "Bids", *rest).exit_code for rest in (["9"], ["2", "--amend"])] == [2, 0]
    assert run("decide", "tiebreaker", "Cy", "Ann").exit_code == 0
    assert run("decide", "tiebreaker", "Zed").exit_code == 2
    tabs = hostkit.open(book).state().tabs
    assert (tabs["Bids"].rows[0].status, tabs["Decisions"].rows[0].values["Answer"]) == ("void", "Cy, Ann")
