"""Typing into an input tab on the host's behalf, and reading the workbook as if that had been saved."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from hostkit.errors import BadValue
from hostkit.grid import Grid
from hostkit.kit import Roster, Unreadable, fold, listing
from hostkit.kit.rows import Column
from hostkit.kit.tabs import ROUND, TIME, VOID, Tab
from hostkit.kit.words import did_you_mean, quoted
from hostkit.parsing.cells import column_text, is_marked, read_cell
from hostkit.parsing.inputs import Tabs
from hostkit.parsing.settings import setting_key
from hostkit.parsing.table import Cells, InputTab, Line

Values = Mapping[str, object]
"""What a caller gives for a row, by header: text, numbers, times, yes or no, lists, or None for a blank."""


class Overlay(NamedTuple):
    """A workbook, read as if the cells that have been written into one table were saved."""

    book: Tabs
    table: InputTab

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys([*self.book.names, self.table.grid.name]))

    def grid(self, name: str) -> Grid:
        if name != self.table.grid.name:
            return self.book.grid(name)
        saved = self.book.grid(name) if self.table.exists else Grid(name)
        rows = {number: dict(row) for number, row in saved.rows.items()}
        for (number, place), value in self.table.written.items():
            if value is None:
                rows.get(number, {}).pop(place, None)
            else:
                rows.setdefault(number, {})[place] = value
        return replace(saved, rows={number: rows[number] for number in sorted(rows) if rows[number]})


def pass_on(edited: InputTab, tables: Mapping[str, InputTab]) -> None:
    """Hand the typed cells to the table that was read through their `Overlay`, so that its run writes them."""
    read = tables[edited.tab.name]
    read.exists, read.written = edited.exists, edited.written | read.written


def player_header(tab: Tab) -> str | None:
    """The column that says whose row it is, if there is one."""
    headers = [column.header for column in tab.columns]
    return next((header for header in (tab.author, "From") if header in headers), None)


def filled_rows(table: InputTab) -> dict[int, Cells]:
    """The text of each row below the header, void and unreadable ones too, without hostkit's own remarks."""
    columns = [(each, table.places[each.header]) for each in table.tab.typed_columns if each.header in table.places]
    rows = {}
    for number, row in (table.grid.rows | table.struck_moves).items():
        cells = {
            each.header: text for each, place in columns if place in row and (text := column_text(each, row[place]))
        }
        if VOID.header in cells and not is_marked(cells[VOID.header]):
            del cells[VOID.header]
        if number > table.header_row and cells.keys() - {ROUND.header}:
            rows[number] = cells
    return rows


def standard_text(column: Column, text: str, roster: Roster) -> str:
    """A cell's standard spelling, or nothing if it cannot be read."""
    with suppress(Unreadable):
        return read_cell(column, text, roster)
    return ""


def as_cells(tab: Tab, values: Values) -> Cells:
    """The values as text, under the tab's own spelling of each header. A blank is empty text."""
    columns = {fold(column.header): column for column in tab.typed_columns}
    headers, cells = [column.header for column in columns.values()], {}
    for header, value in values.items():
        if (column := columns.get(fold(header))) is None:
            hint = f"{did_you_mean(header, headers)}Its columns: {listing(headers)}."
            raise BadValue({header: f"{tab.name} has no column {quoted(header)}. {hint}"})
        cells[column.header] = column_text(column, _as_text(value))
    return cells


def row_with_key(table: InputTab, cells: Cells, roster: Roster) -> int | None:
    """In a tab of standing facts, the row that is about the same thing, such as the same round's deadline."""
    if table.tab.takes_submissions or not table.tab.key:
        return None
    columns = [column for column in table.tab.columns if column.header in table.tab.key]

    def key(row: Cells) -> list[str]:
        texts = {c.header: standard_text(c, text, roster) or text for c in columns if (text := row.get(c.header))}
        return [
            f"{header} {setting_key(text) if header == 'Setting' else fold(text)}" for header, text in texts.items()
        ]

    return next((number for number, row in filled_rows(table).items() if key(row) == key(cells)), None)


def type_into(table: InputTab, number: int | None, cells: Cells, roster: Roster) -> int:
    """Write the cells that differ into a row, or with None into a new one, and return the row's number."""
    columns = {column.header: column for column in table.tab.columns}
    present = filled_rows(table).get(number or 0, {})
    spelled, faults = {}, {}
    for header, text in cells.items():
        if text == present.get(header, ""):
            continue
        try:
            spelled[header] = read_cell(columns[header], text, roster) if text else ""
        except Unreadable as error:
            faults[header] = str(error)
        if number and (not table.can_write(number, header) or (number, table.places.get(header)) in table.grid.struck):
            faults[header] = f"{header} holds a formula, or is merged or struck through. Change it in the workbook."
    if faults:
        raise BadValue(faults)
    line = table.append({}) if number is None else Line(table.tab, number, {}, {})
    for header, text in spelled.items():
        table.write(line, header, text)
        if not text:
            table.written[line.number, table.places[header]] = None
    return line.number


def _as_text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.15g}"
        case datetime():
            return TIME.kind.write(value)
        case list() | tuple():
            return ", ".join(map(_as_text, value))
    return str(value)
