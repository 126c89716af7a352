"""What a page of the desk costs beside a warm `check`, and how many steps an evening takes."""

import gc
import re
import shutil
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import Locator, Page, sync_playwright

import hostkit
from benchmarks.speed import LARGEST, LAST_AUCTION
from hostkit.desk.app import create_app
from hostkit.desk.guards import Guard
from hostkit.desk.server import DeskServer
from hostkit.match.examples import new_example
from tools.screenshots import CHROMIUM_FLAGS, PLAYERS, as_copied, lot_within_reach

RUNS = 9


def cpu_seconds(call: Callable[[], object]) -> float:
    # A full collection costs half a `check`, and would fall to whichever call happened to be running.
    gc.collect()
    began = time.process_time()
    call()
    return time.process_time() - began


def ratio(
    call: Callable[[], object], other: Callable[[], object], before: Callable[[], object] = lambda: None
) -> float:
    """The median, after a call to warm up. The two take turns, so that a busy machine slows both alike."""
    call()
    ratios = []
    for _ in range(RUNS):
        before()
        ratios.append(cpu_seconds(call) / cpu_seconds(other))
    return median(ratios)


def time_pages(folder: Path) -> None:
    new_example(LARGEST, folder / "match.xlsx")
    match = hostkit.open(folder / "match.xlsx")
    match.resolve(through=LAST_AUCTION - 1)
    guard = Guard(8123)
    app = create_app(folder, guard, watch=False)
    client, book = app.test_client(), app.extensions["desk"].shelf.at(match.location)

    def get(path: str) -> None:
        assert client.get(guard.address(path)).status_code == 200

    check = median(cpu_seconds(match.check) for _ in range(RUNS))
    print(f"A warm `check` takes {check:.2f} s.\n\n| Page | Ratio | First after a change |\n|---|---|---|")
    for name, path, before in (
        ("Round", "", book.forget),
        ("Moves", "moves", book.forget),
        ("Send", "send", book.forget),
        ("Close", f"close/{LAST_AUCTION}", book.forget),
        ("Close, from the Round page", f"close/{LAST_AUCTION}", lambda: book.snapshot().previews.clear()),
    ):
        page = partial(get, f"/books/{book.id}/{path}")
        print(f"| {name} | {ratio(page, match.check):.2f} | {ratio(page, match.check, before):.2f} |", flush=True)


def messages_of_an_evening(match: hostkit.Match) -> list[tuple[str, str]]:
    """22, model-written: everyone's moves, five exchanges, two that must be confirmed, and two of chat."""
    lots = {player: lot_within_reach(match, player) for player in PLAYERS}
    return [
        *((player, f"6 crons on {lot}\ntravel to Europe") for player, lot in lots.items()),
        *((player, "exchange 1 garnet for alps") for player in PLAYERS[:5]),
        *((player, f"5 crons on {lots[player]}, no wait, 7 crons on {lots[player]}") for player in PLAYERS[5:7]),
        *((player, "thanks!") for player in PLAYERS[7:9]),
    ]


def play_evening(page: Page, match: hostkit.Match) -> Counter[str]:
    """Do as a host would, one message at a time, and count each copy, paste, click and filled field."""
    steps: Counter[str] = Counter()

    def settle() -> None:
        page.wait_for_load_state()
        page.locator("[aria-busy]").wait_for(state="detached")

    def click(target: Locator) -> None:
        target.first.click()
        steps["Clicks and fields in the desk"] += 1
        settle()

    click(page.get_by_role("link", name=match.state().title))
    for player, text in messages_of_an_evening(match):
        page.evaluate("text => navigator.clipboard.writeText(text)", copied := as_copied(player, text))
        page.keyboard.press("Control+V")
        steps.update(["Copies in Discord", "Pastes in the desk"])
        settle()
        if (confirm := page.get_by_role("button", name="Confirm")).count():
            click(confirm)
        steps["Pastes in Discord"] += page.evaluate("navigator.clipboard.readText()") != copied
    click(page.get_by_role("link", name="Close round"))
    page.get_by_label("Next deadline").fill("tomorrow 9pm")
    steps["Clicks and fields in the desk"] += 1
    click(page.get_by_role("button", name="Confirm"))
    while (copy := page.get_by_role("button", name=re.compile("^Copy .*for "))).count():
        click(copy)
        steps["Pastes in Discord"] += 1
    assert match.state().closed == (0, 1)
    assert all(message.delivered or message.outdated for message in match.messages())
    return steps


def count_steps(folder: Path) -> None:
    season = hostkit.new_season(folder / "season.xlsx", players=PLAYERS, garnets=5)
    match = hostkit.new(LARGEST, folder / "episode-1.xlsx", season=season.location, seed="an evening")
    match.start()
    match.resolve(through=0, allow_missing=True)
    match.mark_sent(message.id for message in match.messages())
    server = DeskServer(str(folder))
    Thread(target=server.run, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS)
        page = browser.new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
        page.goto(server.address)
        steps = play_evening(page, match)
    server.stop()
    print("| Step | Count |\n|---|---|", *(f"| {name} | {count} |" for name, count in steps.items()), sep="\n")
    print(f"| In all | {steps.total()} |")


def main() -> None:
    for measure in (time_pages, count_steps):
        with TemporaryDirectory() as folder:
            measure(Path(folder))
        print()


if __name__ == "__main__":
    main()
