"""A player's own sheet. It is made from the game, the players' names and that player's messages, and nothing else."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from hostkit.engine.journal import SaidEntry
from hostkit.grid import Grid, Sheet
from hostkit.kit import Block, Bullets, Game, Heading, Player
from hostkit.kit.tabs import Tab
from hostkit.parsing.mailbox import MESSAGES, SEND, START, MailTab, mail_tabs
from hostkit.parsing.standard import INBOX, TRANSFERS
from hostkit.render.tabs import look, names
from hostkit.render.tabs.inputs import blank_tab
from hostkit.render.tabs.messages import fill_with_messages
from hostkit.render.tabs.page import Page

_MARK = re.compile(r"For (.+) alone \(sheet ([0-9a-f]{8})\)\.")


class Owner(NamedTuple):
    player: Player
    code: str
    """Ties the sheet to one player in one match."""

    @property
    def mark(self) -> str:
        return f"For {self.player} alone (sheet {self.code})."


def read_owner(grid: Grid) -> Owner | None:
    mark = _MARK.match(str(grid.rows.get(1, {}).get(1, "")))
    return Owner(Player(mark[1]), mark[2]) if mark else None


def blank_sheets(game: type[Game[Any]], owner: Owner, players: Sequence[Player]) -> list[Sheet]:
    tabs = mail_tabs(game).values()
    page = Page(START, look.PRIVATE, f"{owner.mark} Share it with nobody but the host.", None)
    page.add(
        [
            Heading(f"How you send a move in {game.title}"),
            Bullets(
                [
                    "Fill in a new row in one of the blue tabs. Hover over a header to see what it takes.",
                    f"Tick {SEND.header} last, and save. A row without the tick is never read.",
                    f"Look in {MESSAGES} for your status and your receipt. Until that is there, your move is not in.",
                    "To change a move, send a new row. Editing a sent row sends it again as a new one, and "
                    "deleting a row takes nothing back.",
                    "To repeat an earlier move exactly, leave its row where it is, and add another.",
                ]
            ),
            Heading("Your tabs"),
            Bullets(f"{tab.name}: {_how_to_use(tab)}" for tab in mail_tabs(game)),
        ]
    )
    page.links([tab.name for tab in tabs], look.INPUT)
    page.links([MESSAGES], look.PRIVATE)
    others = tuple(each for each in players if each != owner.player)
    return [page.sheet(), *(_move_tab(game, tab, others) for tab in tabs)]


def messages_tab(owner: Owner, messages: Sequence[SaidEntry], status: Sequence[Block] = ()) -> Sheet:
    banner = f"{owner.mark} The newest are on top. {names.REWRITTEN}"
    page = Page(MESSAGES, look.PRIVATE, banner, None)
    if status:
        page.add(status)
        page.gap()
    return fill_with_messages(page, messages)


def retired_tab(name: str) -> Sheet:
    return Page(
        name, look.SECRET, "This tab was for an earlier match, and is not read. You may delete it.", None
    ).sheet()


def _how_to_use(tab: Tab) -> str:
    """How to use a tab, in words for the player. Its own description is written for the host."""
    if tab.name == INBOX.name:
        return 'Write a move in your own words, answer a question, or say "help" or "rules".'
    if tab.name == TRANSFERS.name:
        return "Give some of your garnets to another player. Only the two of you are told."
    if tab.in_turn:
        return "Send one row each time that you are told it is your turn. You cannot take it back."
    if tab.timing == "instant":
        return "You get an answer as soon as your row is collected, and cannot take it back."
    when = "each round" if tab.stage is None else f"in round {tab.stage}"
    duty = f"You may send rows {when}." if tab.owed == "no" else f"You must send a row {when}."
    last = " Your last legal one counts." if tab.one_row else ""
    return f"{duty} Nothing happens until the round closes.{last}"


def _move_tab(game: type[Game[Any]], tab: MailTab, others: tuple[Player, ...]) -> Sheet:
    sheet = blank_tab(game, tab, others, others, accounts=others)
    tick = len(tab.columns)
    sheet.dropdowns = [each for each in sheet.dropdowns if each.column != tick]
    sheet.tick_columns = (tick,)
    sheet.column_styles = [*sheet.column_styles[:-1], look.TICK]
    return sheet
