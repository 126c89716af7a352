"""The output tabs that are one table each: Standings, Problems, Ledger and Journal."""

from collections.abc import Mapping, Sequence

from hostkit.engine.journal.chain import Link, sealed
from hostkit.engine.replay.replay import Replay
from hostkit.grid import Cell, Sheet, Style, width
from hostkit.kit import BANK, Table
from hostkit.kit.ledger import Movement
from hostkit.kit.roster import MAX_PLAYERS
from hostkit.render.standings import standings_table
from hostkit.render.tabs import look, names
from hostkit.render.tabs.page import Page
from hostkit.report import Problem

ACCOUNTS_RANGE = f"{names.LEDGER}!$I$3:$I${MAX_PLAYERS + 3}"
"""The Bank and the players, as the Ledger tab lists them. The dropdowns of Transfers draw on it."""

JOURNAL_BANNER = f"Secret: the memory of the match. Do not edit or delete it. {names.REWRITTEN}"


def standings_tab(replay: Replay | None) -> Sheet:
    page = Page(names.STANDINGS, look.PUBLIC, f"Public: safe to screenshot. {names.REWRITTEN}")
    if replay is None:
        page.across("The match has not started.", look.ASIDE)
        return page.sheet()
    page.across(
        f"{replay.script.title}: {'final standings' if replay.finished else f'round {replay.round}'}",
        look.PUBLIC.heading,
    )
    page.table(standings_table(replay))
    page.gap()
    if not replay.finished:
        page.across("Garnets are as they were at the start. What is blank is secret until the end.", look.ASIDE)
    elif pending := replay.log.pending:
        page.across(f"Still to be decided: {pending.question}.", look.ASIDE)
    return page.sheet(frozen_rows=3)


def problems_tab(problems: Sequence[Problem], unit: str = "Round") -> Sheet:
    page = Page(
        names.PROBLEMS, look.SECRET, f"Secret: each problem with its cell, most urgent first. {names.REWRITTEN}"
    )
    rows = (
        (p.kind, "" if p.round is None else p.round, p.tab or "", p.cell or "", p.player or "", p.text)
        for p in problems
    )
    page.table(Table(("Kind", unit, "Tab", "Cell", "Player", "Problem"), rows))
    if not problems:
        page.across("No problems.", look.ASIDE)
    return page.sheet(frozen_rows=2)


def ledger_tab(replay: Replay | None, players: Sequence[str]) -> Sheet:
    if replay is None:
        return movements_tab([], None, players)
    return movements_tab(replay.log.ledger.movements, replay.log.ledger.balances, players)


def movements_tab(
    movements: Sequence[Movement], balances: Mapping[str, int] | None, players: Sequence[str], unit: str = "Round"
) -> Sheet:
    """The movements, oldest first, and to their right each account's balance now."""
    accounts = (BANK, *players)
    left = [
        (round, source, target, garnets, reason, _balance(source, had), _balance(target, has))
        for round, source, target, garnets, reason, had, has in movements
    ]
    right = [(name, "" if balances is None else _balance(name, balances.get(name, 0))) for name in accounts]
    headers = (unit, "From", "To", "Garnets", "Reason", "From now has", "To now has", "", "Account", "Balance")
    name_width = max(16, *(width(name) + 3 for name in accounts))
    reason_width = min(max([24, *(width(each.reason) + 2 for each in movements)]), 60)
    sheet = _plain_tab(names.LEDGER, f"Secret: every garnet that has moved, and why. {names.REWRITTEN}", headers)
    sheet.widths = (8, name_width, name_width, 10, reason_width, 15, 13, 3, name_width, 10, 15)
    styles = [Style(align="center") if index in (0, 3, 5, 6, 9) else Style(align="left") for index in range(10)]
    sheet.rows[1] = [
        cell._replace(style=cell.style._replace(align=s.align)) for cell, s in zip(sheet.rows[1], styles, strict=True)
    ]
    for index in range(max(len(left), len(right))):
        values = (*(left[index] if index < len(left) else ("",) * 7), "", *(right[index] if index < len(right) else ()))
        sheet.rows.append(list(map(Cell, values, styles)))
    return sheet


def journal_tab(chain: Sequence[Link]) -> Sheet:
    sheet = _plain_tab(names.JOURNAL, JOURNAL_BANNER, ("Number", "Check", "Entry"))
    sheet.widths = (9, 20, 90, 15)
    text = Style(colour="5F6670", size=9, number_format="@")
    number = text._replace(number_format="General", align="left")
    sheet.rows += ([Cell(link.number, number), Cell(link.check, text), Cell(link.text, text)] for link in sealed(chain))
    return sheet


def _balance(account: str, garnets: int) -> int | str:
    return "" if account == BANK else garnets


def _plain_tab(name: str, banner: str, headers: Sequence[str]) -> Sheet:
    header_row = [Cell(text, look.SECRET.table_header if text else Style()) for text in headers]
    rows = [[Cell(banner, look.SECRET.banner, span=len(headers)), look.TO_HOST], header_row]
    return Sheet(name, look.SECRET.dark, rows, heights={1: 17}, frozen_rows=2, signed=True)
