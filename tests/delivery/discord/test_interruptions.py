import traceback
from dataclasses import replace

import pytest

from hostkit.delivery.discord import client, config, courier
from hostkit.delivery.discord.address import WebhookAddress
from hostkit.errors import BookError, NeedsHost
from tests.support.discord import AUTOMOD, DROPPED, LOCKED_THREAD, REPLY_LOST, too_fast
from tests.support.files import type_rows

PARTS = ["one", "two", "three"]


@pytest.fixture(autouse=True)
def three_parts_each(resolved, monkeypatch):
    monkeypatch.setattr(courier, "discord_parts", lambda blocks: PARTS)
    monkeypatch.setattr(courier, "said_pictures", lambda said, journal: [])


def test_the_limit_in_the_headers_is_kept_to(discord, resolved):
    type_rows(resolved.book, "Queries", *([2, "Ann", letter, "Beauty"] for letter in "ABC"))
    resolved.match.sync()
    resolved.match.post()
    assert resolved["Ann"].texts == PARTS * 4
    assert set(discord.statuses) == {200}


@pytest.mark.parametrize("seconds", [40.5, 130])
def test_a_brief_rate_limit_is_waited_out(discord, resolved, seconds):
    resolved["Ann"].fail(None, too_fast(seconds))
    resolved.match.post()
    assert resolved["Ann"].texts == PARTS and discord.now >= seconds


@pytest.mark.parametrize("faults", [[too_fast(3600)], [too_fast(2)] * 5, [(400, "<html>", {})]])
def test_after_a_refusal_the_next_run_carries_on_without_asking(discord, resolved, faults):
    resolved["Ann"].fail(None, *faults)
    assert resolved.run("post", "--yes").exit_code == 3
    assert resolved["Ann"].texts == ["one"] and discord.now < 60
    resolved.match.post()
    assert resolved["Ann"].texts == resolved["Cy"].texts == PARTS


@pytest.mark.parametrize("refusal", [AUTOMOD, LOCKED_THREAD])
def test_a_refusal_gives_discords_reason_and_skips_nothing_unasked(resolved, refusal):
    resolved["Ann"].fail(None, refusal)
    run = resolved.run("post", "--yes")
    assert (run.exit_code, run.output.count(refusal[1]["message"])) == (3, 1)
    assert (resolved["Ann"].texts, resolved["Cy"].texts) == (["one"], PARTS)
    resolved.match.post()
    assert resolved["Ann"].texts == PARTS


@pytest.mark.parametrize("refused", PARTS)
def test_the_host_may_skip_a_refused_message_and_is_shown_it(resolved, refused):
    resolved["Ann"].fail(*[None] * PARTS.index(refused), AUTOMOD)
    run = resolved.run("post", "--yes", answers=["yes"])
    assert run.exit_code == 0
    assert f"Ann's channel ---\n{refused}\n" in run.output
    resolved.match.post()
    assert resolved["Ann"].texts == [part for part in PARTS if part != refused]
    assert resolved["Cy"].texts == PARTS


def test_a_reason_never_shows_the_token(resolved):
    resolved["Ann"].fail((400, {"code": 0, "message": f"No route {resolved['Ann'].url}"}, {}))
    assert "No route" in resolved.run("post", "--yes").output


@pytest.mark.parametrize("reply", [b"", b"HTTP/1.0 302 Sign in to this network\r\n\r\n"])
def test_a_failed_handshake_leaves_no_doubt(discord, reply):
    discord.reply_to_handshake = reply
    address = replace(WebhookAddress.read(discord.channel().url), origin=discord.origin.replace("http", "https"))
    with pytest.raises(client.Unreachable):
        client.Client(address).send("one")


@pytest.mark.parametrize(("fault", "answer"), [(REPLY_LOST, "yes"), (DROPPED, "no"), ((502, "<html>", {}), "no")])
def test_where_it_cannot_know_it_asks(resolved, fault, answer):
    resolved["Ann"].fail(None, fault)
    assert resolved.run("post", "--yes").exit_code == 3
    assert resolved["Bo"].texts == PARTS
    before = resolved.texts()
    assert resolved.run("post", "--yes").exit_code == 1
    with pytest.raises(NeedsHost) as stop:
        resolved.match.post()
    assert [problem.player for problem in stop.value.report.problems if problem.kind == "question"] == ["Ann"]
    assert resolved.texts() == before

    run = resolved.run("post", answers=[answer, "yes"])
    assert run.exit_code == 0 and "Ann's channel ---\ntwo\n" in run.stdout
    assert resolved["Ann"].texts == PARTS


@pytest.mark.parametrize("arrives", [False, True])
@pytest.mark.parametrize("request_number", [1, 3, 8])
def test_a_run_killed_at_any_request_is_finished_by_the_next(resolved, monkeypatch, request_number, arrives):
    send, calls = client.Client.send, []

    def dying(*arguments):
        calls.append(None)
        receipt = send(*arguments) if arrives or len(calls) != request_number else None
        if len(calls) == request_number:
            raise KeyboardInterrupt
        return receipt

    monkeypatch.setattr(client.Client, "send", dying)
    resolved.run("post", "--yes")
    with next(config.folder().glob("*.log")).open("a") as log:
        log.write('\n{"post": "torn')
    assert resolved.run("post", "--yes", answers=["yes" if arrives else "no"]).exit_code == 0
    assert resolved.texts() == {"public": PARTS, "Ann": PARTS, "Bo": PARTS, "Cy": PARTS}


def test_a_message_that_went_in_part_is_called_void_too(resolved):
    resolved["public"].fail(None, too_fast(3600))
    resolved.run("post", "--yes")
    assert "taken back: Public." in resolved.match.undo().next_step
    (void,) = resolved.match.post().posted
    assert void.to is None and "no longer stand" in void.text


def test_a_workbook_opened_meanwhile_loses_nothing(resolved, monkeypatch):
    lock = resolved.book.with_name("~$match.xlsx")
    resolved["Ann"].fail(too_fast(1))
    monkeypatch.setattr(client, "sleep", lambda seconds: lock.touch() or resolved["Ann"]._discord.sleep(seconds))
    assert "open in Excel" in resolved.run("post", "--yes").stdout
    lock.unlink()
    assert resolved.match.post().posted == ()


def test_a_deleted_webhook_is_tried_once_and_forgotten(discord, resolved):
    resolved["Ann"].delete()
    assert "Ann's channel" in resolved.run("post", "--yes").stderr
    assert resolved.run("post", "--yes").exit_code == 0
    assert discord.statuses.count(404) == 1 and resolved["Bo"].texts == PARTS


def test_a_redirect_is_not_followed(discord, resolved):
    elsewhere = discord.channel()
    resolved["Ann"].fail((307, "", {"Location": elsewhere.url.replace("/api/", "/api/v10/") + "?wait=true"}))
    assert resolved.run("post", "--yes").exit_code == 3
    assert elsewhere.texts == []


def test_being_offline_leaves_nothing_in_doubt_and_no_url_in_the_traceback(discord, resolved):
    discord.close()
    for _ in range(2):
        with pytest.raises(BookError, match="cannot be reached") as error:
            resolved.match.post()
        assert "s3cret" not in "".join(traceback.format_exception(error.value))
