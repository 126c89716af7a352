"""Files that hold secrets. On Windows, a program that reads a file stops others from replacing it."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from hostkit.storage.private import read_private, save_private
from tests.support.files import hold


@pytest.fixture
def file(tmp_path):
    save_private(tmp_path / "google.json", "old")
    return tmp_path / "google.json"


def test_it_can_be_saved_while_it_is_being_read(file):
    with ThreadPoolExecutor() as pool:
        saves = pool.submit(lambda: [save_private(file, "new") for _ in range(20)])
        seen = {read_private(file) for _ in range(100)}
        saves.result()
    assert seen <= {b"old", b"new"} and read_private(file) == b"new"


@pytest.mark.parametrize("method", ["read_bytes", "replace"])
def test_a_file_that_is_held_for_a_moment_is_waited_for(file, monkeypatch, method):
    hold(monkeypatch, method, times=3)
    save_private(file, "Zoë")
    assert read_private(file).decode() == "Zoë"


def test_a_failed_save_leaves_the_old_file_and_no_copy_of_the_secret(file, monkeypatch):
    hold(monkeypatch, "replace", times=1000)
    with pytest.raises(PermissionError):
        save_private(file, "new")
    assert [each.read_text() for each in file.parent.iterdir()] == ["old"]
