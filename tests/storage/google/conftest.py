import socket
from contextlib import closing

import pytest

import hostkit
from tests.support.corruption import GAME
from tests.support.google import FakeGoogle, google  # noqa: F401


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """A slip in a test or in hostkit must fail here, before it can reach Google."""
    look_up = socket.getaddrinfo

    def guarded(host, *arguments, **options):
        assert host == "127.0.0.1", f"a test tried to reach {host}"
        return look_up(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture(scope="session")
def started():
    with pytest.MonkeyPatch.context() as patch, closing(FakeGoogle()) as fake:
        patch.setenv("HOSTKIT_GOOGLE_API", fake.url)
        sheet = fake.blank()
        hostkit.new(GAME, sheet.url, players=["Ann", "Bo", "Cy"]).start()
        return sheet


@pytest.fixture
def sheet(google, started):  # noqa: F811
    """A started match of Performance Corruption, in which Ann has just asked a query with no round."""
    sheet = google.blank()
    sheet.tabs, sheet.marks = [tab.twin() for tab in started.tabs], list(started.marks)
    sheet.type("Queries", [None, "Ann", "A", "Beauty"])
    return sheet
