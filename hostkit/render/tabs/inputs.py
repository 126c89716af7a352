"""Blank input tabs, made from their row classes."""

from collections.abc import Iterable, Sequence
from typing import Any

from hostkit.grid import Cell, Dropdown, Sheet, Style, width
from hostkit.kit import Game, listing
from hostkit.kit.kinds import AccountName, Choice, PlayerName, Text, Time
from hostkit.kit.roster import MAX_PLAYERS
from hostkit.kit.rows import Column, RowReading
from hostkit.kit.tabs import OPEN_ENDED, OUTCOME, ROUND, Tab
from hostkit.parsing.settings import setting_columns
from hostkit.parsing.standard import DECISIONS, MATCH, PLAYERS
from hostkit.render.tabs import look
from hostkit.render.tabs.page import row_height
from hostkit.render.tabs.records import ACCOUNTS_RANGE

PLAYERS_RANGE = f"{PLAYERS.name}!$A$2:$A${MAX_PLAYERS + 1}"
"""Where the names are, in a workbook that hostkit has laid out."""

Offer = str | tuple[str, ...]
"""What a dropdown offers: a range, or the choices themselves."""

_TEXT = Style(number_format="@", align="left")


def blank_tab(
    game: type[Game[Any]], tab: Tab, names: Sequence[str], players: Offer, accounts: Offer = ACCOUNTS_RANGE
) -> Sheet:
    sheet = headed_tab(tab, names, players, accounts, game.rounds)
    if tab is MATCH:
        list_settings(sheet, setting_columns(game).values(), players)
    return sheet


def headed_tab(
    tab: Tab, names: Sequence[str], players: Offer, accounts: Offer = ACCOUNTS_RANGE, rounds: Iterable[int] = ()
) -> Sheet:
    """A blank input tab, with its headers and dropdowns.

    `names` are for fitting the columns; `players` and `accounts` are what their dropdowns offer.
    """
    theme = theme_of(tab)
    sheet = Sheet(tab.name, theme.dark, [[]], heights={1: 18})
    sheet.widths = [_width(column, names, tab) for column in tab.columns]
    sheet.column_styles = [_style(column) for column in tab.columns]
    for place, column in enumerate(tab.columns, 1):
        note = f"{tab.about}\n\n{explain(column)}" if place == 1 else explain(column)
        style = theme.table_header._replace(ruled=False) if column.optional else theme.banner
        sheet.rows[0].append(Cell(column.header, style._replace(align=_style(column).align), note=note))
        if column.kind is ROUND.kind:
            if (tab.rounds or rounds) != OPEN_ENDED:
                sheet.dropdowns.append(Dropdown(place, tuple(map(str, tab.rounds or rounds))))
        elif (
            choices := players
            if tab is DECISIONS and column.header == "Answer"
            else _choices(column, players, accounts)
        ):
            sheet.dropdowns.append(Dropdown(place, choices))
    return sheet


def fill_tab(sheet: Sheet, tab: Tab, readings: Iterable[RowReading]) -> None:
    """Type rows into a blank tab."""
    for reading in readings:
        values = (column.kind.in_cell(reading.get(column.header, "")) for column in tab.columns)
        sheet.rows.append(list(map(Cell, values, sheet.column_styles)))


def theme_of(tab: Tab) -> look.Theme:
    return look.SETUP if tab.timing == "setup" else look.INPUT


def explain(column: Column) -> str:
    return column.note if isinstance(column.kind, Text) else f"{column.note} Type {column.kind.wanted}."


def setting_choices(column: Column) -> str:
    """What a setting may be, with its default marked."""
    if column.needed:
        return f"{column.kind.wanted} (required)"
    if not isinstance(column.kind, Choice):
        return "" if isinstance(column.kind, Text) else column.kind.wanted
    default = "" if column.default is None else column.kind.write(column.default)
    return listing((f"{each} (default)" if each == default else each for each in column.kind.choices), "or")


def setting_meaning(column: Column) -> list[str]:
    return [column.note, *(f"{column.kind.write(value)}: {text}" for value, text in column.meanings.items())]


def list_settings(sheet: Sheet, columns: Iterable[Column], players: Offer) -> None:
    blanks = [Cell(None, style._replace(ruled=True)) for style in sheet.column_styles[2:]]
    sheet.widths = [*sheet.widths, 26, 62]
    sheet.column_styles = [*sheet.column_styles, look.ASIDE, look.ASIDE]
    for header, note in (("Choices", "What the value may be."), ("Meaning", "What it does. hostkit never reads this.")):
        sheet.rows[0].append(Cell(header, look.SETUP.table_header, note=note))
    aside = look.ASIDE._replace(ruled=True, italic=False)
    for number, column in enumerate(columns, 2):
        value = Cell(None, _TEXT._replace(fill=look.SETUP.light, ruled=True))
        meaning = Cell("\n".join(setting_meaning(column)), aside)
        name = Cell(column.header, Style(bold=True, ruled=True))
        sheet.rows.append([name, value, *blanks, Cell(setting_choices(column), aside), meaning])
        sheet.heights[number] = row_height(sheet.rows[-1], sheet.widths)
        if choices := _choices(column, players):
            sheet.dropdowns.append(Dropdown(2, choices, number))


def _choices(column: Column, players: Offer, accounts: Offer = ()) -> Offer:
    if isinstance(column.kind, AccountName):
        return accounts
    return players if isinstance(column.kind, PlayerName) else column.kind.choices


def _width(column: Column, names: Sequence[str], tab: Tab) -> int:
    holds_a_name = isinstance(column.kind, PlayerName | AccountName) or (tab is PLAYERS and column.name == "player")
    longest = max(map(width, names), default=0) if holds_a_name else 0
    return max(column.kind.width, len(column.header) + 4, min(longest + 3, 40))


def _style(column: Column) -> Style:
    """The style of a column's cells.

    Words are formatted as text, so that `007` keeps its zeros and `3-4` does not become a date.
    """
    if isinstance(column.kind, Time):
        return Style(number_format="yyyy\\-mm\\-dd\\ hh:mm", align="left")
    if column is OUTCOME:
        return _TEXT._replace(colour=look.ASIDE.colour, wrap=True)
    if column.kind.multiline:
        return _TEXT._replace(wrap=True)
    return Style(align="center") if column.kind.numeric else _TEXT
