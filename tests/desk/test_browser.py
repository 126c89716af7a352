"""The desk in headless Chromium: an episode of a season, and what can go wrong on the way."""

from pathlib import Path
from threading import Thread

import openpyxl
import pytest
from playwright.sync_api import expect

import hostkit
from hostkit.desk import watching
from hostkit.desk.server import DeskServer
from tests.support.chromium import chromium  # noqa: F401
from tools.screenshots import as_copied

expect.set_options(timeout=30_000)


@pytest.fixture
def serve(browser):
    """Start a desk, and return the page that shows it. No script may fail, and nothing else may be loaded."""
    faults, servers = [], []
    context = browser.new_context(viewport={"width": 640, "height": 800}, timezone_id="UTC")
    context.grant_permissions(["clipboard-read", "clipboard-write"])

    def serve(target):
        servers.append(server := DeskServer(str(target)))
        Thread(target=server.run, daemon=True).start()
        page, origin = context.new_page(), server.address.split("/")[2]
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda request: origin in request.url or faults.append(request.url))
        page.goto(server.address)
        return page

    yield serve
    context.close()
    for server in servers:
        server.stop()
    assert faults == []


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def sees(page, text):
    expect(page.get_by_text(text).first).to_be_visible()


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("Control+V")


def type_message(page, player, text):
    page.get_by_label("Message", exact=True).fill(text)
    page.get_by_label("Player", exact=True).select_option(player)


def decide(page, question, answer):
    page.get_by_label(question).select_option(answer)
    press(page, "Enter the decision")
    sees(page, f"The {question} is entered.")


def test_an_episode_of_a_season(serve, tmp_path):
    page = serve(tmp_path)
    press(page, "New season")
    page.get_by_label("Players").fill("Ann\nBo\nCy\nDi")
    press(page, "Make the season")
    press(page, "Make the next episode")
    press(page, "Scoresheet")
    press(page, "Make the match")
    press(page, "Start the match")
    match = hostkit.open(tmp_path / "episode-1.xlsx")

    expect(page.get_by_role("button", name="Copy for everyone")).to_be_focused()
    page.keyboard.press("Enter")
    sees(page, "Paste it in the public channel.")
    assert clipboard(page) == match.show(format="discord")
    assert match.messages()[0].delivered == "hand"

    page.get_by_role("link", name="Round", exact=True).click()
    page.get_by_role("link", name="Scores", exact=True).click()
    for points, player in enumerate(("Di", "Cy", "Bo", "Ann")):
        page.get_by_label("Player", exact=True).select_option(player)
        page.get_by_label("Points").fill(str(points))
        press(page, "Add the row")
        expect(page.get_by_role("cell", name=player, exact=True)).to_be_visible()
    page.get_by_role("link", name="Round", exact=True).click()
    press(page, "Close round 1")
    sees(page, "Ann wins.")
    page.get_by_role("button", name="Confirm: close round 1").dblclick()
    sees(page, "Round 1 is closed.")
    assert not any(each.delivered for each in match.messages() if "Ann wins." in each.text)

    page.get_by_role("link", name="Round", exact=True).click()
    decide(page, "token gift", "Bo")
    decide(page, "death match opponent", "Cy")
    press(page, "Go on with the season")
    decide(page, "death match winner", "Di")
    press(page, "Make the next episode")
    press(page, "Scoresheet")
    press(page, "Make the match")
    sees(page, "Before the start")
    assert [each.name for each in hostkit.open(tmp_path / "episode-2.xlsx").state().players] == ["Ann", "Bo", "Di"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 640


def test_a_paste_puts_its_reply_on_the_clipboard_and_the_page_follows_the_workbook(serve, match, monkeypatch):
    monkeypatch.setattr(watching, "_FILE_SECONDS", 1)
    page = serve(match.location)
    paste(page, as_copied("Ann", "3 on A"))
    sees(page, "Paste it in Ann's private channel.")
    reply = match.messages()[-1]
    assert (clipboard(page), reply.to, reply.delivered) == (reply.parts()[0], "Ann", "hand")

    type_message(page, "Cy", "half a mess")
    page.get_by_label("Message", exact=True).focus()
    workbook = openpyxl.load_workbook(match.location)
    workbook["Bids"]["B2"], workbook["Bids"]["C2"] = "Bo", 2
    workbook.save(draft := Path(match.location).with_suffix(".saving"))
    draft.replace(match.location)
    sees(page, "Waiting for Cy.")
    sees(page, "Send 1 message")
    page.keyboard.type("age")
    expect(page.get_by_label("Message", exact=True)).to_have_value("half a message")
    expect(page.get_by_label("Player", exact=True)).to_have_value("Cy")


def test_what_is_typed_outlasts_excel_damage_and_loss(serve, match):
    page, path = serve(match.location), Path(match.location)
    whole, lock = path.read_bytes(), path.with_name(f"~${path.name}")
    type_message(page, "Ann", "3 on A")
    for spoil, words in (
        (lock.touch, "open in"),
        (lambda: path.write_bytes(b"junk"), ".xlsx"),
        (path.unlink, "not found"),
    ):
        spoil()
        page.evaluate("document.querySelector('#trouble')?.remove()")
        press(page, "Add the message")
        expect(page.get_by_role("alert")).to_contain_text(words)
        expect(page.get_by_label("Message", exact=True)).to_have_value("3 on A")
    path.write_bytes(whole)
    press(page, "Add the message")
    press(page, "It is closed: write anyway")
    sees(page, "Waiting for Bo and Cy.")
    expect(page.get_by_label("Message", exact=True)).to_have_value("")

    lock.unlink()
    page.reload()
    page.go_back()
    sees(page, "Waiting for Bo and Cy.")
    assert len(match.state().tabs["Inbox"].rows) == 1
