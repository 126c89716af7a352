"""The desk with Google, Discord and players' sheets, each stood in for on loopback."""

from io import BytesIO

import hostkit
from tests.support.desk import Visitor
from tests.support.discord import discord  # noqa: F401
from tests.support.google import google  # noqa: F401


def test_a_sheet_is_added_by_its_link_and_an_outage_keeps_what_was_typed(host, google, tmp_path):  # noqa: F811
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


def test_the_sign_in_is_guided_and_a_wrong_file_is_explained(host, monkeypatch, tmp_path):
    monkeypatch.setattr("hostkit.storage.google.account.user_config_path", lambda *_, **__: tmp_path / "config")
    page = host.go("/google/")
    assert all(step.text in page.text for step in hostkit.sign_in_status().set_up)
    assert page.press("Sign in", _file=(BytesIO(b"{}"), "other.json")).status in (409, 422)
    assert not hostkit.sign_in_status().signed_in


def test_a_path_is_not_taken_for_a_link(host, match):
    assert host.go("/google/").press("Add the sheet", Link=match.location).status == 422


def test_a_webhook_is_greeted_confirmed_and_posted_to(at_round, match, discord):  # noqa: F811
    channel = discord.channel()
    webhooks = at_round.follow("Send").follow("Post by webhook").follow("Set up webhooks")
    greeted = webhooks.press("Say hello there", {"Webhook URL": channel.url})
    assert match.webhooks().audiences[0].channel is None
    assert channel.url not in greeted.press("Yes, save the webhook").response.text

    match.submit("Announcements", None, {"Text": "No whispering."})
    old_plan = at_round.follow("Send").follow("Post by webhook")
    match.submit("Announcements", None, {"Text": "No shouting."})
    assert old_plan.press("Post them").status == 409
    at_round.follow("Send").follow("Post by webhook").press("Post them")
    assert [sum(words in text for text in channel.texts) for words in ("No whispering.", "No shouting.")] == [1, 1]


def test_sheets_are_handed_out_and_are_not_listed_as_matches(at_round, match, host):
    at_round.follow("Send").follow("Post by webhook").press("Hand out sheets")
    assert all(row.values["Sheet"] for row in match.state().tabs["Players"].rows)
    assert "Could not be opened" not in host.go("/").text
