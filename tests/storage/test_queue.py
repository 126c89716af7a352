"""Writers to one file all land, once each, and readers meanwhile see a whole workbook."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import openpyxl
import pytest

import hostkit
from hostkit.storage import files, locks, queue
from hostkit.storage.backups import backups_of
from hostkit.waits import reporting_waits
from tests.support.corruption import GAME, corruption, everyone_bids, save
from tests.support.files import PROCESSES, python

DIE_IN_TURN = "import os, sys; from hostkit.storage.queue import in_turn; in_turn(sys.argv[1], lambda: os._exit(9))"


@pytest.fixture
def path(tmp_path):
    hostkit.new(GAME, tmp_path / "match.xlsx", players=["Ann", "Bo", "Cy"]).start()
    return tmp_path / "match.xlsx"


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return [future.result() for future in [pool.submit(call) for call in calls]]


def greetings(count):
    return ["hello" + "!" * number for number in range(count)]


def inbox(path):
    cells = (cell for row in openpyxl.load_workbook(path)["Inbox"].values for cell in row)
    return sorted(cell for cell in cells if str(cell).startswith("hello"))


def test_twenty_threads_add_while_others_read(path):
    match = hostkit.open(path)
    adds = [lambda message=message: match.add("Ann", message) for message in greetings(20)]
    at_once(*adds, *[match.check, match.state, match.messages] * 2)
    assert inbox(path) == greetings(20)
    assert {file.name for file in path.parent.iterdir()} == {"match.xlsx", "hostkit-backups"}


def test_twenty_processes_add_at_once(path):
    match = hostkit.open(path)
    match.add("Ann", "hello")
    running = [PROCESSES.Process(target=match.add, args=("Ann", message)) for message in greetings(21)[1:]]
    for process in running:
        process.start()
    for process in running:
        process.join()
    assert {process.exitcode for process in running} == {0}
    assert inbox(path) == greetings(21)


def test_users_who_share_no_queue_all_land_too(path, monkeypatch):
    monkeypatch.setattr(queue, "workbook_lock", lambda *arguments: nullcontext())
    monkeypatch.setattr(queue, "sleep", lambda seconds: None)
    at_once(*(lambda message=message: hostkit.open(path).add("Ann", message) for message in greetings(4)))
    assert inbox(path) == greetings(4)


def test_writers_through_two_names_of_one_file_queue_together(path):
    names = [path, path.with_name("other name.xlsx")]
    os.link(*names)
    at_once(*(lambda n=n: hostkit.open(names[n % 2]).add("Ann", greetings(4)[n]) for n in range(4)))
    assert inbox(names[0]) == inbox(names[1]) == greetings(4)


def test_edits_of_a_season_queue(tmp_path):
    season = hostkit.new_season(tmp_path / "season.xlsx", players=["Ann", "Bo", "Cy"])
    newcomers = ["Di", "Ed", "Flo", "Gus"]
    at_once(*(lambda name=name: season.submit("Players", name, {"Garnets": 1}) for name in newcomers))
    assert sorted(player.name for player in season.state().players) == ["Ann", "Bo", "Cy", *newcomers]


def test_two_resolves_at_once_close_one_round(tmp_path, monkeypatch):
    path = save(corruption(*everyone_bids(1), *everyone_bids(2)), tmp_path / "match.xlsx")
    both_have_read = threading.Barrier(2)

    def in_turn(location, operation):
        both_have_read.wait()
        return queue.in_turn(location, operation)

    monkeypatch.setattr("hostkit.match.workbook.in_turn", in_turn)
    with pytest.raises(hostkit.Stale, match="just closed"):
        at_once(hostkit.open(path).resolve, hostkit.open(path).resolve)
    assert hostkit.open(path).check().round == 2


def test_a_writer_that_waits_too_long_is_busy_and_a_reader_does_not_wait(path, monkeypatch):
    monkeypatch.setattr(locks, "WAIT_SECONDS", 1)
    monkeypatch.setattr(locks, "_REPORTED_SECONDS", 1)
    monkeypatch.setattr(locks, "_UNREPORTED_SECONDS", 0)
    match, waits = hostkit.open(path), []

    def add():
        with reporting_waits(waits.append):
            match.add("Ann", "hello")

    with locks.workbook_lock(path, "turn"):
        assert at_once(match.check)[0].round == 1
        with pytest.raises(hostkit.BookBusy, match="nothing was written"):
            at_once(add)
    assert [wait.reason for wait in waits] == ["Another run is using the workbook."]
    assert inbox(path) == []


def test_a_file_is_not_read_while_it_is_being_replaced(path, monkeypatch):
    monkeypatch.setattr(locks, "WAIT_SECONDS", 0)
    monkeypatch.setattr(locks, "_UNREPORTED_SECONDS", 0)
    with locks.workbook_lock(path, "access"), pytest.raises(hostkit.BookBusy):
        at_once(hostkit.open(path).revision)


def test_a_crash_leaves_no_lock(path, monkeypatch):
    assert python("-c", DIE_IN_TURN, path).returncode == 9
    monkeypatch.setattr(locks, "WAIT_SECONDS", 0)
    hostkit.open(path).add("Ann", "hello")
    assert inbox(path) == ["hello"]


def test_a_cache_folder_that_cannot_be_written_stops_nothing(path, monkeypatch):
    monkeypatch.setattr(locks, "user_cache_path", lambda name, appauthor: path)
    hostkit.open(path).add("Ann", "hello")
    assert inbox(path) == ["hello"]


def test_a_failed_write_in_place_is_not_called_unwritten(tmp_path, monkeypatch):
    path, fsync = tmp_path / "match.xlsx", os.fsync
    path.write_bytes(b"old")
    os.link(path, tmp_path / "link.xlsx")

    def fail_for_the_workbook(descriptor):
        if os.fstat(descriptor).st_nlink > 1:
            raise OSError(28, "No space left on device")
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", fail_for_the_workbook)
    with pytest.raises(hostkit.MaybeWritten, match="partly written"):
        files.replace_file(path, b"old", b"new")
    assert backups_of(path)[0].read_bytes() == b"old"
