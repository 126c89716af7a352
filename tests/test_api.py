import os

import pytest

import hostkit
from tests.support.corruption import GAME

PLAYERS = ["Ann", "Bo", "Cy"]


def test_either_kind_of_workbook_is_opened_as_what_it_is(tmp_path):
    season = hostkit.new_season(tmp_path / "season.xlsx", players=PLAYERS)
    match = hostkit.new(GAME, tmp_path / "match.xlsx", players=PLAYERS)
    assert match.created.steps[-1].action.name == "start"
    assert [type(hostkit.open_any(each.location)) for each in (season, match)] == [hostkit.Season, hostkit.Match]
    assert hostkit.open_any(match.location).created is None


def test_a_workbook_that_is_kept_after_opening_is_read_afresh(book):
    kept = hostkit.open_any(book)
    hostkit.open(book).start()
    assert kept.state().started


@pytest.mark.parametrize("name", hostkit.list_games())
def test_the_details_of_a_game_are_those_of_a_match_of_it(name, tmp_path):
    game = hostkit.game_details(name)
    players = [f"Player {letter}" for letter in "ABCDEFGHIJKLM"[: max(game.least_players, 2)]]
    defaults = {each.header: each.default for each in game.rulings if each.default}
    state = hostkit.new(name, tmp_path / "match.xlsx", players=players, settings=defaults).state()
    assert game.title and game.blurb and game.rules
    assert {each.header for each in state.settings} == {
        "game",
        "format",
        *(each.header for each in (*game.settings, *game.rulings)),
    }
    # The columns of a custom match's moves come from its setup.
    for tab in (tab for tab in game.tabs if (name, tab.name) != ("custom", "Moves")):
        assert [each.header for each in tab.columns] == [each.header for each in state.tabs[tab.name].columns]


def test_an_unknown_game_has_no_details():
    with pytest.raises(hostkit.UsageError, match="megagem"):
        hostkit.game_details("megagam")


def test_files_are_saved_by_their_ending_and_never_over_a_workbook(book, tmp_path):
    match = hostkit.open(book)
    match.resolve()
    assert match.save_export(tmp_path / "out.CSV").read_bytes().decode() == match.export(format="csv") + "\n"
    before = book.read_bytes()
    with pytest.raises(hostkit.BookError, match="never overwrites"):
        match.save_export(book)
    assert book.read_bytes() == before


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
def test_only_its_owner_can_read_a_file_of_secrets(book, tmp_path):
    match = hostkit.open(book)
    files = match.save_outbox(), match.save_export(tmp_path / "all.json", full=True)
    assert [file.stat().st_mode & 0o077 for file in files] == [0, 0]
