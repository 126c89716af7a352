"""Edits, second hosts and failures in the middle of a run lose nothing and double nothing."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest

import hostkit
from hostkit.grid import Changes
from hostkit.storage import BookBusy, WriteOptions, open_book, queue
from hostkit.storage.google import service, stand_in
from tests.support.google import DROPPED, REPLY_LOST, refusal
from tests.support.google_sheet import Formula


def queries_taken(sheet):
    return sum('"entry":"row"' in row[2] and '"Queries"' in row[2] for row in sheet.rows("Journal")[2:])


def test_a_run_makes_five_requests_at_most(google, sheet):
    hostkit.open(sheet.url).sync()
    assert google.requests == ["read", "sharing", "read", "write", "read"]
    assert queries_taken(sheet) == 1


def test_an_edit_before_the_second_read_stops_the_write(google, sheet):
    google.before("sharing", lambda: sheet.set("Queries", "C2", "B"))
    with pytest.raises(BookBusy, match="nothing was written"):
        hostkit.open(sheet.url).sync()
    assert "write" not in google.requests


def test_edits_to_the_hosts_own_tabs_and_ticking_clocks_do_not(google, sheet):
    sheet.type("Notes", ["mine"])
    sheet.set("Queries", "K1", Formula("=RAND()", 0.1))
    google.before("read", None, lambda: sheet.type("Notes", ["more"]))
    google.before("sharing", lambda: sheet.set("Queries", "K1", Formula("=RAND()", 0.2)))
    hostkit.open(sheet.url).sync()
    assert queries_taken(sheet) == 1


@pytest.mark.parametrize("ticks", [False, True])
def test_an_appended_row_pushes_down_one_typed_at_the_last_moment(google, sheet, ticks):
    if ticks:
        sheet.set("Deadlines", "F2", False)
    google.before("write", lambda: sheet.type("Deadlines", [3, "2099-04-01 10:00", "Bo"]))
    hostkit.open(sheet.url).resolve(through=1, allow_missing=True, deadline="2099-03-02 20:00")
    assert [row[:3] for row in sheet.rows("Deadlines")[1:]] == [[2, "2099-03-02 20:00"], [3, "2099-04-01 10:00", "Bo"]]


@pytest.fixture
def waits():
    reported = []
    with hostkit.reporting_waits(reported.append):
        yield reported


def test_a_row_typed_at_the_last_moment_waits_for_the_next_run(google, sheet):
    google.before("write", lambda: sheet.type("Queries", [None, "Ann", "B", "Beauty"]))
    assert "Rows were edited" not in str(hostkit.open(sheet.url).sync().problems)
    assert queries_taken(sheet) == 1
    hostkit.open(sheet.url).sync()
    assert queries_taken(sheet) == 2


def test_a_cell_filled_in_beside_a_row_that_has_just_moved_is_pointed_out(google, sheet):
    google.before("write", lambda: sheet.tab("Queries").insert_rows(1, 1))
    assert "Queries!A2" in hostkit.open(sheet.url).sync().problems[0].text
    hostkit.open(sheet.url).sync()
    assert queries_taken(sheet) == 1


def test_so_is_a_row_that_met_one_just_typed_beside_the_hosts_notes(google, sheet):
    sheet.set("Deadlines", "F2", "my note")
    google.before("write", lambda: sheet.set("Deadlines", "C2", "Bo"))
    report = hostkit.open(sheet.url).resolve(through=1, allow_missing=True, deadline="2099-03-02 20:00")
    assert "Deadlines!A2, Deadlines!B2" in report.problems[0].text


@pytest.fixture
def separate_computers(monkeypatch):
    """Writers share no lock, and do not pause."""
    monkeypatch.setattr(queue, "workbook_lock", lambda *arguments: nullcontext())
    monkeypatch.setattr(queue, "sleep", lambda seconds: None)


@pytest.mark.parametrize("moment", ["sharing", "write"])
def test_a_host_who_loses_the_turn_runs_again_on_what_the_other_wrote(google, sheet, separate_computers, moment):
    def second_host():
        hostkit.open(sheet.url).resolve(through=2, allow_missing=True)

    google.before(moment, second_host)
    hostkit.open(sheet.url).add("Bo", "3 on A")
    assert hostkit.open(sheet.url).check().round == 3
    assert [row[:3] for row in sheet.rows("Inbox")[1:]] == [[3, "Bo", "3 on A"]]
    assert queries_taken(sheet) == 1


def test_two_hosts_who_resolve_at_once_close_one_round(google, sheet, separate_computers):
    sheet.type("Bids", [1, "Ann", 1], [2, "Ann", 1])
    google.before("write", lambda: hostkit.open(sheet.url).resolve(allow_missing=True))
    with pytest.raises(hostkit.Stale, match="just closed"):
        hostkit.open(sheet.url).resolve(allow_missing=True)
    assert hostkit.open(sheet.url).check().round == 2


def assert_each_lands_once(sheet, count):
    """Add so many messages at once."""
    messages = ["hello" + "!" * number for number in range(count)]
    with ThreadPoolExecutor(len(messages)) as pool:
        list(pool.map(lambda message: hostkit.open(sheet.url).add("Ann", message), messages))
    assert sorted(cell for row in sheet.rows("Inbox") for cell in row if cell in messages) == messages


def test_twenty_messages_added_at_once_land_once_each(sheet):
    assert_each_lands_once(sheet, 20)


def test_messages_added_at_once_from_separate_computers_land_once_each(sheet, separate_computers):
    assert_each_lands_once(sheet, 3)


@pytest.mark.parametrize("fault", [429, 500, 502, 503, DROPPED, REPLY_LOST])
@pytest.mark.parametrize("kind", ["read", "write"])
def test_a_passing_failure_is_waited_out_and_the_batch_lands_once(google, sheet, waits, capsys, kind, fault):
    google.batches.clear()
    google.fail(kind, fault)
    hostkit.open(sheet.url).sync()
    assert len(google.batches) == 1
    assert waits[0].seconds == 2 and not capsys.readouterr().err


def test_a_write_that_lands_late_is_not_doubled_by_its_repeat(google, sheet):
    google.batches.clear()
    before = sheet.tabs, sheet.marks

    def hold_back():
        sheet.tabs, sheet.marks = before

    google.fail("write", REPLY_LOST)
    google.before("read", None, None, hold_back)
    google.before("write", None, lambda: sheet.apply(google.batches[0]))
    hostkit.open(sheet.url).resolve(through=1, allow_missing=True, deadline="2099-03-02 20:00")
    assert google.requests.count("write") == 2
    assert len(sheet.rows("Deadlines")) == 2


def test_a_request_that_is_never_answered_times_out(google, monkeypatch):
    monkeypatch.setattr(service, "_SECONDS_TO_ANSWER", 0.2)
    given_up = threading.Event()
    google.before("read", given_up.wait, given_up.set)
    assert open_book(google.blank().url, WriteOptions()).names == ["Sheet1"]
    assert google.now >= 2


def test_a_request_is_given_the_three_minutes_that_google_may_take(google, monkeypatch):
    send, timeouts = stand_in.Detour.send, []

    def timed(*arguments, timeout, **options):
        timeouts.append(timeout[1])
        return send(*arguments, timeout=timeout, **options)

    monkeypatch.setattr(stand_in.Detour, "send", timed)
    open_book(google.blank().url, WriteOptions())
    assert min(timeouts) > 180


def test_retries_end_and_say_that_nothing_was_written(google, sheet):
    google.fail("write", *[429] * 20)
    with pytest.raises(BookBusy, match=r"quota.*nothing was written"):
        hostkit.open(sheet.url).sync()
    assert google.requests.count("write") == 6
    assert 60 < google.now < 70


def test_a_write_that_cannot_be_confirmed_is_not_called_unwritten(google, sheet):
    google.fail("write", REPLY_LOST)
    google.fail("read", None, None, *[503] * 5)
    with pytest.raises(hostkit.MaybeWritten, match="all of it or none") as caught:
        hostkit.open(sheet.url).sync()
    assert not isinstance(caught.value, BookBusy)
    hostkit.open(sheet.url).sync()
    assert queries_taken(sheet) == 1


def test_retry_after_is_obeyed_up_to_a_minute(google):
    google.fail("read", *(refusal(429, headers={"Retry-After": seconds}) for seconds in ("17", "86400")))
    open_book(google.blank().url, WriteOptions())
    assert google.now == 17 + 60


def test_a_busy_process_paces_itself_inside_the_quota_and_its_marks_do_not_pile_up(google, waits):
    sheet = google.blank()
    for number in range(110):
        open_book(sheet.url, WriteOptions()).commit(Changes([], {"Sheet1": {(number + 1, 1): "x"}}, "Sheet1"))
    assert google.requests == ["read", "sharing", "read", "write"] * 110
    assert "only so many requests" in waits[0].reason
    assert len(sheet.marks) == 101
