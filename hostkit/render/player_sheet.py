"""A player's own sheet. It is made from the game, the players' names and that player's messages, and nothing else."""

from collections.abc import Sequence
from typing import Any

from hostkit.engine.journal import Said
from hostkit.kit import Bullets, Game, Heading, Player
from hostkit.reading.mailbox import SEND, MailTab, mail_tabs
from hostkit.render import look, names
from hostkit.render.input_tabs import blank_tab
from hostkit.render.message_tabs import fill_with_messages
from hostkit.render.page import Page
from hostkit.sheets import Sheet

START, MESSAGES = "Start here", "Messages"


def blank_sheets(game: type[Game[Any]], player: Player, players: Sequence[Player]) -> list[Sheet]:
    tabs = mail_tabs(game).values()
    page = Page(START, look.PRIVATE, f"{player}'s sheet for {game.title}. Share it with nobody but the host.", None)
    page.add(
        [
            Heading("Sending a move"),
            Bullets(
                [
                    "Fill in a new row in one of the blue tabs. Hover over a header to see what it takes.",
                    f"Tick {SEND.header} last, and save. A row without the tick is never read.",
                    f"Look in {MESSAGES} for your answer or receipt. Until it is there, the move has not arrived.",
                    "To change a move, send a new row. Editing a sent row sends it again as a new one, and "
                    "deleting a row takes nothing back.",
                ]
            ),
            Heading("The tabs"),
            Bullets(f"{tab.name}: {tab.about}" for tab in tabs),
        ]
    )
    page.links([tab.name for tab in tabs], look.INPUT)
    page.links([MESSAGES], look.PRIVATE)
    others = tuple(each for each in players if each != player)
    return [page.sheet(), *(_move_tab(game, tab, others) for tab in tabs)]


def messages_tab(player: Player, code: str, messages: Sequence[Said]) -> Sheet:
    return fill_with_messages(Page(MESSAGES, look.PRIVATE, banner(player, code), None), messages)


def banner(player: Player, code: str) -> str:
    """`code` ties the sheet to one player in one match."""
    return f"For {player} alone, newest on top (sheet {code}). {names.REWRITTEN}"


def _move_tab(game: type[Game[Any]], tab: MailTab, others: tuple[Player, ...]) -> Sheet:
    sheet = blank_tab(game, tab, others, others, accounts=others)
    tick = len(tab.columns)
    sheet.dropdowns = [each for each in sheet.dropdowns if each.column != tick]
    sheet.tick_columns = (tick,)
    sheet.column_styles = [*sheet.column_styles[:-1], look.TICK]
    return sheet
