import compileall
import gc
import os
import sys
from functools import cache
from pathlib import Path

import pytest

pytest.register_assert_rewrite("tests.support")

from tests.support.corruption import corruption, everyone_bids, save  # noqa: E402


def pytest_configure():
    # Runs make many small objects and few cycles, so at its usual pace the collector takes a sixth of the time.
    gc.set_threshold(200_000, 100)
    # Many tests start a process, and each would compile hostkit again where Python is set to write no bytecode.
    compileall.compile_dir(Path(__file__).parent.parent / "hostkit", quiet=1)
    # Each would also start numpy's threads, which spin while they wait.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # The workers share the test modules whose asserts they have rewritten.
    sys.dont_write_bytecode = False


def pytest_xdist_auto_num_workers():
    """One to spare, since a test often waits for a browser or a server."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True)
def own_checkpoints(monkeypatch, tmp_path_factory):
    """Those of Google sheets are kept in the host's own folder, which no test may write to."""
    folder = cache(lambda: tmp_path_factory.mktemp("config"))
    monkeypatch.setattr("hostkit.match.checkpoint.user_config_path", lambda name, appauthor: folder())


@pytest.fixture(autouse=True, scope="session")
def own_locks(tmp_path_factory):
    """Lock files go in the user's cache folder. Processes that tests start must find the same one."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True, scope="session")
def few_blank_rows():
    """Google sends every formatted row with each read, and the blank ones would take a tenth of the tests' time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("hostkit.storage.google.whole_tabs._ROWS_TO_TYPE_IN", 20)
        patch.setattr("hostkit.storage.google.whole_tabs._ROWS_TO_SPARE", 3)
        yield


@pytest.fixture
def book(tmp_path):
    """A workbook on disk, with round 1 ready to resolve."""
    return save(corruption(*everyone_bids(1)), tmp_path / "match.xlsx")


@pytest.fixture
def fixed_salt(monkeypatch):
    """For workbooks that are started apart, and must have the same commitment in their opening posts."""
    monkeypatch.setattr("hostkit.match.session.draw_secret", lambda: "a salt for tests")
