"""Posting and webhooks through the library. Each step opens the match anew, as a web page would."""

import pytest

import hostkit
from tests.support.discord import AUTOMOD, REPLY_LOST


def test_a_plan_sends_nothing_and_its_token_sends_it_once(resolved):
    before = resolved.book.read_bytes()
    plan = hostkit.open(resolved.book).plan_post()
    assert (resolved.texts(), resolved.book.read_bytes()) == ({}, before)
    assert {message.to for message in plan.to_discord} == {None, "Ann", "Bo", "Cy"}
    assert (plan.to_sheets, plan.by_hand, plan.doubts) == ((), (), ())

    assert hostkit.open(resolved.book).post(token=plan.token).posted == plan.to_discord
    sent = resolved.texts()
    with pytest.raises(hostkit.Stale):
        hostkit.open(resolved.book).post(token=plan.token)
    assert resolved.texts() == sent


def test_a_token_does_not_cover_results_that_came_after_it(server):
    plan = server.match.plan_post()
    server.match.resolve()
    with pytest.raises(hostkit.Stale):
        server.match.post(token=plan.token)
    assert server.texts() == {}


def test_a_doubt_is_settled_by_its_id_and_only_the_first_answer_counts(resolved):
    resolved["Ann"].fail(REPLY_LOST)
    with pytest.raises(hostkit.BookError):
        resolved.match.post()
    (doubt,) = hostkit.open(resolved.book).plan_post().doubts
    assert (doubt.to, [doubt.text]) == ("Ann", resolved["Ann"].texts)

    hostkit.open(resolved.book).skip_refused(doubt.id)
    assert resolved.match.plan_post().doubts == (doubt,)
    hostkit.open(resolved.book).settle_doubt(doubt.id, arrived=True)
    hostkit.open(resolved.book).settle_doubt(doubt.id, arrived=False)
    resolved.match.post()
    assert resolved["Ann"].texts.count(doubt.text) == 1


def test_a_refused_message_can_be_skipped(resolved):
    resolved["Bo"].fail(AUTOMOD)
    with pytest.raises(hostkit.PostRefused) as refusal:
        resolved.match.post()
    (part,) = refusal.value.parts
    hostkit.open(resolved.book).skip_refused(part.id)
    resolved.match.post()
    assert part.to == "Bo" and part.text not in resolved["Bo"].texts
    assert resolved.match.plan_post().to_discord == ()


@pytest.fixture
def match(book):
    match = hostkit.open(book)
    match.start()
    return match


def channels(match):
    return {each.to: each.channel for each in match.webhooks().audiences if each.channel}


def test_a_webhook_is_saved_only_once_its_greeting_is_confirmed(discord, match):
    channel = discord.channel()
    token = match.greet_webhook("ann", channel.url)
    assert (len(channel.texts), channels(match)) == (1, {})
    assert "s3cret" not in token

    hostkit.open(match.location).add_webhook("Ann", channel.url, token=token, sent_by_hand="all")
    assert channels(match) == {"Ann": channel.id}
    assert "s3cret" not in repr(match.webhooks())
    match.remove_webhook("Ann")
    assert channels(match) == {}


def test_a_greeting_stands_for_one_audience_and_one_webhook(discord, match):
    channel, other = discord.channel(), discord.channel()
    token = match.greet_webhook("Ann", channel.url)
    for to, url in (("Bo", channel.url), (None, channel.url), ("Ann", other.url)):
        with pytest.raises(hostkit.UsageError, match="has not said hello"):
            match.add_webhook(to, url, token=token, sent_by_hand="none")
    assert channels(match) == {}


@pytest.mark.parametrize("answer", [None, "some"])
def test_unsent_messages_must_be_accounted_for(discord, match, answer):
    channel = discord.channel()
    assert match.prepare_webhook(None).unsent > 0
    token = match.greet_webhook(None, channel.url)
    with pytest.raises(hostkit.UsageError, match="sent by hand"):
        match.add_webhook(None, channel.url, token=token, sent_by_hand=answer)
    assert channels(match) == {}
