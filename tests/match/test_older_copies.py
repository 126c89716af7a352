"""An older copy that takes a workbook's place is noticed."""

import copy
import shutil

import pytest

import hostkit
from hostkit import NeedsHost
from tests.support.corruption import corruption, save
from tests.support.discord import discord  # noqa: F401
from tests.support.discord_server import Server
from tests.support.files import cli, type_rows, values
from tests.support.google import google  # noqa: F401

PLAYERS = ["Ann", "Bo", "Cy", "Dara"]


@pytest.fixture
def replaced(book):
    """Ann's new bid was confirmed, and then the file from before it came back."""
    match = hostkit.open(book)
    match.sync()
    older = book.read_bytes()
    match.add("Ann", "9 on H")
    book.write_bytes(older)
    return match


@pytest.mark.parametrize("command", ["sync", "resolve", "post", "handout", "undo", "check", "claim"])
def test_a_command_stops_and_names_the_moves(replaced, book, command):
    before, done = book.read_bytes(), cli(command, book)
    assert done.exit_code == 1 and "Ann, Round 1, H 9" in done.stdout and "hostkit restore" in done.stdout
    assert book.read_bytes() == before


def test_restore_brings_the_moves_back_and_keeps_the_older_copy(replaced, book):
    type_rows(book, "Transfers", [1, "Bank", "Bo", 1])
    older = book.read_bytes()
    replaced.restore()
    assert "Ann: 9 on H" in replaced.resolve().messages[0].text
    assert older in [each.read_bytes() for each in book.with_name("hostkit-backups").glob("*.xlsx")]
    assert "lacks nothing" in replaced.restore().next_step


def test_the_host_may_go_on_without_them(replaced):
    replaced.claim(drop_lost=True)
    assert replaced.resolve().closed == (1,) and "9 on H" not in replaced.show()


@pytest.mark.parametrize("seed", [None, "typed by the host"])
def test_a_copy_from_before_the_start_is_noticed(tmp_path, seed):
    book = tmp_path / "match.xlsx"
    if seed:
        hostkit.new("performance-corruption", book, players=PLAYERS, seed=seed)
    else:
        save(corruption(settings={"seed": None}), book)
    match, unstarted = hostkit.open(book), book.read_bytes()
    match.start()
    match.add("Ann", "9 on H")
    for choose, is_back in ((match.restore, True), (lambda: match.claim(drop_lost=True), False)):
        book.write_bytes(unstarted)
        assert "Ann, Round 1, H 9" in cli("start", book).stdout and book.read_bytes() == unstarted
        choose()
        match.sync()
        assert ("9 on H" in match.show(to="Ann")) is is_back


def test_a_home_made_workbook_with_the_last_ones_typed_seed_starts_with_a_warning(tmp_path):
    for is_second in (False, True):
        report = hostkit.open(save(corruption(settings={"seed": "a trial"}), tmp_path / "match.xlsx")).start()
        assert report.messages and any("starts afresh" in each.text for each in report.problems) is is_second


def test_a_workbook_with_another_seed_under_an_old_name_has_lost_nothing(book):
    hostkit.open(book).resolve()
    assert hostkit.open(save(corruption(settings={"seed": "another"}), book)).start().messages


def test_a_new_match_under_an_old_name_has_lost_nothing(tmp_path):
    for _ in range(2):
        assert hostkit.new("scoresheet", tmp_path / "m.xlsx", players=PLAYERS, seed="the same").start().messages
        (tmp_path / "m.xlsx").unlink()


def test_an_earlier_version_of_a_google_sheet_is_noticed(book, google):  # noqa: F811
    sheet = google.blank()
    hostkit.copy(book, sheet.url)
    match = hostkit.open(sheet.url)
    match.sync()
    version = copy.deepcopy(vars(sheet))
    match.add("Ann", "9 on H")
    vars(sheet).update(version)
    with pytest.raises(NeedsHost, match="Version history"):
        match.resolve()
    match.claim(drop_lost=True)
    assert match.resolve().closed == (1,)


def test_a_result_is_posted_once_though_it_is_worked_out_twice(book, discord):  # noqa: F811
    match = hostkit.open(book)
    match.start()
    Server(discord, book, names=("public",))
    older = book.read_bytes()
    match.sync()
    match.resolve()
    assert match.post().posted
    book.write_bytes(older)
    match.claim(drop_lost=True)
    match.resolve()
    assert match.post().posted == ()
    match.undo()
    match.resolve()
    assert ["Void" in each.text for each in match.post().posted] == [True, False]


class TestSeasons:
    @pytest.fixture
    def season(self, tmp_path):
        hostkit.new_season(tmp_path / "season.xlsx", players=PLAYERS, garnets=3)
        return tmp_path / "season.xlsx"

    def test_an_older_copy_of_a_season_is_noticed(self, season):
        books = hostkit.open_season(season)
        books.sync()
        older = season.read_bytes()
        type_rows(season, "Transfers", [1, "Cy", "Ann", 2])
        books.sync()
        for choose, transfers in ((books.restore, 1), (lambda: books.claim(drop_lost=True), 0)):
            season.write_bytes(older)
            assert "From Cy, To Ann" in books.check().problems[0].text
            with pytest.raises(NeedsHost, match="older copy"):
                books.sync()
            choose()
            books.sync()
            assert sum("Cy" in row for row in values(season, "Transfers")) == transfers

    def test_a_copied_match_is_not_paid_twice(self, season, tmp_path):
        hostkit.new("scoresheet", tmp_path / "one.xlsx", season=season).start()
        shutil.copy(tmp_path / "one.xlsx", tmp_path / "two.xlsx")
        type_rows(season, "Episodes", [2, "two.xlsx"])
        with pytest.raises(NeedsHost) as stop:
            hostkit.open_season(season).sync()
        assert "same match as one.xlsx" in stop.value.report.problems[0].text

    def test_a_new_match_that_was_cut_short_is_finished_by_repeating_it(self, season, tmp_path):
        before = season.read_bytes()
        with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(
                "hostkit.season.session.SeasonSession.write", lambda *_: (_ for _ in ()).throw(KeyboardInterrupt)
            )
            hostkit.new("scoresheet", tmp_path / "one.xlsx", season=season)
        assert season.read_bytes() == before
        hostkit.new("scoresheet", tmp_path / "one.xlsx", season=season)
        assert "one.xlsx" in hostkit.open_season(season).check().next_step
