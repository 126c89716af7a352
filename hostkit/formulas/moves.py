"""Keeping the Moves tab in step with Columns, which is settled at the start."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from hostkit.engine.journal import Journal
from hostkit.games.custom.columns import Move, MoveColumn
from hostkit.grid import Cell, Dropdown, Grid, Sheet
from hostkit.kit import fold
from hostkit.kit.words import did_you_mean, quoted
from hostkit.parsing.cells import cell_text
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.standard import PLAYERS
from hostkit.parsing.table import InputTab
from hostkit.render.tabs.inputs import PLAYERS_RANGE, blank_tab
from hostkit.report import Problem

_SETTLED = ("Kind", "Choices", "Default")
"""With a column's name, these say how its moves are read. Its range and its note may be amended."""


def relaid_moves(inputs: Inputs, former: Collection[str]) -> Sheet | None:
    """Give Moves the declared columns that it lacks. If it has no rows to lose, return it laid out afresh.

    The host's own columns stay. Those that are among the `former` headers of Counted are not theirs.
    """
    table = inputs.tables[Move.tab]
    if table.written or table.grid.reserved or len(table.grid.rows) > 1:
        for column in table.tab.row.columns if table.readable else ():
            table.place_of(column.header)
        return None
    sheet = _blank_moves(inputs)
    ours = {fold(str(header)) for header in (*former, *(cell.value for cell in sheet.rows[0]))}
    found = map(cell_text, table.grid.rows.get(table.header_row, {}).values())
    sheet.rows[0] += (Cell(header) for header in found if fold(header) not in ours)
    headers = {place: str(cell.value) for place, cell in enumerate(sheet.rows[0], 1)}
    inputs.tables[Move.tab] = InputTab(table.tab, Grid(table.grid.name, {1: dict(headers)}))
    return replace(sheet, name=table.grid.name)


def moves_dropdowns(inputs: Inputs) -> dict[str, list[Dropdown]]:
    """By the tab's name, the dropdowns of the declared columns, for a Moves that keeps its rows and its layout."""
    table = inputs.tables[Move.tab]
    offered = {table.tab.columns[each.column - 1].header: each.choices for each in _blank_moves(inputs).dropdowns}
    headers = {column.header for column in table.tab.row.columns} & offered.keys()
    return {
        table.grid.name: [Dropdown(place, offered[each]) for each, place in table.places.items() if each in headers]
    }


def _blank_moves(inputs: Inputs) -> Sheet:
    seats, players = inputs.tables[PLAYERS.name], inputs.roster.players
    is_as_made = (seats.grid.name, seats.header_row, seats.places.get("Player")) == (PLAYERS.name, 1, 1)
    return blank_tab(inputs.game, inputs.tables[Move.tab].tab, players, PLAYERS_RANGE if is_as_made else players)


def missing_players(inputs: Inputs) -> Iterator[Problem]:
    """A problem for each default that should be a player, and is none."""
    table = inputs.tables[MoveColumn.tab]
    for line in table.lines:
        name = line.reading.get("Default")
        if name and line.reading["Kind"] == "player" and not inputs.roster.find(name):
            hint = did_you_mean(name, inputs.roster.players)
            text = f"Default says {quoted(name)}. {hint}Type a name from the Players tab, or clear it."
            yield table.problem("unreadable", text, line.number, "Default")


def changed_columns(inputs: Inputs, journal: Journal) -> Iterator[Problem]:
    """A problem for each edit to Columns, since the start, by which a move could be read otherwise."""
    table = inputs.tables[MoveColumn.tab]
    settled = {record.reading["Column"]: record for record in journal.records_of(MoveColumn.tab)}
    fixed = "What players send is settled at the start."
    for line in table.lines if settled else ():
        if (record := settled.pop(line.reading["Column"], None)) is None:
            text = f"{fixed} Delete this row, or give it back its name."
            yield table.problem("unreadable", text, line.number, "Column")
            continue
        for header in _SETTLED:
            if (was := record.reading.get(header)) != line.reading.get(header):
                text = f"{fixed} {f'Put back {quoted(was)}' if was else 'Clear this cell'}."
                yield table.problem("unreadable", text, line.number, header)
    for name, record in settled.items():
        yield table.problem("unreadable", f"{fixed} Put back the row for {quoted(name)}.", record.number)
