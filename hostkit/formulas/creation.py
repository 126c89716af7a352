"""The tabs that a new match in formulas has, besides those of any match."""

from hostkit.engine.journal import Journal
from hostkit.formulas.design import Design, Formulas
from hostkit.formulas.seats import Seats
from hostkit.formulas.standings import before_start, last_round
from hostkit.parsing.inputs import Inputs


def formula_tabs(design: Design, inputs: Inputs) -> Formulas:
    """Results and the tabs that it uses, with Counted as the dealt setup gives it. Nothing is calculated yet."""
    sheets, warnings = design.lay_out(inputs.roster.players, last_round(inputs))
    counted = before_start(inputs, Seats(inputs, Journal()), inputs.roster.players)
    return Formulas([*sheets, counted.sheet(), counted.calculation_sheet(has_saved_values=False)], warnings)
