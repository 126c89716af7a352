"""Staying connected, with the real client."""

import asyncio
import logging
import ssl
from contextlib import closing
from threading import Event

import certifi

import hostkit
from hostkit import BookBusy
from hostkit.delivery.discord import gateway
from hostkit.delivery.discord.account import Account
from hostkit.match.watching import MOST_AT_ONCE
from tests.support.discord import FORBIDDEN
from tests.support.discord_bot import Connected
from tests.support.discord_server import answering

UNCLEAR = "query A Coolnes and stuff"


def wait_for(game, player, words):
    game.discord.wait_until(lambda: any(words in text for text in game.heard(player)))


def test_messages_and_edits_are_answered_as_they_come_and_the_token_is_never_logged(game, discord, caplog):
    caplog.set_level(logging.DEBUG)
    with game.watching():
        game.say("Ann", "query A Coolness")
        wait_for(game, "Ann", "is 70")
        bid = game.say("Bo", "1 on B")
        wait_for(game, "Bo", "Received")
        game.edit("Bo", bid, "2 on C")
        wait_for(game, "Bo", "the one that counts")
    assert caplog.text and discord.token not in caplog.text
    discord.wait_until(lambda: not discord.gateway.is_connected)


def test_what_was_missed_is_read_on_waking(game, discord, monkeypatch):
    monkeypatch.setattr("hostkit.delivery.discord.gateway._PAUSES", (0,))
    with game.watching():
        game.say("Bo", "1 on B")
        wait_for(game, "Bo", "Received")
        discord.gateway.is_silent = True
        game.say("Ann", "query A Coolness")
        discord.gateway.is_silent = False
        discord.gateway.drop()
        wait_for(game, "Ann", "is 70")


def test_the_answers_to_a_flood_keep_nobody_else_waiting(game, discord):
    posts = []
    discord.observers.append(lambda event, channel, message: message["author"].is_bot and posts.append(channel.name))
    for _ in range(12):
        game.say("Ann", "status")
    game["Ann"].fail(lambda: game.say("Cy", "pass") and None)
    with game.watching():
        discord.wait_until(lambda: len(posts) == 13)
    assert posts.index("cy") <= 2 * MOST_AT_ONCE


def test_the_yes_button_confirms_once_and_only_for_its_player(game, discord):
    game.say("Ann", UNCLEAR)
    game.answer()
    proposal = game["Ann"].messages[-1]
    with game.watching():
        hosts = game.guild.owner.click(proposal)
        discord.wait_until(lambda: hosts.answer)
    assert game.answer("Ann") == ""
    with game.watching():
        game.clock.advance(seconds=1)
        clicks = [game.members["Ann"].click(proposal) for _ in range(2)]
        discord.wait_until(lambda: all(click.answer for click in clicks))
        wait_for(game, "Ann", "is 70")
    assert game.answer("Ann") == "" and len(game.inbox()) == 2


def test_an_old_button_does_not_confirm_a_newer_proposal(game):
    game.say("Ann", UNCLEAR)
    game.answer()
    old = game["Ann"].messages[-1]
    game.say("Ann", UNCLEAR.replace(" A ", " B "))
    game.answer()
    with game.watching():
        game.members["Ann"].click(old)
        wait_for(game, "Ann", "no longer open")
    game.say("Ann", "yes")
    assert "is 69" in game.answer("Ann") and not any("is 70" in text for text in game.heard("Ann"))


def test_the_sync_that_ends_a_duel_posts_all_that_is_due(discord, clock, tmp_path, monkeypatch):
    monkeypatch.setattr("hostkit.delivery.discord.courier.said_pictures", lambda said, journal: [])
    duel = hostkit.new("black-and-white", tmp_path / "duel.xlsx", players=["Ann", "Bo"])
    game = Connected(discord, clock, duel, ("Ann", "Bo"))
    duel.start()
    # Ann wins five rounds of nine, and so leads in each.
    for tile in range(5):
        duel.sync()
        game.say("Ann", f"play {tile + 4}")
        game.say("Bo", f"play {tile}")
    with closing(duel.watch()) as news:
        assert next(news).finished
    assert duel.plan_post().to_discord == ()


def test_a_first_connection_that_fails_is_made_again(game, discord, monkeypatch):
    monkeypatch.setattr("hostkit.delivery.discord.gateway._PAUSES", (0,))
    discord.fail(FORBIDDEN, on="GET /gateway/bot")
    with game.watching():
        assert sum(request.path == "/gateway/bot" for request in discord.requests) == 2


def test_connections_that_keep_failing_stay_within_discords_thousand_a_day(game, monkeypatch):
    pauses, day_is_over = [], Event()

    class Failing:
        def __init__(self, gateway):
            raise OSError

    async def sleep(seconds):
        pauses.append(seconds)
        if sum(pauses) >= 24 * 3600 or len(pauses) >= 1000:
            day_is_over.set()
            await asyncio.Event().wait()

    monkeypatch.setattr(gateway, "_Listener", Failing)
    monkeypatch.setattr(asyncio, "sleep", sleep)
    with closing(gateway.Gateway(Account.load())):
        assert day_is_over.wait(30)
    assert len(pauses) < 1000 and pauses == sorted(pauses) and 0 < pauses[0] < 10


def test_the_gateway_trusts_certifi_where_python_has_no_certificates(game, monkeypatch, tmp_path):
    contexts, connector = [], gateway.aiohttp.TCPConnector
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "none"))
    monkeypatch.setattr(gateway.aiohttp, "TCPConnector", lambda ssl: contexts.append(ssl) or connector(ssl=ssl))
    with game.watching():
        (context,) = contexts
    assert context.verify_mode == ssl.CERT_REQUIRED and context.check_hostname
    assert context.get_ca_certs() == ssl.create_default_context(cafile=certifi.where()).get_ca_certs() != []


def test_watch_tells_of_an_outage_once_and_keeps_trying(game, discord, monkeypatch):
    monkeypatch.setattr("hostkit.match.watching.Listener.follow", lambda self, run: None)
    discord.close()
    stop, waits = Event(), []
    monkeypatch.setattr(stop, "wait", lambda seconds: waits.append(seconds) or (len(waits) == 3 and stop.set()))
    (outage,) = game.book.watch(stop=stop)
    assert isinstance(outage, BookBusy) and "Discord cannot be reached" in str(outage) and len(waits) == 3


def test_add_does_its_job_in_an_outage_and_says_that_discord_was_not_reached(discord, clock, book):
    Connected(discord, clock, hostkit.open(book)).book.start()
    discord.close()
    run = answering([], "add", str(book), "Ann", "query A Coolness")
    assert run.exit_code == 0 and "is 70" in run.output and "Discord cannot be reached" in run.output
