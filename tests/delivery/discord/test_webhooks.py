import shutil
import sys

import openpyxl
import pytest

import hostkit
from hostkit.delivery.discord import config
from tests.support.corruption import corruption, everyone_bids, save
from tests.support.discord_server import Server, answering
from tests.support.files import parts, splice_cells, type_rows


def add(book, name, *answers):
    return answering(answers, "webhooks", book, "--add", name)


def test_a_new_webhook_gets_only_a_greeting_and_counts_once_confirmed(discord, book):
    hostkit.open(book).resolve()
    channel = discord.channel()
    for unconfirmed in (["no"], [], ["", "maybe"]):
        assert add(book, "ann", channel.url, *unconfirmed).exit_code == 2
    assert set(channel.texts) == {"### Hello from hostkit\nThis channel is for Ann and the host alone."}
    assert "nowhere to post" in answering([], "post", book, "--yes").stderr
    run = add(book, "ann", channel.url, "y", "none")
    assert f"Public: no webhook\nAnn: posts to channel {channel.id}\nBo: no webhook" in run.stdout


def test_webhooks_may_be_added_before_the_start(discord, book):
    channel = discord.channel()
    assert add(book, "Bo", channel.url, "yes").exit_code == 0
    hostkit.open(book).start()
    hostkit.open(book).post()
    assert "3 garnets" in channel.text


def test_urls_are_in_one_private_file_and_nowhere_else(resolved):
    resolved.match.post()
    assert not any(b"s3cret" in data for data in parts(resolved.book).values())
    assert "s3cret" not in resolved.match.export(full=True)
    (file,) = (file for file in config.folder().iterdir() if b"s3cret" in file.read_bytes())
    assert sys.platform == "win32" or file.stat().st_mode & 0o077 == 0


def test_a_url_on_the_command_line_is_not_used_or_repeated(discord, book):
    assert "history" in add(book, discord.channel().url).stderr
    assert discord.statuses == []


def test_a_damaged_config_is_named_but_not_quoted(server):
    file = config.folder() / "webhooks.json"
    file.write_text(file.read_text()[:-20])
    run = server.run("post")
    assert run.exit_code == 3 and "webhooks.json cannot be read" in run.stderr
    assert server.match.resolve().closed == (1,)


@pytest.mark.parametrize(
    "respell",
    [
        lambda url: url,
        lambda url: url.replace("/api/", "/api/v9/") + "/?wait=true",
        lambda url: url.replace("127.0.0.1", "localhost").replace("webhooks/", "webhooks/0"),
        lambda url: url + "?thread_id=7",
    ],
)
def test_one_webhook_never_serves_two_audiences(discord, book, respell):
    server = Server(discord, book, ["public"])
    run = add(book, "Ann", respell(server["public"].url), "yes", "none")
    assert run.exit_code == 2 and "the public channel" in run.stderr
    assert server.texts() == {}


def test_nor_does_one_channel(discord, book):
    server = Server(discord, book, ["Bo"])
    run = add(book, "Ann", server["Bo"].webhook(), "yes", "none")
    assert run.exit_code == 2 and "posts to Bo's channel" in run.stderr


def test_a_forum_needs_a_thread(discord, book):
    forum = discord.channel(is_forum=True)
    assert "thread_id" in add(book, "public", forum.url).stderr
    assert add(book, "public", f"{forum.url}?thread_id=77", "yes").exit_code == 0
    hostkit.open(book).start()
    hostkit.open(book).post()
    assert [message["thread"] for message in forum.messages][:2] == ["77", "77"]


@pytest.mark.parametrize(("pasted", "expected"), [("all", []), ("older", [1]), ("none", [0, 1])])
def test_the_host_says_what_was_already_pasted(discord, book, pasted, expected):
    match = hostkit.open(book)
    batches = [[each for each in step().messages if each.to is None] for step in (match.start, match.resolve)]
    add(book, "public", discord.channel().url, "yes", pasted)
    assert list(match.post().posted) == [message for number in expected for message in batches[number]]


def test_a_removed_webhook_gets_nothing(resolved):
    assert "Bo: no webhook" in resolved.run("webhooks", "--remove", "Bo").stdout
    assert "by hand: the DM of Bo" in resolved.run("post", "--yes").stdout
    assert resolved.texts().keys() == {"public", "Ann", "Cy"}


def test_a_slip_in_one_name_removes_no_webhook(server):
    assert server.run("webhooks", "--remove", "Bo", "--remove", "Cyy").exit_code == 2
    assert "no webhook" not in server.run("webhooks").stdout
    assert server.run("webhooks", "--remove", "Bo", "--remove", "Cy").stdout.count("no webhook") == 2


def test_a_reminder_is_posted_once_to_those_who_owe_a_move_and_have_not_left(server):
    server.match.resolve()
    server.match.post()
    type_rows(server.book, "Bids", everyone_bids(2)[0])
    splice_cells(server.book, "Players", {(1, 3): "Left after round", (4, 3): 1})
    for _ in range(2):
        server.match.remind()
        server.match.post()
    reminders = {name: sum("Reminder" in text for text in texts) for name, texts in server.texts().items()}
    assert reminders == {"public": 0, "Ann": 0, "Bo": 1, "Cy": 0}


def test_a_copy_posts_nothing_until_it_takes_over(resolved):
    resolved.match.post()
    before, copy = resolved.texts(), shutil.copy(resolved.book, resolved.book.with_name("copy.xlsx"))
    type_rows(copy, "Bids", *everyone_bids(2))
    hostkit.open(copy).resolve()
    assert "copy for practice" in answering([], "post", copy, "--yes").stderr
    assert resolved.texts() == before

    assert answering(["yes", "none"], "webhooks", copy, "--from", resolved.book).exit_code == 0
    assert {message.round for message in hostkit.open(copy).post().posted} == {2}
    assert "copy for practice" in resolved.run("post", "--yes").stderr


def test_the_next_match_takes_over_the_channels_of_those_who_play_on(server):
    second = save(corruption(players="Bo 7, Ann 8, Di 9"), server.book.with_name("second.xlsx"))
    hostkit.open(second).start()
    assert "Cy's channel in" in add(second, "Di", server["Cy"].url).stderr
    assert answering(["yes", "none"], "webhooks", second, "--from", server.book).exit_code == 0
    hostkit.open(second).post()
    assert "7 garnets" in server["Bo"].text and "8 garnets" in server["Ann"].text
    assert server["Cy"].texts == []
    assert "Cy: posts to" in server.run("webhooks").stdout


def test_a_leaver_gets_nothing_and_the_substitute_does_not_inherit_the_channel(discord, resolved):
    resolved.match.post()
    before = resolved["Bo"].texts
    workbook = openpyxl.load_workbook(resolved.book)
    for cell, value in {"C1": "Left after round", "D1": "Substitute", "C3": 1, "D3": "Di"}.items():
        workbook["Players"][cell] = value
    workbook.save(resolved.book)
    assert "the DM of Di" in resolved.match.sync().next_step
    resolved.match.post()
    assert add(resolved.book, "Di", resolved["Bo"].url).exit_code == 2
    fresh = discord.channel()
    assert "Bo: has no seat" in add(resolved.book, "Di", fresh.url, "yes", "none").stdout
    resolved.match.post()
    assert "you take over from Bo" in fresh.text
    assert resolved["Bo"].texts == before


def test_a_renamed_player_needs_the_channel_confirmed_again(discord, book):
    channel = discord.channel()
    add(book, "Cy", channel.url, "yes")
    workbook = openpyxl.load_workbook(book)
    workbook["Players"]["A4"] = workbook["Bids"]["B4"] = "Cyrus"
    workbook.save(book)
    assert "Cyrus: no webhook\nCy: has no seat" in answering([], "webhooks", book).stdout
    run = answering([channel.url, "yes"], "webhooks", book, "--remove", "Cy", "--add", "Cyrus")
    assert f"Cyrus: posts to channel {channel.id}" in run.stdout


def test_several_are_added_by_one_command(discord, book):
    hostkit.open(book).start()
    public, ann = discord.channel(), discord.channel()
    answers = [public.url, "yes", "all", ann.url, "yes", "none"]
    assert answering(answers, "webhooks", book, "--add", "public", "--add", "Ann").exit_code == 0
    assert {message.to for message in hostkit.open(book).post().posted} == {"Ann"}
    assert "5 garnets" in ann.text and len(public.texts) == 1
