"""Only a match's original reaches its players."""

import os
import shutil
import sys
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

import hostkit
from hostkit import NeedsHost, UsageError
from tests.support.corruption import corruption, save
from tests.support.discord import discord  # noqa: F401
from tests.support.discord_server import Server
from tests.support.files import cli, type_rows
from tests.support.google import google  # noqa: F401
from tests.support.reports import advised
from tests.support.table import Table

FORMAT_1 = Path(__file__).parents[1] / "formats" / "1"


@pytest.fixture
def table(tmp_path):
    (tmp_path / "real").mkdir()
    return Table(save(corruption(), tmp_path / "real" / "match.xlsx"))


def copy_of(table):
    return hostkit.open(shutil.copy(table.book, table.book.with_name("practice.xlsx")))


def is_called_a_copy(report):
    return any("copy for practice" in problem.text for problem in report.problems)


def collects(match, table):
    table.send("Ann", "Bids", A=3)
    match.sync()
    return "3 on A" in table.messages("Ann")


def test_a_copy_plays_on_but_neither_collects_nor_delivers(table):
    copy = copy_of(table)
    table.send("Bo", "Bids", B=2)
    sheets = [table.sheet(player).read_bytes() for player in ("Ann", "Bo")]
    assert "Beauty" in copy.add("Ann", "query A beauty").reply
    report = copy.resolve(through=1, allow_missing=True)
    assert report.closed == (1,) and is_called_a_copy(report) and "2 on B" not in copy.show()
    for deliver in (copy.post, copy.handout):
        with pytest.raises(UsageError, match="copy for practice") as stop:
            deliver()
        assert advised(stop.value, "claim")
    assert [table.sheet(player).read_bytes() for player in ("Ann", "Bo")] == sheets
    assert collects(table.match, table)


def test_a_copy_collects_no_form_until_it_is_claimed(tmp_path):
    form = {"Form Responses 1": [["Timestamp", "Code", "A"], [datetime(2026, 3, 2, 9), "quince-42", 1]]}
    book = save(corruption(Players="Player, Code\nAnn\nBo, quince-42\nCy", **form), tmp_path / "match.xlsx")
    hostkit.open(book).sync()
    copy = hostkit.open(shutil.copy(book, tmp_path / "practice.xlsx"))
    type_rows(tmp_path / "practice.xlsx", "Form Responses 1", [datetime(2026, 3, 2, 10), "quince-42", 7])
    assert is_called_a_copy(copy.sync()) and "7 on A" not in copy.show(to="Bo")
    copy.claim()
    copy.sync()
    assert "7 on A" in copy.show(to="Bo")


def test_a_claim_leaves_one_original(table):
    copy = copy_of(table)
    copy.claim()
    assert not collects(table.match, table)
    assert "3 on A" in copy.sync().messages[0].text
    table.match.claim(drop_lost=True)
    assert is_called_a_copy(copy.check()) and not is_called_a_copy(table.match.check())


def test_a_claim_finds_the_original_after_it_has_moved_on(table):
    first = copy_of(table)
    second = hostkit.open(shutil.copy(table.book, table.book.with_name("second.xlsx")))
    first.claim()
    second.claim(drop_lost=True)
    assert [is_called_a_copy(each.check()) for each in (table.match, first, second)] == [True, True, False]


@pytest.mark.parametrize("original_is_gone", [False, True])
def test_a_copy_that_is_behind_is_not_claimed_in_silence(table, original_is_gone):
    copy = copy_of(table)
    table.match.add("Ann", "9 on H")
    if original_is_gone:
        table.book.unlink()
    with pytest.raises(NeedsHost) as stop:
        copy.claim()
    assert advised(stop.value, "claim") == [{"drop_lost": True}]
    assert any("H 9" in problem.text for problem in stop.value.report.problems)


def test_a_moved_folder_is_claimed_in_one_step(table, tmp_path):
    table.book = table.book.parent.rename(tmp_path / "moved") / "match.xlsx"
    assert "hostkit claim" in cli("sync", table.book).stdout
    assert cli("claim", table.book).exit_code == 0
    assert collects(hostkit.open(table.book), table)


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
@pytest.mark.parametrize("make_link", [os.symlink, os.link])
def test_a_link_is_the_file(table, tmp_path, make_link):
    make_link(table.book, link := tmp_path / "current.xlsx")
    assert collects(hostkit.open(link), table)
    assert link.samefile(table.book) and table.match.sync().messages == ()


def test_a_relative_path_is_the_file(table, monkeypatch):
    monkeypatch.chdir(table.sheet("Ann").parent)
    assert collects(hostkit.open("../match.xlsx"), table)


def test_a_copy_in_google_is_for_practice_until_it_is_claimed(table, google):  # noqa: F811
    url = google.blank().url
    assert advised(hostkit.copy(table.book, url), "claim")
    assert is_called_a_copy(hostkit.open(url).check())
    hostkit.open(url).claim()
    assert not is_called_a_copy(hostkit.open(url).check()) and is_called_a_copy(table.match.check())


def test_webhooks_go_with_a_claim(book, discord):  # noqa: F811
    hostkit.open(book).start()
    Server(discord, book, names=("public",))
    moved = hostkit.open(book.rename(book.with_name("renamed.xlsx")))
    moved.claim()
    moved.resolve()
    assert any("Round 1 results" in message.text for message in moved.post().posted)


def test_a_format_1_match_is_at_home_anywhere_but_beside_its_original(tmp_path):
    book = shutil.copytree(FORMAT_1, tmp_path / "anywhere") / "match.xlsx"
    assert is_called_a_copy(hostkit.open(shutil.copy(book, book.with_name("practice.xlsx"))).sync())
    assert not is_called_a_copy(hostkit.open(book).sync())
    assert is_called_a_copy(hostkit.open(shutil.copy(book, tmp_path / "later.xlsx")).sync())


def test_starting_over_with_a_drawn_seed_is_warned_of(tmp_path):
    book = tmp_path / "match.xlsx"
    first = hostkit.new("performance-corruption", book, players=["Ann", "Bo", "Cy"]).start()
    workbook = openpyxl.load_workbook(book)
    for name in ("Host", "Problems", "Public", "Standings", "Ledger", "Journal", "DM Ann", "DM Bo", "DM Cy"):
        del workbook[name]
    workbook.save(book)
    assert "This seed was drawn for an earlier match" in cli("start", book).stdout
    again = hostkit.open(shutil.copy(book, tmp_path / "again.xlsx"))
    (warning,) = set(again.start().problems) - set(first.problems)
    assert "drawn for an earlier match" in warning.text


def test_undo_takes_results_off_the_sheets_at_once(table):
    type_rows(table.book, "Bids", [1, "Ann", 3])
    table.match.resolve(allow_missing=True)
    table.match.undo()
    assert "reopened" not in table.messages("Ann"), "she was never shown these results"
    table.match.resolve(allow_missing=True)
    table.match.post()
    assert "Your round 1" in table.messages("Ann")
    assert "Ann" in table.match.undo().delivered
    assert "Your round 1" not in table.messages("Ann")
    assert table.messages("Ann").count("reopened round 1") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such permissions")
def test_the_outbox_is_for_its_owner_alone(table):
    page = table.book.with_name("match-outbox.html")
    page.touch(mode=0o644)
    cli("outbox", table.book)
    assert page.stat().st_size and page.stat().st_mode & 0o077 == 0
