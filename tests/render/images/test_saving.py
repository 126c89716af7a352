import pytest

import hostkit
from hostkit.engine.journal import Journal, SaidEntry
from hostkit.kit import Heading, Table
from hostkit.render.images import said_pictures
from tests.games.triangular_trade.table import match
from tests.support.corruption import corruption, everyone_bids
from tests.support.files import cli, python
from tools.generate import ROOT


@pytest.fixture
def book(tmp_path):
    path = tmp_path / "match.xlsx"
    hostkit.new("triangular-trade", path, players=["Ann", "Émile", "Cy"], seed="a seed long enough for tests")
    hostkit.open(path).resolve(through=0, allow_missing=True)
    return path


def test_public_and_private_pictures_are_kept_apart(book, tmp_path):
    folder, before = tmp_path / "new" / "pictures", book.read_bytes()
    assert "only what is public" in cli("pictures", book, folder).output
    assert "These are secret" in cli("pictures", book, folder, "--to", "émile", "--round", "1").output
    assert [file.name for file in folder.glob("*.png")] == ["public-round-01-01-round-1-is-open.png"]
    [private] = (folder / "PRIVATE-Émile").iterdir()
    assert private.name.startswith("PRIVATE-Émile-round-01-")
    assert book.read_bytes() == before


def test_each_way_of_getting_nothing_says_what_to_do(book, tmp_path):
    empty = cli("pictures", book, tmp_path / "out", "--round", "9")
    assert empty.exit_code == 0 and "No such message" in empty.output
    assert cli("pictures", book, tmp_path / "out", "--to", "Zed").exit_code == 2
    assert not (tmp_path / "out").exists()
    blocked = cli("pictures", book, book / "inside")
    assert blocked.exit_code == 3 and "Name another folder" in blocked.output


def test_names_that_files_cannot_hold_stay_distinct():
    names = ("A/B", "A?B", "A B")
    played = match(players=[[name, 5] for name in names], starts=())
    played.play(0)
    folders = [path.rpartition("/")[0] for name in names for path in played._pictures(name)]
    assert folders == ["PRIVATE-A(2f)B", "PRIVATE-A(3f)B", "PRIVATE-A B"]


def test_a_correction_takes_the_place_of_its_original():
    played = corruption(*everyone_bids(1))
    played.play(1)
    before = played._pictures()
    played.set("Bids", "C2", 9).sync(amend=True)
    after = played._pictures()
    assert list(after) == list(before)
    # The opening post's table stands, while the chips and the podium change.
    assert ["(corrected)" in picture.alt for picture in after.values()] == [False, True, True]
    assert [after[name].png != before[name].png for name in after] == [False, True, True]


def test_what_is_undone_or_retracted_is_not_drawn():
    played = corruption(*everyone_bids(1))
    played.play(1)
    played.undo()
    assert list(played._pictures()) == ["public-round-01-01-the-performances.png"]
    body = Heading("Round 1 results"), Table(["Player"], [["Ann"]])
    assert said_pictures(SaidEntry(1, 1, 1, "retraction", "close 1", None, (), body), Journal()) == []


def test_a_season_has_its_chart(tmp_path):
    season = ROOT / "examples" / "season" / "season.xlsx"
    assert hostkit.save_pictures(season, tmp_path)[-1].name == "public-chart-1.png"
    assert hostkit.save_pictures(season, tmp_path, to="Ann") == []


def test_pillow_is_loaded_only_to_draw():
    script = "import sys, hostkit.render.images as p; p.message_pictures(['Words.']); print('PIL' in sys.modules)"
    assert python("-c", script).stdout.strip() == "False"
