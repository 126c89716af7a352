"""The tabs that a new match in formulas has, besides those of any match."""

from hostkit.engine.journal import Journal
from hostkit.formulas.counted import Counted
from hostkit.formulas.design import Design, Formulas
from hostkit.formulas.layout import whoever_sits
from hostkit.formulas.seats import Seats
from hostkit.formulas.standings import before_start, declared_columns, last_round
from hostkit.games.custom.game import Standing
from hostkit.grid import Cell
from hostkit.parsing.inputs import Inputs


def formula_tabs(design: Design, inputs: Inputs, open_seats: int = 0) -> Formulas:
    """Results and the tabs that it uses, with Counted as the dealt setup gives it. Nothing is calculated yet.

    A match whose players are provisional is laid out for so many `open_seats`, whose names follow Counted.
    """
    if open_seats:
        names, counted = list(map(whoever_sits, range(open_seats))), _unseated(inputs, open_seats)
    else:
        players = inputs.roster.players
        names, counted = list(map(Cell, players)), before_start(inputs, Seats(inputs, Journal()), players)
    sheets, warnings = design.lay_out(names, last_round(inputs))
    return Formulas([*sheets, counted.sheet(), counted.calculation_sheet(has_saved_values=False)], warnings)


def _unseated(inputs: Inputs, seats: int) -> Counted:
    """Counted with no real names, so that the host types no secret beside one that will move to another row."""
    rounds = {round: [Standing(None, 0)] * seats for round in range(1, last_round(inputs) + 1)}
    return Counted(declared_columns(inputs), "", [f"Seat {seat + 1}" for seat in range(seats)], rounds, {})
