"""Keeping the Moves tab in step with Columns, which is settled at the start."""

from collections.abc import Iterator
from dataclasses import replace

from hostkit.engine.journal import Journal
from hostkit.games.custom.columns import Move, MoveColumn
from hostkit.grid import Grid, Sheet
from hostkit.kit.words import did_you_mean, quoted
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.table import InputTab
from hostkit.render.tabs.inputs import blank_tab
from hostkit.report import Problem

_SETTLED = ("Kind", "Choices", "Default")
"""With a column's name, these say how its moves are read. Its range and its note may be amended."""


def relaid_moves(inputs: Inputs) -> Sheet | None:
    """Give Moves the declared columns that it lacks. If it has no rows to lose, return it laid out afresh."""
    table, players = inputs.tables[Move.tab], inputs.roster.players
    lacking = [each.header for each in table.tab.row.columns if each.header not in table.places]
    if table.exists and not lacking:
        return None
    if table.written or table.grid.reserved or len(table.grid.rows) > 1:
        for header in lacking if table.readable else ():
            table.place_of(header)
        return None
    sheet = replace(blank_tab(inputs.game, table.tab, players, players), name=table.grid.name)
    headers = {place: str(cell.value) for place, cell in enumerate(sheet.rows[0], 1)}
    inputs.tables[Move.tab] = InputTab(table.tab, Grid(sheet.name, {1: dict(headers)}))
    return sheet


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
