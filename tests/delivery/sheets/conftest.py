from copy import copy
from datetime import UTC, datetime

import pytest

from hostkit.match import session
from tests.support.corruption import corruption, save
from tests.support.once import contents, restore
from tests.support.table import Table


class Clock:
    def __init__(self):
        self.set("2026-03-02 12:00")

    def set(self, text):
        self.now = datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(session, "now", lambda: clock.now)
    return clock


@pytest.fixture(scope="session")
def handed_out(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(session, "now", lambda: Clock().now)
        table = Table(save(corruption(), tmp_path_factory.mktemp("table") / "match.xlsx"))
    return table, contents(table.book.parent)


@pytest.fixture
def table(handed_out, clock):
    """It is put back where it was made, since anywhere else it would be only a copy."""
    table, files = handed_out
    restore(table.book.parent, files)
    return copy(table)
