"""What the host is told while their formulas have yet to see the newest moves."""

from collections.abc import Callable
from typing import Literal

from hostkit.formulas.calculator import Calculator
from hostkit.formulas.counted import COUNTED
from hostkit.formulas.results import RESULTS, Results
from hostkit.report import Problem
from hostkit.steps import Advice, advise

RECALCULATE = "Open the workbook so that it recalculates (in LibreOffice, press Ctrl+Shift+F9), then save and close it."


def after_new(usual_steps: Callable[[str], Advice], book: str) -> Advice:
    """The steps after making a match, with those of designing its game in front."""
    return Advice(
        "The game is in three tabs, which are yours to change: Rules, Columns and Results.",
        advise("To see how it plays, try it on a copy with random moves.", "try_design", book),
        usual_steps(book),
    )


def out_of_date(results: Results, round: int, calculator: Calculator) -> Problem:
    """The problem of a round, or of the opening messages, whose values are stale."""
    values, header = (f"The values of round {round}", "Points") if round else ("The opening messages", "Message")
    if _must_write_first(calculator):
        text = f"{values} are out of date, since {COUNTED} does not hold what is new yet."
        text = advise(f"{text} Take that in first.", "sync") if round else f"{text} Starting the match will write it."
    else:
        text = f"{values} are out of date, since {COUNTED} has changed. {RECALCULATE}"
    return results.locate("question", text, (round, 0), header)


def how_to_recalculate(calculator: Calculator, call: Literal["start", "resolve"]) -> Advice:
    """The steps after which this call can go on."""
    write = ""
    if _must_write_first(calculator):
        verb, name = ("Try the start", "start") if call == "start" else ("Sync", "sync")
        write = advise(f"{verb}, which brings {COUNTED} up to date for your formulas.", name)
    again = advise("Then start the match." if call == "start" else "Then resolve the round.", call)
    return Advice(write, "" if calculator.is_live else RECALCULATE, again)


def how_to_check_letters(calculator: Calculator) -> Advice:
    """The steps after a change to Columns has moved what formulas read."""
    if _must_write_first(calculator):
        return advise(f"Try the start, which gives {COUNTED} its new columns, and stops there.", "start")
    check = f"{COUNTED} has its new columns. Check that each formula that is listed reads the right one."
    return Advice(check, advise("Then start the match.", "start"))


def another_cast(laid_out: int, players: int) -> Problem:
    """The problem of a match that was prepared early for another number of players than it has."""
    text = (
        f"This tab has rows for {laid_out} players, and the season gives {players}. Delete this match's row from the "
        "season's Episodes. Then make the episode again, like this workbook, which lays the formulas out afresh."
    )
    return Problem("unreadable", text, RESULTS.name)


def _must_write_first(calculator: Calculator) -> bool:
    return bool(calculator.unwritten) and not calculator.may_write
