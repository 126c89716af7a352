from datetime import UTC, datetime

import pytest

from hostkit.match import session
from tests.support.corruption import corruption, save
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


@pytest.fixture
def table(tmp_path, clock):
    return Table(save(corruption(), tmp_path / "match.xlsx"))
