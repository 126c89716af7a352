"""The edits that would rewrite published history, and what would follow from them."""

from collections.abc import Iterator

from hostkit.engine.findings.locating import problem_at
from hostkit.engine.intake.inbox import source
from hostkit.engine.intake.intake import Edit
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.script import stated_round
from hostkit.engine.run import Run
from hostkit.engine.run_state import Rewrite
from hostkit.kit.words import quoted
from hostkit.parsing.standard import DECISIONS, MATCH
from hostkit.report import Problem


def changed_history(run: Run) -> Iterator[Problem]:
    yield from run.reassigned
    yield from _changed_settings(run)
    for edit in run.intake.edits:
        if _may_matter(run, edit):
            yield from _edited_cells(run, edit)
    if run.stop:
        stop, id = run.stop
        text = f"A closed round can no longer be resolved. {stop.text}"
        yield problem_at(run, id, "question", text, run.replay.round if run.replay else 0, header=stop.header)
    if run.rewrite:
        yield from _consequences(run, run.rewrite)


def _changed_settings(run: Run) -> Iterator[Problem]:
    old, new = run.journal.settings.reading if run.journal.settings else {}, run.inputs.settings.reading
    for name in old | new:
        if old.get(name) != new.get(name):
            line = run.inputs.match.line(name)
            text = _was_and_is(name, old.get(name), new.get(name))
            yield run.inputs.tables[MATCH.name].problem("changed", text, line.number if line else None, "Value")


def _may_matter(run: Run, edit: Edit) -> bool:
    """Whether an edit can be among the causes. Sealed rows of the open round, for one, may change freely."""
    record, line = edit
    if record is None:
        return line is not None and line.tab is not DECISIONS
    is_sealed = run.inputs.tables[record.tab].tab.timing == "sealed"
    return not is_sealed or record.round in run.journal.closes or bool(run.replay and run.replay.finished)


def _edited_cells(run: Run, edit: Edit) -> Iterator[Problem]:
    record, line = edit
    if line:
        table = run.inputs.table_of(line.tab.name, line.cells)
        author = line.reading.get(line.tab.author)
    if record and line:
        old, new = (source(row.cells) or row.cells for row in (record, line))
        for header in old | new:
            if old.get(header) != new.get(header) and record.reading != line.reading:
                text = _was_and_is(header, old.get(header), new.get(header))
                yield table.problem("changed", text, line.number, header, author)
    elif line:
        text = "This row is new."
        if line.tab.takes_submissions:
            text = f"This row is new, and is for round {stated_round(line.tab, line.reading)}, which has closed."
        yield table.problem("changed", text, line.number, player=author)
    elif record:
        table, old = run.inputs.table_of(record.tab, record.cells), source(record.cells) or record.cells
        cells = "; ".join(f"{header}: {text}" for header, text in old.items())
        text = f"A row that stood here has been deleted, voided or changed. It read: {cells}."
        yield table.problem("changed", text, record.number, player=old.get(table.tab.author))


def _was_and_is(what: str, old: str | None, new: str | None) -> str:
    return f"{what} was {quoted(old) if old else 'blank'}, and is now {quoted(new) if new else 'blank'}."


def _consequences(run: Run, rewrite: Rewrite) -> Iterator[Problem]:
    if rewrite.rules_changed_from is not None:
        text = f"This version of hostkit corrects a rule, which alters round {rewrite.rules_changed_from}."
        yield Problem("changed", text)
    before, after = rewrite.before.log.refused, rewrite.after.log.refused
    for id, (round, author, reason, _) in after.items():
        if id not in before and id in run.journal.records:
            yield problem_at(run, id, "warning", f"This row would turn illegal: {reason}", round, author)
    for id, (round, author, _, _) in before.items():
        if id not in after and id in run.intake.lines:
            yield problem_at(run, id, "warning", "This row was refused, and would now count.", round, author)
    yield from _new_defaults(rewrite.before, rewrite.after)


def _new_defaults(before: Replay, after: Replay) -> Iterator[Problem]:
    """Where an edit would leave a closed round without a move that it had."""
    names, holders = before.script.names_in(after.script), after.script.holders
    for round, players in after.missed.items():
        already = {holders.get(names.get(player, player)) for player in before.missed.get(round, ())}
        for player in (each for each in players if holders[each] not in already):
            text = f"{player} would be left with a move missing in round {round}, and the default would be played."
            yield Problem("warning", text, player=player, round=round)
