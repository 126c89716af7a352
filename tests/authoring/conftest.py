import sys

import pytest

from hostkit.games import catalogue
from tests.authoring.tutorial import GAME
from tests.support.google import google  # noqa: F401


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """An author's empty folder, in a process that forgets their games afterwards."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(catalogue, "_registered", {})
    monkeypatch.delenv("HOSTKIT_DEBUG", raising=False)
    yield tmp_path
    sys.modules.pop("pot_luck", None)


@pytest.fixture
def game_file(folder):
    (folder / "pot_luck.py").write_text(GAME, encoding="utf-8")
    return "pot_luck.py"


@pytest.fixture
def site(folder, monkeypatch):
    """A folder of installed packages."""
    (folder / "site").mkdir()
    monkeypatch.syspath_prepend(folder / "site")
    return folder / "site"
