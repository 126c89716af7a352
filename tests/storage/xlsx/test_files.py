"""The file is never lost, and never written behind another program's back."""

import os
import shutil
import stat
import sys
from itertools import count

import pytest

import hostkit
from hostkit.storage import BookBusy, files
from hostkit.storage.backups import BACKUP_FOLDER
from hostkit.storage.xlsx import XlsxBook
from tests.support.files import PROCESSES, cli, hold, result


def resolve_until_killed(book, steps):
    """Resolve, and die at once after so many operations in the folder of backups."""
    taken = count()

    def die(event, arguments):
        is_a_step = event in ("open", "os.rename", "os.mkdir", "os.chmod", "os.remove")
        if is_a_step and BACKUP_FOLDER in str(arguments) and next(taken) == steps:
            os._exit(9)

    sys.addaudithook(die)
    hostkit.open(book).resolve()


def test_killed_at_any_step_the_workbook_is_the_old_or_the_new_and_the_next_run_works(book):
    old, seen = book.read_bytes(), set()
    for step in range(30):
        book.write_bytes(old)
        shutil.rmtree(book.with_name(BACKUP_FOLDER), ignore_errors=True)
        process = PROCESSES.Process(target=resolve_until_killed, args=(book, step))
        process.start()
        process.join()
        if (status := process.exitcode) == 0:
            break
        assert status == 9
        seen.add("old" if book.read_bytes() == old else f"{len(result(book)['rounds'])} closed")
        hostkit.open(book).resolve(through=1)
        assert len(result(book)["rounds"]) == 1
    assert (status, seen) == (0, {"old", "1 closed"})


def test_the_last_ten_versions_are_kept(tmp_path):
    path = tmp_path / "my [1].xlsx"
    path.write_bytes(b"0")
    for version in range(13):
        files.replace_file(path, b"%d" % version, b"%d" % (version + 1))
    assert [int(file.read_bytes()) for file in sorted(tmp_path.glob("hostkit-backups/*.xlsx"))] == list(range(4, 14))


@pytest.mark.parametrize(("lock", "program"), [("~$match.xlsx", "Excel"), (".~lock.match.xlsx#", "LibreOffice")])
def test_an_open_workbook_is_read_but_not_written(book, lock, program):
    book.with_name(lock).touch()
    before = book.read_bytes()
    refusal = cli("resolve", book)
    assert (refusal.exit_code, book.read_bytes()) == (3, before)
    assert f"open in {program}" in refusal.stderr and "--ignore-lock" in refusal.stderr
    assert cli("check", book).exit_code == cli("resolve", book, "--dry-run").exit_code == 0
    assert cli("resolve", book, "--ignore-lock").exit_code == 0


def test_a_save_during_the_run_is_not_overwritten(book, monkeypatch):
    commit = XlsxBook.commit
    monkeypatch.setattr(XlsxBook, "commit", lambda *args: (book.write_bytes(b"the host's save"), commit(*args)))
    with pytest.raises(hostkit.BookError, match="changed while hostkit was working"):
        hostkit.open(book).resolve()
    assert book.read_bytes() == b"the host's save"


@pytest.mark.parametrize("method", ["read_bytes", "replace"])
def test_a_file_that_is_held_for_a_moment_is_waited_for(book, monkeypatch, method):
    hold(monkeypatch, method, times=3)
    hostkit.open(book).resolve()
    assert result(book)["rounds"]


@pytest.mark.parametrize("method", ["read_bytes", "replace"])
def test_a_file_that_stays_held_is_busy_and_untouched(book, monkeypatch, method):
    before = book.read_bytes()
    hold(monkeypatch, method, times=1000)
    with pytest.raises(BookBusy, match="held by another program"):
        hostkit.open(book).resolve()
    monkeypatch.undo()
    assert book.read_bytes() == before


def test_a_save_by_the_program_that_held_the_file_is_not_overwritten(book, monkeypatch):
    hostkit.open(book).start()
    hold(monkeypatch, "replace", times=1, meanwhile=lambda: book.write_bytes(b"the host's save"))
    with pytest.raises(BookBusy, match="changed while"):
        hostkit.open(book).resolve()
    assert book.read_bytes() == b"the host's save"


def test_a_full_disk_leaves_the_workbook_as_it_was(book, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    before = book.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(hostkit.BookError, match="No space left"):
        hostkit.open(book).resolve()
    assert book.read_bytes() == before
    assert not list(book.parent.glob("**/*.tmp"))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has other permissions, and restricts links")
def test_a_link_is_followed_and_private_permissions_are_kept(book):
    link = book.with_name("link.xlsx")
    link.symlink_to(book)
    book.chmod(0o600)
    hostkit.open(link).resolve()
    assert link.is_symlink() and result(book)["rounds"]
    assert {stat.S_IMODE(file.stat().st_mode) for file in book.parent.glob("**/match*.xlsx")} == {0o600}


def test_new_and_export_never_overwrite_a_workbook(book):
    before = book.read_bytes()
    assert cli("new", "performance-corruption", book, "--players", "A,B,C").exit_code == 3
    assert cli("export", book, "-o", book).exit_code == 3
    assert book.read_bytes() == before
