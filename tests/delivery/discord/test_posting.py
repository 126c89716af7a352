import shutil

import openpyxl
import pytest

import hostkit
from hostkit.cli import asking
from hostkit.delivery.discord import config
from hostkit.match import watching
from tests.support.corruption import GAME, bid, corruption, save
from tests.support.discord_server import Server
from tests.support.files import python, type_rows
from tests.support.reports import advised
from tests.support.table import Table


def set_cell(book, tab, cell, value):
    workbook = openpyxl.load_workbook(book)
    workbook[tab][cell] = value
    workbook.save(book)


def test_each_audience_gets_its_own_messages_once(discord, book):
    server = Server(discord, book, pasted="none")
    report = server.match.resolve()
    assert advised(report, "post") and "Send the new messages" not in report.next_step
    assert server.texts() == {}
    report = server.match.post()
    assert not advised(report, "post")
    assert "5 garnets" in server["Ann"].text and "5 garnets" not in server["Bo"].text + server["public"].text
    before = server.texts()
    assert server.match.post().posted == ()
    assert server.texts() == before


def test_pictures_go_with_the_message(resolved):
    resolved.match.post()
    (first, *_) = (message for message in resolved["public"].messages if message["files"])
    assert first["files"][0].startswith(b"\x89PNG") and first["attachments"][0]["description"]


@pytest.mark.parametrize(("answers", "status"), [(["no"], 0), ([], 2), ([""], 2)])
def test_it_shows_who_gets_what_and_sends_nothing_without_a_yes(resolved, answers, status):
    run = resolved.run("post", answers=answers)
    assert run.exit_code == status and "Ann: 1 message to Discord (round 1)" in run.stdout
    assert resolved.texts() == {}
    assert "Posted to Discord: Public, Ann, Bo, Cy." in resolved.run("post", answers=["y"]).stdout


def test_a_dry_run_shows_the_words_and_sends_nothing(resolved):
    assert "--- DM Ann, round 1 ---" in resolved.run("post", "--dry-run").stdout
    assert resolved.texts() == {}


def test_nothing_is_sent_if_the_workbook_changes_while_the_host_is_asked(resolved, monkeypatch):
    monkeypatch.setattr(asking, "yes_or_no", lambda question: bool(resolved.match.undo()))
    assert resolved.run("post").exit_code == 3
    assert resolved.texts() == {}


def test_nothing_is_sent_that_the_workbook_no_longer_bears_out(resolved):
    set_cell(resolved.book, "Bids", "C2", 2)
    assert resolved.run("post", "--yes").exit_code == 1
    assert resolved.texts() == {}


def test_sheets_and_discord_are_served_together(discord, book):
    table = Table(book)
    server = Server(discord, book, ["public"])
    server.match.resolve()
    report = server.match.post()
    assert report.delivered == ("Ann", "Bo", "Cy") and {message.to for message in report.posted} == {None}
    assert "Round 1" in table.messages("Ann")


def test_the_journal_alone_knows_what_was_posted(resolved):
    resolved.match.post()
    next(config.folder().glob("*.log")).unlink()
    assert resolved.match.post().posted == ()


def test_a_restored_backup_repeats_nothing_but_posts_what_differs(server):
    unresolved = shutil.copy(server.book, server.book.with_name("a"))
    server.match.resolve()
    unposted = shutil.copy(server.book, server.book.with_name("b"))
    server.match.post()
    shutil.copy(unposted, server.book)
    assert server.match.post().posted == ()
    shutil.copy(unresolved, server.book)
    server.match.claim(drop_lost=True)
    set_cell(server.book, "Bids", "C2", 2)
    server.match.resolve()
    assert "Ann" in {message.to for message in server.match.post().posted}


def test_an_amendment_goes_out_as_a_correction(resolved):
    resolved.match.post()
    set_cell(resolved.book, "Bids", "C2", 2)
    changed = {change.to for change in resolved.match.sync(amend=True).changes}
    assert {message.to for message in resolved.match.post().posted} == changed
    assert "Correction for round 1" in resolved["Ann"].texts[-1]


def test_a_mistake_that_was_put_right_in_time_is_never_posted(server):
    type_rows(server.book, "Queries", [1, "Bo", "A", "Beauty"])
    server.match.resolve()
    set_cell(server.book, "Queries", "B2", "Ann")
    server.match.sync(amend=True)
    report = server.match.post()
    assert "Beauty is 60" in server["Ann"].text and "Beauty is 60" not in server["Bo"].text
    assert "Correction" not in server["Bo"].text and not advised(report, "post")


def test_undo_names_what_was_posted_and_post_calls_it_void_first(resolved):
    resolved.match.post()
    count = len(resolved["Ann"].texts)
    assert "taken back: Public, and the DMs of Ann, Bo and Cy" in resolved.match.undo().next_step
    resolved.match.resolve()
    resolved.match.post()
    result, void, again = resolved["Ann"].texts[count - 1 :]
    assert void.startswith("### Void") and again == result
    assert resolved.match.post().posted == ()


def test_what_was_undone_before_it_was_posted_is_never_mentioned(resolved):
    assert "Discord" not in resolved.match.undo().next_step
    assert resolved.match.post().posted == ()


@pytest.mark.parametrize("flags", [[], ["--post"]])
def test_watch_posts_answers_if_asked_and_never_results(resolved, monkeypatch, flags):
    steps = [lambda: None, lambda: type_rows(resolved.book, "Bids", bid(2, "Bo", A=1))]
    type_rows(resolved.book, "Queries", [2, "Ann", "A", "Beauty"])

    def wait(seconds):
        if not steps:
            raise KeyboardInterrupt
        steps.pop()()

    monkeypatch.setattr(watching.time, "sleep", wait)
    assert "Beauty is" not in resolved.run("watch", *flags).stdout
    assert {name: len(texts) for name, texts in resolved.texts().items()} == ({"Ann": 1, "Bo": 1} if flags else {})
    resolved.match.post()
    assert resolved["Ann"].text.count("Beauty is 60") == resolved["Bo"].text.count("Received for round 2") == 1


def test_on_google_a_post_costs_the_same_few_requests_however_many_parts(discord, google):
    sheet = google.blank()
    hostkit.new(GAME, sheet.url, players=["Ann", "Bo", "Cy"])
    server = Server(discord, sheet.url, pasted="none")
    google.requests.clear()
    assert len(hostkit.open(f"{sheet.url}/edit#gid=0").post().posted) >= 4
    assert google.requests.count("write") <= 2
    assert server.match.post().posted == ()


def test_a_match_without_webhooks_does_not_load_discord(tmp_path):
    book = save(corruption(), tmp_path / "match.xlsx")
    code = f"import hostkit, sys; hostkit.open({str(book)!r}).start(); print('hostkit.delivery.discord' in sys.modules)"
    assert python("-c", code).stdout == "False\n"


def test_the_outbox_knows_what_a_sync_has_just_posted(server):
    server.match.post()
    type_rows(server.book, "Queries", [1, "Ann", "A", "Beauty"])
    done = server.match.outbox().count("Posted to Discord")
    assert server.match.sync(post=True).posted
    assert server.match.outbox().count("Posted to Discord") == done + len(["Ann", "Bo", "Cy"])
