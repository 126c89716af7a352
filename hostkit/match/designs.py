"""Using the design of a game in formulas again: for another match, or to try it out."""

from itertools import count
from pathlib import Path

from hostkit.errors import UsageError
from hostkit.formulas.design import Design
from hostkit.formulas.practice import random_moves
from hostkit.formulas.reuse import design_of
from hostkit.formulas.wording import RECALCULATE
from hostkit.games.custom import Custom
from hostkit.games.custom.columns import Move, MoveColumn, column_faults
from hostkit.kit import Draws, Roster
from hostkit.match.creation import NewBook, new_match
from hostkit.match.ownership import is_season, read_journal
from hostkit.match.session import draw_secret
from hostkit.parsing.inputs import Inputs, read_inputs
from hostkit.parsing.standard import PLAYERS
from hostkit.render.tabs.changes import output_tabs
from hostkit.report import Report
from hostkit.steps import Advice, advise
from hostkit.storage import WriteOptions, is_url, open_book


def read_design(location: str) -> Design:
    return _read(location)[0]


def new_practice(location: str, target: str | None, allow_link_sharing: bool) -> NewBook:
    """Make a match of the same design and players, with a new seed and random moves, which reaches nobody."""
    design, inputs = _read(location)
    seats = [
        {header: text for header, text in line.reading.items() if header in ("Player", "Garnets")}
        for line in inputs.tables[PLAYERS.name].lines
    ]
    columns = [MoveColumn.from_reading(each, Roster()) for each in design.rows[MoveColumn.tab]]
    for problem in inputs.tables[PLAYERS.name].problems:
        if problem.kind == "unreadable":
            raise UsageError(f"First put {problem.place} right in {location}. {problem.text}")
    if fault := next(column_faults(columns), None):
        raise UsageError(f"First put {MoveColumn.tab} right in {location}. {fault.text}")
    moves = random_moves(columns, inputs.roster.players, int(design.rulings["rounds"]), Draws(draw_secret(), "moves"))
    practice, report = new_match(
        Custom.name,
        target or _free_name(location),
        (),
        {"title": f"Practice: {inputs.settings.reading.get('title', Custom.title)}"},
        {PLAYERS.name: seats, Move.tab: list(moves)},
        allow_link_sharing=allow_link_sharing,
        design=design,
    )
    steps = Advice(
        "" if is_url(practice) else RECALCULATE,
        advise("Play every round.", "resolve", practice, through="end", allow_missing=True),
        advise("Then read what everyone would be told.", "outbox", practice),
    )
    return NewBook(practice, Report(steps, problems=report.problems))


def _read(location: str) -> tuple[Design, Inputs]:
    book = open_book(location, WriteOptions())
    if is_season(book):
        raise UsageError(f"{location} is a season. Name the workbook of a match that is scored by formulas.")
    journal = read_journal(book)
    inputs = read_inputs(book, journal.past())
    if not issubclass(inputs.game, Custom):
        raise UsageError(f"{location} is a match of {inputs.game.title}, which is not scored by your own formulas.")
    return design_of(book, inputs, list(output_tabs(journal))), inputs


def _free_name(location: str) -> str:
    """A file beside the workbook, or for a Google sheet in the current folder."""
    beside = Path("match.xlsx" if is_url(location) else location)
    names = (f"{beside.stem}-practice{f'-{number}' if number > 1 else ''}.xlsx" for number in count(1))
    return str(next(path for name in names if not (path := beside.with_name(name)).exists()))
