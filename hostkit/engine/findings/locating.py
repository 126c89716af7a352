"""Finding the cell that a problem with a journal record is to name."""

from dataclasses import replace

from hostkit.engine.run import Run
from hostkit.report import Problem, ProblemKind


def problem_at(
    run: Run, id: int | None, kind: ProblemKind, text: str, round: int, player: str | None = None, header: str = ""
) -> Problem:
    """A problem at the row where a record now stands, or last stood."""
    line, record = run.intake.lines.get(id or 0), run.journal.records.get(id or 0)
    if line:
        table, number = run.inputs.table_of(line.tab.name, line.cells), line.number
    elif record:
        table, number = run.inputs.table_of(record.tab, record.cells), record.number
    else:
        return Problem(kind, text, player=player, round=round)
    return replace(table.problem(kind, text, number, header or table.tab.author, player), round=round)
