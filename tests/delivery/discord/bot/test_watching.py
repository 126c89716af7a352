"""Staying connected, with the real client."""

import logging
from contextlib import closing

import hostkit
from hostkit.match.watching import MOST_AT_ONCE
from tests.support.discord import FORBIDDEN
from tests.support.discord_bot import Connected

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
