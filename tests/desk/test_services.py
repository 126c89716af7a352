"""The desk with Google, Discord and players' sheets, each stood in for on loopback."""

# ruff: noqa: F811

import time
from io import BytesIO

import pytest

import hostkit
from tests.support.desk import Visitor
from tests.support.discord import AUTOMOD, DROPPED, REPLY_LOST, discord  # noqa: F401
from tests.support.google import google  # noqa: F401
from tests.support.google_login import browser, client, config  # noqa: F401


@pytest.fixture
def public(match, discord):
    """The public channel, to which the match has a webhook."""
    channel = discord.channel()
    match.add_webhook(None, channel.url, token=match.greet_webhook(None, channel.url))
    channel.messages.clear()
    return channel


def posting(page):
    return page.follow("Send").follow("Post to Discord")


def test_a_sheet_is_added_by_its_link_and_an_outage_keeps_what_was_typed(host, google, tmp_path):
    sheet = google.blank()
    hostkit.new("performance-corruption", sheet.url, players=["Ann", "Bo", "Cy"]).start()
    page = host.go("/").follow("Add a Google sheet").press("Add the sheet", Link=sheet.url)
    assert sheet.url in (tmp_path / "performance-corruption.url").read_text()
    assert "Waiting for Ann, Bo and Cy." in Visitor(tmp_path).go("/").text

    google.fail("read", *[503] * 50)
    stopped = page.press("Add the message", Player="Ann", Message="3 on A")
    assert (stopped.status, "Google" in stopped.text) == (409, True)
    google._faults.clear()
    assert "Waiting for Bo and Cy." in stopped.press("Try again").text


def test_the_sign_in_is_guided_and_a_wrong_file_is_explained(host):
    page = host.go("/google/")
    assert all(step.text in page.text for step in hostkit.sign_in_status().set_up)
    assert page.press("Sign in", _file=(BytesIO(b"{}"), "other.json")).status in (409, 422)
    assert not hostkit.sign_in_status().signed_in


@pytest.mark.parametrize(("user", "outcome"), [("host", "This computer is signed in"), ("stranger", "First sign in")])
def test_the_sign_in_waits_for_the_host_to_consent(host, client, browser, user, outcome):
    consent, browser.open, browser.user = browser.open, lambda url, **options: None, user
    waiting = host.go("/google/").press("Sign in", _file=(BytesIO(client.read_bytes()), client.name))
    consent(waiting.link("Open Google's page"))
    while host.go("/google/pulse").response.text == "waiting":
        time.sleep(0.01)
    page = host.go("/google/")
    assert outcome in page.text and "Waiting for you" not in page.text
    assert ('role="alert"' in page.response.text) == (user == "stranger")
    assert hostkit.sign_in_status().signed_in == (user == "host")


def test_a_path_is_not_taken_for_a_link(host, match):
    assert host.go("/google/").press("Add the sheet", Link=match.location).status == 422


def test_a_webhook_is_greeted_confirmed_and_posted_to(at_round, match, discord):
    channel = discord.channel()
    webhooks = at_round.follow("Send").follow("Post to Discord").follow("Set up webhooks")
    greeted = webhooks.press("Say hello there", {"Webhook URL": channel.url})
    assert match.webhooks().audiences[0].channel is None
    assert channel.url not in greeted.press("Yes, save the webhook").response.text

    match.submit("Announcements", None, {"Text": "No whispering."})
    old_plan = at_round.follow("Send").follow("Post to Discord")
    match.submit("Announcements", None, {"Text": "No shouting."})
    assert old_plan.press("Post them").status == 409
    at_round.follow("Send").follow("Post to Discord").press("Post them")
    assert [sum(words in text for text in channel.texts) for words in ("No whispering.", "No shouting.")] == [1, 1]


@pytest.mark.parametrize(("fault", "answer"), [(REPLY_LOST, "It is there"), (DROPPED, "It is not there")])
def test_a_post_that_was_cut_off_is_settled_and_arrives_once(at_round, match, public, fault, answer):
    match.submit("Announcements", None, {"Text": "No whispering."})
    public.fail(fault)
    settled = posting(at_round).press("Post them").follow("Post the messages").press(answer)
    if fault == DROPPED:
        settled.press("Post them")
    assert public.texts == ["No whispering."] and "Everything is sent" in at_round.follow("Send").text


def test_a_refused_post_is_left_to_the_host(at_round, match, public):
    match.submit("Announcements", None, {"Text": "No whispering."})
    public.fail(AUTOMOD)
    refused = posting(at_round).press("Post them")
    assert refused.form("Copy it")["data-copy"] == "No whispering."
    assert "Nothing is waiting" in refused.press("Copy it").text and public.texts == []


def test_the_next_match_takes_over_the_webhooks(host, match, public, tmp_path):
    hostkit.new("scoresheet", tmp_path / "next.xlsx", players=["Ann", "Bo"]).start()
    webhooks = posting(host.go("/").follow("Scoresheet")).follow("Set up webhooks")
    earlier = host.app.extensions["desk"].shelf.at(match.location).id
    posting(webhooks.press("Take over", _source=earlier, _sent_by_hand="none")).press("Post them")
    assert "Scoresheet" in public.text


def test_answers_are_posted_as_they_come_once_the_host_asks(match, discord, tmp_path):
    ann = discord.channel()
    match.add_webhook("Ann", ann.url, token=match.greet_webhook("Ann", ann.url))
    with Visitor(tmp_path, watch=True) as host:
        match.submit("Queries", "Ann", {"Performer": "A", "Stat": "beauty"})
        posting(host.go("/").follow("Performance Corruption")).press("Post answers and receipts")
        discord.wait_until(lambda: "Beauty" in ann.text)


def test_sheets_are_handed_out_and_are_not_listed_as_matches(at_round, match, host):
    at_round.follow("Send").follow("Post to Discord").press("Hand out sheets")
    assert all(row.values["Sheet"] for row in match.state().tabs["Players"].rows)
    assert "Could not be opened" not in host.go("/").text
