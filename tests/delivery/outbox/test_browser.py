"""The outbox in headless Chromium, opened as a file."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import chromium  # noqa: F401
from tests.support.corruption import bid, corruption

ODD = "</pre><b>$x</b>&amp;"


@pytest.fixture
def match():
    match = corruption(
        *(bid(round, player, A=1) for round in (1, 2) for player in ("Ann", "Bo", ODD)), players=f"Ann 5, Bo 3, {ODD} 0"
    )
    match.resolve()
    return match


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 320, "height": 640}, offline=True) as context:
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        yield page
        assert faults == []


@pytest.fixture
def visit(page, match, tmp_path):
    def visit():
        (tmp_path / "outbox.html").write_text(match.outbox(), encoding="utf-8")
        page.goto((tmp_path / "outbox.html").as_uri())

    visit()
    return visit


def section(page, name):
    return page.locator(".audience").filter(has=page.get_by_role("heading", name=f"For {name}"))


def clipboard(page):
    expect(page.get_by_role("status")).to_contain_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def tick_all(within):
    for tick in within.get_by_role("checkbox").all():
        tick.check()


def test_copy_gives_exactly_that_players_message(page, match, visit):
    page.get_by_role("button", name=f"Copy for {ODD}").click()
    assert clipboard(page) == match.show(to=ODD, format="discord")


def test_copy_works_where_the_browser_has_no_clipboard_interface(page, match, visit):
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(); }")
    page.get_by_role("button", name="Copy for Bo").click()
    assert clipboard(page) == match.show(to="Bo", format="discord")


def test_a_picture_can_be_copied(page, visit):
    page.locator("#public article summary").first.click()
    page.get_by_role("button", name="Copy picture for everyone").first.click()
    expect(page.get_by_role("status")).to_contain_text("Copied the picture")
    assert page.evaluate("navigator.clipboard.read().then(items => items[0].types)") == ["image/png"]


def test_public_and_secret_are_apart_and_fit_a_phone(page, visit):
    assert page.locator("#public h3 bdi").all_inner_texts() == ["everyone"]
    assert page.locator("#secret h3 bdi").all_inner_texts() == ["Ann", "Bo", ODD]
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_the_keyboard_alone_gets_through_every_message(page, visit):
    while not page.locator(".copy:focus").count():
        page.keyboard.press("Tab")
    for text in page.locator("pre").all_text_contents():
        page.keyboard.press("Enter")
        assert clipboard(page) == text
        page.keyboard.press("Tab")
        page.keyboard.press("Space")
    expect(page.get_by_role("status")).to_have_text("Nothing is waiting to be sent.")


def test_ticks_last_and_the_unsent_come_first(page, match, visit):
    tick_all(section(page, "Ann"))
    page.reload()
    assert page.locator("#secret h3 bdi").all_inner_texts() == ["Bo", ODD, "Ann"]

    match.resolve()
    visit()
    ann = section(page, "Ann")
    assert [tick.is_checked() for tick in ann.locator("input").all()] == [False, True]
    ann.get_by_text("Already sent").click()
    ann.locator("input").last.uncheck()
    page.reload()
    expect(ann.locator(".count")).to_have_text("2 to send")


def test_a_host_who_comes_to_it_late_can_tick_the_past(page, match, visit):
    match.resolve()
    visit()
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Tick everything").click()
    page.reload()
    assert page.locator("#secret .count").all_inner_texts() == ["1 to send"] * 3


def test_it_says_so_if_ticks_cannot_be_kept(page, visit):
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error('refused'); }})")
    page.reload()
    tick_all(section(page, "Ann"))
    expect(page.get_by_text("not keeping ticks")).to_be_visible()
    expect(section(page, "Ann").locator(".count")).to_have_text("all sent")
