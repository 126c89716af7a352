"""Copying a match to a new workbook, of either kind.

Every cell keeps its place, so the copy reads just as the original does. The look is made afresh, not copied.
"""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from hostkit.engine.findings import find_problems
from hostkit.errors import NeedsHost
from hostkit.formulas.own_tabs import OWN_WIDTH, as_typed, as_values, holding, own_tab
from hostkit.formulas.run import FormulaRun
from hostkit.grid import Broken, Cell, Changes, Dropdown, Sheet, Style
from hostkit.kit import fold
from hostkit.kit.tabs import VOID
from hostkit.match.checkpoint import Checkpoint
from hostkit.match.creation import locate_new
from hostkit.match.session import Session
from hostkit.parsing.cells import cell_text
from hostkit.parsing.form_shape import is_form
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.standard import PLAYERS
from hostkit.parsing.table import InputTab
from hostkit.render import advice
from hostkit.render.tabs import names
from hostkit.render.tabs.changes import output_tabs
from hostkit.render.tabs.inputs import PLAYERS_RANGE, blank_tab
from hostkit.report import Problem, Report
from hostkit.steps import Advice, advise
from hostkit.storage import WriteOptions, create_book, is_url, open_book
from hostkit.storage.queue import rerun_if_overtaken


def copy_match(source: str | os.PathLike[str], target: str | os.PathLike[str], options: WriteOptions) -> Report:
    """Copy a match into a new workbook.

    The source is only read, and rows in it that are still to be taken in are left waiting in the copy too.
    """
    return rerun_if_overtaken(lambda: _copy_match(source, target, options))


def _copy_match(source: str | os.PathLike[str], target: str | os.PathLike[str], options: WriteOptions) -> Report:
    original = open_book(os.fspath(source), options)
    session = Session("copy", original, os.fspath(source), options)
    # This stops at a tab of the host's that has the name of one of ours.
    session.conclude(write=False)
    run = session.run
    tables = [table for table in run.inputs.tables.values() if table.exists]
    if errors := tuple(problem for table in tables for problem in _errors_in(table)):
        raise NeedsHost(Report("Fix these cells, and try again.", needs_host=True, problems=errors))

    location = locate_new(os.fspath(target), run.inputs.settings.reading.get("title", run.inputs.game.title))
    book = create_book(location, names.HOST, options)
    run.journal.claim_tabs(output_tabs(run.journal))
    if run.sheet_owners():
        run.journal.set_home(session.home)
    session.note_home()
    outputs = session.changes(advice.on_host_tab(run, book.label), find_problems(run)).sheets
    ours = {sheet.name.casefold(): sheet for sheet in (*outputs, *(_input_tab(t, run.inputs) for t in tables))}
    sheets: list[Sheet] = []
    keeps_formulas = isinstance(run, FormulaRun)
    warnings = list(_stranded_sheets(run.inputs.tables[PLAYERS.name]))
    for name in original.names:
        if original.time_zone not in (None, run.inputs.time_zone) and is_form(original.grid(name)):
            text = "The copy may read its times in another zone. If any response is new, sync first, and copy again."
            warnings.append(Problem("warning", text, name))
        if (sheet := ours.pop(name.casefold(), None)) is None:
            grid = original.grid(name)
            sheet = own_tab(name, as_typed(grid, original.formulas(name)) if keeps_formulas else as_values(grid))
        if not is_url(location) and names.free_name(name, ()) != name.rstrip():
            sheet.name = names.free_name(name, {*original.names, *(each.name for each in sheets)} - {name})
            warnings.append(Problem("warning", f'An xlsx file cannot have this name, so it is "{sheet.name}".', name))
        sheets.append(sheet)
    book.commit(Changes([*sheets, *ours.values()], {}, names.HOST))
    Checkpoint(location).forget()
    steps = Advice(
        f"Open the copy, and host from it alone, since the two are not kept in step: {location}",
        advise("It is for practice until you claim it.", "claim", location) if run.journal.home else "",
        "" if keeps_formulas else "Formulas came as their values.",
        "Your own formatting, notes, charts and links to forms were left behind.",
        "If the match is in a season, name the copy in the season's Episodes.",
        advise("Check the copy to see how the match stands.", "check", location),
    )
    return Report(steps, problems=tuple(warnings))


def _errors_in(table: InputTab) -> Iterator[Problem]:
    """A cell such as `#REF!` could be copied only as text, which might then be read as a move."""
    for number, row in table.grid.rows.items():
        for header, place in table.places.items():
            if number > table.header_row and isinstance(found := row.get(place), Broken):
                yield table.problem("unreadable", f"{header} holds {found.cause}. Type a value.", number, header)


def _stranded_sheets(players: InputTab) -> Iterator[Problem]:
    for number, location in players.texts("Sheet").items():
        if not is_url(location) and not Path(location).is_absolute():
            text = "This file is looked for beside the workbook. If the copy is elsewhere, type its full path there."
            yield players.problem("warning", text, number, "Sheet")


def _input_tab(table: InputTab, inputs: Inputs) -> Sheet:
    """The host's cells, with the look of a blank tab following each column to wherever they have moved it."""
    grid, players = table.grid, inputs.roster.players
    names_in_place = cell_text(inputs.tables[PLAYERS.name].grid.rows.get(1, {}).get(1)) == PLAYERS.columns[0].header
    blank = blank_tab(inputs.game, table.tab, players, PLAYERS_RANGE if names_in_place else players)
    if not grid.rows:
        return replace(blank, name=grid.name)
    headers, header_row = [fold(str(cell.value)) for cell in blank.rows[0]], table.header_row
    places = {fold(cell_text(found)): place for place, found in grid.rows[header_row].items()}
    # Both `columns` and `rows` lead from a number in this tab to an index in the blank one, whose rows are the
    # header and, in Match, the settings.
    columns = {places[header]: index for index, header in enumerate(headers) if header in places}
    labelled = {fold(str(row[0].value)): index for index, row in enumerate(blank.rows)}
    labels = {number: fold(cell_text(row.get(places.get(headers[0], 0)))) for number, row in grid.rows.items()}
    rows = {number: labelled[label] for number, label in labels.items() if label in labelled} | {header_row: 0}

    across = range(1, max(max(row, default=0) for row in grid.rows.values()) + 1)
    styles = [blank.column_styles[columns[column]] if column in columns else Style() for column in across]

    def cell(number: int, column: int) -> Cell:
        found = grid.rows.get(number, {}).get(column)
        if found is False and column == table.places.get(VOID.header):
            found = None
        modelled = number in rows and column in columns
        return holding(blank.rows[rows[number]][columns[column]] if modelled else Cell(None, styles[column - 1]), found)

    return replace(
        blank,
        name=grid.name,
        rows=[[cell(number, column) for column in across] for number in range(1, max(grid.rows) + 1)],
        widths=[blank.widths[columns[column]] if column in columns else OWN_WIDTH for column in across],
        heights={number: blank.heights[index + 1] for number, index in rows.items()},
        column_styles=styles,
        dropdowns=list(_moved_dropdowns(blank, rows, columns)),
        frozen_rows=header_row,
    )


def _moved_dropdowns(blank: Sheet, rows: dict[int, int], columns: dict[int, int]) -> Iterator[Dropdown]:
    for dropdown in blank.dropdowns:
        numbers = [number for number, index in rows.items() if index + 1 == dropdown.row] if dropdown.row else [None]
        for column in (column for column, index in columns.items() if index + 1 == dropdown.column):
            yield from (Dropdown(column, dropdown.choices, number) for number in numbers)
