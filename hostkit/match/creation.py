"""Making a match workbook."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from hostkit.engine.intake.dealing import SetupTabs
from hostkit.engine.journal import Journal, Prepared
from hostkit.engine.journal.connection import Connection
from hostkit.errors import UsageError
from hostkit.formulas import wording
from hostkit.formulas.creation import formula_tabs
from hostkit.formulas.design import Design, starter
from hostkit.formulas.run import OWN_TABS
from hostkit.games import find_game
from hostkit.games.custom import Custom
from hostkit.games.custom.columns import MoveColumn
from hostkit.grid import Changes, Grid, Sheet
from hostkit.kit import Game, listing
from hostkit.kit.rows import Column, RowReading
from hostkit.kit.words import did_you_mean, quoted, tidy
from hostkit.match.checkpoint import Checkpoint
from hostkit.match.session import draw_secret
from hostkit.parsing.inputs import Inputs, read_inputs
from hostkit.parsing.settings import setting_columns, setting_key, unknown_game
from hostkit.parsing.standard import MATCH, PLAYERS, input_tabs
from hostkit.render import advice
from hostkit.render.tabs import names
from hostkit.render.tabs.changes import output_tabs, unstarted_tabs
from hostkit.render.tabs.inputs import PLAYERS_RANGE, blank_tab, fill_tab, theme_of
from hostkit.report import Problem, Report
from hostkit.storage import Book, WriteOptions, create_book, is_url, new_spreadsheet
from hostkit.storage.locations import place

_NEW_SHEET = "google"
"""In place of a workbook's name, this asks for a new Google Sheet."""


class Draft(NamedTuple):
    """Tabs that are yet to be written, read as if they had been."""

    sheets: Mapping[str, Sheet]

    @property
    def names(self) -> list[str]:
        return list(self.sheets)

    def grid(self, name: str) -> Grid:
        rows = enumerate(self.sheets[name].rows, 1)
        return Grid(
            name,
            {n: {c: cell.value for c, cell in enumerate(row, 1) if cell.value not in (None, "")} for n, row in rows},
        )


class NewBook(NamedTuple):
    location: str
    report: Report


def require_game(name: str) -> type[Game[Any]]:
    if game := find_game(name):
        return game
    raise UsageError(unknown_game(name))


def new_match(
    game_name: str,
    book: str | os.PathLike[str],
    players: Iterable[str],
    settings: Mapping[str, str],
    rows: Mapping[str, Sequence[RowReading]] | None = None,
    *,
    allow_link_sharing: bool = False,
    prepared: Prepared | None = None,
    open_seats: int = 0,
    design: Design | None = None,
    connection: Connection | None = None,
) -> NewBook:
    """Make a dealt workbook. `rows` are typed into it first, and may give the players their garnets.

    One that is `prepared` early is not dealt, since its players may change, and its formulas are for so many
    `open_seats`. `connection` is its season's.
    """
    game = require_game(game_name)
    if design := _design_for(game, design):
        settings, rows = {**design.rulings, **settings}, {**design.rows, **(rows or {})}
    seats: list[RowReading] = [{"Player": name, "Garnets": "0"} for name in map(tidy, players) if name]
    sheets, inputs = _draft(game, settings, {PLAYERS.name: seats, **(rows or {})})
    _require_readable(inputs)
    journal = Journal()
    if prepared:
        journal.prepare(prepared)
    else:
        setup = SetupTabs(inputs)
        setup.deal(draw_secret())
        setup.write_deal()
        setup.report(setup.faults())
    if design:
        _require_readable(inputs)
        tabs, warnings = formula_tabs(design, inputs, open_seats)
        sheets = _with_formulas(sheets, tabs)
        inputs.warnings += warnings
    location = locate_new(os.fspath(book), inputs.settings.reading.get("title", game.title))
    target = create_book(location, names.HOST, WriteOptions(allow_link_sharing=allow_link_sharing))
    if connection:
        journal.key_discord(draw_secret())
        journal.connect(connection._replace(is_waiting=True))
        journal.set_home(place(location))
    next_step = partial(advice.after_new, sound=inputs.readable, has_garnets=PLAYERS.name in (rows or {}))
    if design:
        next_step = partial(wording.after_new, next_step)
    _write(target, sheets, inputs, journal, next_step(target.label), inputs.problems)
    Checkpoint(location).forget()
    return NewBook(location, Report(next_step(location), problems=tuple(inputs.problems)))


def _design_for(game: type[Game[Any]], given: Design | None) -> Design | None:
    """The design of a game in formulas, which is the starter's unless one is given. No other game has one."""
    if game is not Custom:
        if given:
            raise UsageError(f"Only a match of {Custom.name} can be made like another.", arguments=("like",))
        return None
    return given or starter()


def _require_readable(inputs: Inputs) -> None:
    if not inputs.readable:
        raise UsageError("\n".join(each.text for each in inputs.problems if each.kind == "unreadable"))


def _with_formulas(sheets: Mapping[str, Sheet], formulas: Iterable[Sheet]) -> dict[str, Sheet]:
    """The input tabs, with the formulas' tabs after Columns, where the host who designs will look for them."""
    ordered = list(sheets.values())
    after = list(sheets).index(MoveColumn.tab) + 1
    return {sheet.name: sheet for sheet in (*ordered[:after], *formulas, *ordered[after:])}


def locate_new(book: str, title: str) -> str:
    """Where a new workbook goes. If a new Google Sheet is asked for, this makes it."""
    if book.casefold() == _NEW_SHEET:
        return new_spreadsheet(f"{title} (host only)")
    if not is_url(book) and Path(book).suffix.lower() != ".xlsx":
        raise UsageError(
            f"The workbook's name must end in .xlsx, such as {Path(book).stem or 'match'}.xlsx. For Google Sheets, "
            f"give the link of a blank sheet, or say {_NEW_SHEET} to have one made."
        )
    return book


def new_template(game: type[Game[Any]], path: Path) -> None:
    """Make a workbook with no players, no seed and no deal."""
    sheets, inputs = _draft(game, {}, {})
    book = create_book(str(path), names.HOST, WriteOptions())
    _write(book, sheets, inputs, Journal(), advice.before_start("YOUR-FILE.xlsx"), [])


def _draft(
    game: type[Game[Any]], given: Mapping[str, str], rows: Mapping[str, Sequence[RowReading]]
) -> tuple[dict[str, Sheet], Inputs]:
    values = setting_values(setting_columns(game), given) | {"game": game.name}
    game = game._for_setup(lambda tab: rows.get(tab, ()))
    seated = [seat["Player"] for seat in rows.get(PLAYERS.name, ())]
    sheets = {name: blank_tab(game, tab, seated, PLAYERS_RANGE) for name, tab in input_tabs(game).items()}
    for row in sheets[MATCH.name].rows[1:]:
        row[1] = row[1]._replace(value=values.get(str(row[0].value)))
    for name, readings in rows.items():
        fill_tab(sheets[name], input_tabs(game)[name], readings)
    return sheets, read_inputs(Draft(sheets), None)


def setting_values(columns: Mapping[str, Column], given: Mapping[str, str]) -> dict[str, str]:
    """The settings of a new workbook by name. The defaults are written out, so that the host sees what is in force."""
    values = {name: c.kind.write(c.default) for name, c in columns.items() if c.default is not None}
    settable = {setting_key(name): name for name in columns if name not in ("game", "format")}
    for typed, value in given.items():
        if (name := settable.get(setting_key(typed))) is None:
            hint = did_you_mean(typed, settable.values())
            raise UsageError(f"There is no setting {quoted(typed)}. {hint}The settings: {listing(settable.values())}.")
        values[name] = tidy(value)
    return values


def _write(
    book: Book, sheets: Mapping[str, Sheet], inputs: Inputs, journal: Journal, next_step: str, problems: list[Problem]
) -> None:
    journal.claim_tabs(output_tabs(journal))
    index = {name: theme_of(table.tab) for name, table in inputs.tables.items()}
    index |= OWN_TABS if issubclass(inputs.game, Custom) else {}
    host, *outputs = unstarted_tabs(inputs, next_step, problems, index, journal.chain)
    cells = {name: table.written for name, table in inputs.tables.items()}
    book.commit(Changes([host, *sheets.values(), *outputs], cells, names.HOST))
