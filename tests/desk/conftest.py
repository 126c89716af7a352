import shutil

import pytest

import hostkit
from tests.support.desk import Visitor

PLAYERS = ["Ann", "Bo", "Cy"]


@pytest.fixture(scope="session")
def started(tmp_path_factory):
    """A match of Performance Corruption in round 1, with its opening sent."""
    path = tmp_path_factory.mktemp("desk") / "match.xlsx"
    match = hostkit.new("performance-corruption", path, players=PLAYERS, seed="desk")
    match.start()
    match.mark_sent(message.id for message in match.messages())
    return path


@pytest.fixture
def match(started, tmp_path):
    return hostkit.open(shutil.copy(started, tmp_path))


@pytest.fixture
def host(tmp_path):
    """The host, at Home."""
    return Visitor(tmp_path)


@pytest.fixture
def at_round(match, host):
    """The host, at the match's round."""
    return host.go("/").follow("Performance Corruption")
