"""Photograph the desk with 13 players, for the manual and for a look at every screen.

`python -m tools.screenshots` remakes the manual's pictures of the desk. With a folder, it saves every screen there
instead, at both widths, light and dark.
"""

import shutil
import sys
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Literal

from playwright.sync_api import Browser, Page, sync_playwright

import hostkit
from hostkit.desk.server import DeskServer

PLAYERS = (
    *("Ann", "Bo", "Cy", "Dara", "Émile", "Fen", "Gus", "Hana", "Ivo", "Juno"),
    *("Kit the Unready", "xX_Lena_of_the_North_Xx", "Maximilian Featherstonehaugh"),
)
CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
_HEIGHT = 860
_DOCS = Path(__file__).parent.parent / "docs"
_IN_THE_MANUAL = {"round": ("desk.png", 772), "send": ("desk-send.png", 410), "close": ("desk-close.png", _HEIGHT)}
"""The file of each screen that the manual shows, and how many pixels of it from the top."""
_LOOKS: tuple[tuple[int, Literal["light", "dark"]], ...] = (
    (1280, "light"),
    (640, "dark"),
    (1280, "dark"),
    (640, "light"),
)


def make_season(folder: Path) -> None:
    """A season that is in the first auction of its second episode."""
    season = hostkit.new_season(
        folder / "season.xlsx", players=PLAYERS, garnets=5, settings={"title": "Winter Garnets"}
    )
    first = hostkit.new("scoresheet", folder / "episode-1.xlsx", season=season.location, settings={"stakes": "none"})
    first.start()
    for points, player in enumerate(PLAYERS):
        first.submit("Scores", player, {"Points": points})
    first.resolve(through="end", allow_missing=True)
    match = hostkit.new("triangular-trade", folder / "episode-2.xlsx", season=season.location, seed="a picture")
    for place, player in enumerate(PLAYERS):
        match.submit("Puzzle times", player, {"Seconds": 90 + place})
    match.start()
    match.resolve(through=0, allow_missing=True, deadline=datetime.now(UTC) + timedelta(hours=2, minutes=41))
    for player in (*PLAYERS[1:7], *PLAYERS[9:]):
        match.add(player, f"6 crons on {lot_within_reach(match, player)}\ntravel to Europe")
    for book in (season, first, match):
        book.mark_sent(message.id for message in book.messages())


def lot_within_reach(match: hostkit.Match, player: str) -> str:
    """The first lot of the open round that a player's messages name."""
    state = match.state()
    lots = [row.values["Lot"] for row in state.tabs["Lots"].rows if row.round == state.round]
    told = match.show(to=player, round=state.round)
    return next(lot for lot in lots if lot in told)


def as_copied(player: str, text: str) -> str:
    """A message as Discord puts it on the clipboard."""
    return f"{player} — Today at {datetime.now(UTC):%H:%M}\n{text}"


def tour(page: Page, address: str, match: hostkit.Match) -> Iterator[str]:
    """Go through the screens, and yield the name of each while it is showing. Nothing is changed."""

    def go(*links: str) -> None:
        for link in links:
            page.get_by_role("link", name=link).first.click()
            page.wait_for_load_state()
            page.locator("[data-load] > a").wait_for(state="detached")

    page.goto(address)
    yield "home"
    episode = match.state().title
    for name, links in {
        "round": (episode,),
        "moves": ("Moves",),
        "player": (PLAYERS[-1],),
        "row": ("Fix",),
        "tab": ("All of",),
        "form": ("Round", "Bids"),
        "send": ("Send",),
        "sent": ("Sent messages",),
        "post": ("Send", "Post to Discord"),
        "webhooks": ("Set up webhooks",),
        "last-word": ("Last word",),
        "setup": ("Setup",),
        "secrets": ("Secrets",),
        "results": ("Results",),
        "ledger": ("The ledger",),
        "undo": ("Round", "Undo round"),
        "cannot-close": ("Round", "Close round"),
        "close": ("Close it without them",),
        "season": ("Winter Garnets",),
        "new-season": ("Home", "New season"),
        "google": ("Home", "Add a Google sheet"),
        "games": ("Home", "New match"),
        "new-match": ("Performance Corruption",),
    }.items():
        go(*links)
        yield name
    go("Home", episode)
    page.get_by_label("Message", exact=True).fill(f"{as_copied('Ann', 'buy range')}\n{as_copied('Bo', 'thanks!')}")
    page.get_by_role("button", name="Add the message").click()
    page.get_by_role("heading", name="2 messages").wait_for()
    yield "pasted"


def take_messages(match: hostkit.Match) -> None:
    """A message of each fate."""
    for player, text in (
        ("Dara", "good luck everyone!"),
        (
            "Hana",
            f"5 crons on {lot_within_reach(match, 'Hana')}, no wait, 7 crons on {lot_within_reach(match, 'Hana')}",
        ),
        ("Gus", "exchange 1 garnet for alps"),
        ("Ann", f"put 6 crons on {lot_within_reach(match, 'Ann')} please, then travel to Asia"),
    ):
        try:
            match.add(player, text)
        except hostkit.NeedsHost as stop:
            assert stop.report.added


def photograph(browser: Browser, address: str, match: hostkit.Match, folder: Path | None) -> None:
    for width, scheme in _LOOKS if folder else _LOOKS[:1]:
        with browser.new_context(viewport={"width": width, "height": _HEIGHT}, color_scheme=scheme) as context:
            page = context.new_page()
            for name in tour(page, address, match):
                if folder:
                    page.screenshot(path=folder / f"{name}-{width}-{scheme}.png", full_page=True)
                elif name in _IN_THE_MANUAL:
                    file, height = _IN_THE_MANUAL[name]
                    page.screenshot(path=_DOCS / file, clip={"x": 0, "y": 0, "width": width, "height": height})


def main() -> None:
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        make_season(Path(name))
        match = hostkit.open(Path(name, "episode-2.xlsx"))
        take_messages(match)
        server = DeskServer(name)
        Thread(target=server.run, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS)
        photograph(browser, server.address, match, Path(sys.argv[1]) if sys.argv[1:] else None)
        server.stop()


if __name__ == "__main__":
    main()
