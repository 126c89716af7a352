import re
import shutil

from click.testing import CliRunner

import hostkit
from hostkit.cli.commands import hostkit_command
from hostkit.delivery.outbox import outbox_page, usual_file
from hostkit.match.delivered import delivered
from hostkit.match.ownership import read_journal
from tests.support.corruption import corruption, everyone_bids
from tests.support.table import Table
from tools.generate import ROOT


def outbox(*arguments):
    return CliRunner().invoke(hostkit_command, ["outbox", *map(str, arguments)])


def labels(page, name):
    """What stands beside each of one recipient's ticks."""
    return re.findall(rf"<bdi>{name}</bdi></button>\n<label><input[^>]*> ([^<]*)", page)


def keys(match):
    return set(re.findall(r'data-key="(\w+)"', match.outbox()))


def test_it_goes_beside_the_workbook_with_a_warning(book):
    hostkit.open(book).resolve()
    before, result = book.read_bytes(), outbox(book)
    assert (result.exit_code, book.read_bytes()) == (0, before)
    assert "every player's secrets" in result.output
    assert "Copy for <bdi>Ann" in book.with_name("match-outbox.html").read_text(encoding="utf-8")
    assert str(usual_file("https://docs.google.com/spreadsheets/d/abc/edit")) == "hostkit-outbox.html"


def test_it_never_overwrites_a_workbook(book):
    assert outbox(book, "-o", book).exit_code == 3
    assert hostkit.open(book).outbox().count("Nothing yet.") == 2


def test_a_season_counts_in_episodes(tmp_path):
    season = shutil.copy(ROOT / "examples" / "season" / "season.xlsx", tmp_path)
    assert outbox(season, "-o", tmp_path / "page.html").exit_code == 0
    assert "<h4>Episode" in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_what_is_on_a_players_own_sheet_is_done_but_only_once_it_is_there(book):
    table = Table(book)
    table.match.resolve()
    assert labels(table.match.outbox(), "Ann")[-1] == "Sent"
    table.sheet("Bo").unlink()
    table.match.post()
    page = table.match.outbox()
    assert set(labels(page, "Ann")) == {"On their own sheet"}
    assert set(labels(page, "Bo")) == set(labels(page, "everyone")) == {"Sent"}
    assert "For Discord" not in table.messages("Ann")


def test_what_a_webhook_delivered_is_done():
    match = corruption(*everyone_bids(1))
    match.resolve()
    journal = read_journal(match)
    journal.mark_sent("posted", [said.id for said in journal.said.values() if said.to == "Bo"])
    page = outbox_page(match.label, journal, "Round", delivered(match, match.label, journal))
    assert (set(labels(page, "Bo")), set(labels(page, "Ann"))) == ({"Posted to Discord"}, {"Sent"})


def test_ticks_outlive_a_correction_but_not_an_undo_or_the_match():
    match, other = corruption(*everyone_bids(1)), corruption(*everyone_bids(1))
    match.start()
    opening = keys(match)
    match.resolve()
    other.resolve()
    first = keys(match)
    assert not first & keys(other)

    amended = match.twin()
    amended.set("Bids", "C2", 2).sync(amend=True)
    assert first < keys(amended)
    assert "A later message corrects" in amended.outbox()

    match.undo()
    match.resolve()
    assert first & keys(match) == opening
