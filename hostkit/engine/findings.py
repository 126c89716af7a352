"""Everything that a run has found, as problems with their cells."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from hostkit.engine.closing import Obstacle
from hostkit.engine.intake.inbox import source
from hostkit.engine.intake.intake import Edit
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.script import stated_round
from hostkit.engine.replay.trial import Trial
from hostkit.engine.replay.turns import NO_TURNS_LEFT
from hostkit.engine.replies import open_questions, untimed_after_deadline
from hostkit.engine.run import Rewrite, Run
from hostkit.kit import listing
from hostkit.kit.game_log import Slip
from hostkit.kit.words import quoted
from hostkit.parsing.announcements import ANNOUNCEMENTS
from hostkit.parsing.standard import DEADLINES, DECISIONS, MATCH
from hostkit.report import Problem, ProblemKind
from hostkit.steps import advise

_URGENCY: tuple[ProblemKind, ...] = ("unreadable", "changed", "question", "missing", "warning", "illegal")


def find_problems(run: Run) -> list[Problem]:
    """The most urgent kind first, and within a kind the newest round first."""
    problems = list(run.inputs.problems)
    if run.obstacle is Obstacle.HISTORY:
        problems += _changed_history(run)
    if run.replay:
        problems += (_with_way_on(problem) for problem in refused_rows(run, run.replay))
        problems += _slips(run, run.replay, run.replay.log.slips)
        problems += _odd_deadlines(run)
        problems += _unheard_announcements(run, run.replay)
        problems += _doubtful_order(run, run.replay)
        if run.taken:
            problems += open_questions(run.intake, run.replay)
            problems += untimed_after_deadline(run.journal, run.intake, run.replay, run.world.now.timestamp())
        if run.trial:
            problems += _open_round(run, run.replay, run.trial)
    return sorted(dict.fromkeys(problems), key=lambda each: (_URGENCY.index(each.kind), -(each.round or 0)))


def refused_rows(run: Run, replay: Replay) -> Iterator[Problem]:
    """Every row that has been judged illegal for good."""
    for id, (round, author, reason) in replay.log.refused.items():
        yield _at(run, id, "illegal", reason, round, author)
    pending = replay.log.pending
    if pending and (row := replay.script.answers.get(pending.question)):
        need = "must list, best first, each of" if pending.question == "tiebreaker" else "must be one of"
        text = f"The answer to {pending.question} {need} {listing(pending.answers)}."
        yield _at(run, replay.script.record_id(row), "illegal", text, replay.round, header="Answer")


def _with_way_on(problem: Problem) -> Problem:
    if problem.player is None and problem.text.startswith("The match ended"):
        text = f"{problem.text} To make it count, give it that round, and amend."
        return replace(problem, text=advise(text, "sync", amend=True))
    if problem.text == NO_TURNS_LEFT:
        text = (
            f"{problem.text} That was round {problem.round}, and a blank Round means the one that is open. "
            "If the move is for a later round, add it again in a new row, with its Round."
        )
        return replace(problem, text=text)
    return problem


def _at(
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


def _slips(run: Run, replay: Replay, slips: list[Slip]) -> Iterator[Problem]:
    for round, text, row in slips:
        yield _at(run, replay.script.record_id(row), "warning", text, round)


def _odd_deadlines(run: Run) -> Iterator[Problem]:
    table = run.inputs.tables[DEADLINES.name]
    for line in table.lines:
        if int(round := line.reading["Round"]) not in run.inputs.game.rounds:
            yield table.problem("warning", f"This game has no round {round}, so this does nothing.", line.number)
        elif int(round) not in run.journal.closes and line.cells["Deadline"].endswith(" 00:00:00"):
            text = "A date with no time is the very start of that day. For its end, add 23:59."
            yield table.problem("warning", text, line.number, "Deadline")


def _unheard_announcements(run: Run, replay: Replay) -> Iterator[Problem]:
    last = replay.round if replay.finished else run.inputs.game.rounds[-1]
    table = run.inputs.tables.get(ANNOUNCEMENTS.name)
    if table is None or table.tab is not ANNOUNCEMENTS:
        return
    for line in table.lines:
        if int(round := line.reading["Round"]) > last:
            text = f"This match has no round {round}, so this is never sent. To send it now, clear this cell."
            yield table.problem("warning", text, line.number, "Round")


def _open_round(run: Run, replay: Replay, trial: Trial) -> Iterator[Problem]:
    round = replay.round
    for id, (_, author, reason) in trial.refused.items():
        yield _at(run, id, "illegal", f"{reason} It can still be changed before the close.", round, author)
    yield from _slips(run, replay, trial.slips)
    if trial.stop:
        yield _at(
            run, replay.script.record_id(trial.stop.row), "question", trial.stop.text, round, header=trial.stop.header
        )
    for player, tabs in trial.missing.items():
        if player in run.unread:
            text = f"{run.unread[player]} could not be read, and may hold a move for round {round}."
            yield Problem("missing", text, player=player, round=round)
        for tab in tabs:
            lacks = "still owes a row" if tab.in_turn or trial.has_legal(tab, player) else "has no legal row"
            text = f"{player} {lacks} in {tab.name} for round {round}."
            yield Problem("missing", text, tab.name, player=player, round=round)


def _doubtful_order(run: Run, replay: Replay) -> Iterator[Problem]:
    """Where the row that counts may not be the one that the host thinks, in the rounds that this run is about."""
    for round in {*run.closed[-1:], replay.round}:
        sent = defaultdict(list)
        for play in replay.script.plays[round]:
            if play.time and play.time > run.world.now + timedelta(days=1):
                yield _at(run, play.submission.id, "warning", "This time is still to come.", round, header="Time")
            if play.tab.one_row and (line := run.intake.lines.get(play.submission.id)):
                sent[play.tab.name, play.submission.author].append((play, line))
        for (tab, player), rows in sent.items():
            (last, line), timed = rows[-1], [play.time is not None for play, _ in rows]
            # The sheet shows no order between a typed message and a row of the tab itself.
            is_lowest = all(
                each.number <= line.number and bool(source(each.cells)) == bool(source(line.cells)) for _, each in rows
            )
            if not all(timed) and (any(timed) or not is_lowest):
                text = (
                    f"Of {player}'s rows in {tab}, this was read last, and so it counts. Mark it Void if it should not."
                )
                yield _at(run, last.submission.id, "warning", text, round, player)


def _changed_history(run: Run) -> Iterator[Problem]:
    yield from run.reassigned
    yield from _changed_settings(run)
    for edit in run.intake.edits:
        if _may_matter(run, edit):
            yield from _edited_cells(run, edit)
    if run.stop:
        stop, id = run.stop
        text = f"A closed round can no longer be resolved. {stop.text}"
        yield _at(run, id, "question", text, run.replay.round if run.replay else 0, header=stop.header)
    if run.rewrite:
        yield from _knock_on(run, run.rewrite)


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


def _knock_on(run: Run, rewrite: Rewrite) -> Iterator[Problem]:
    if rewrite.rules_changed_from is not None:
        text = f"This version of hostkit corrects a rule, which alters round {rewrite.rules_changed_from}."
        yield Problem("changed", text)
    before, after = rewrite.before.log.refused, rewrite.after.log.refused
    for id, (round, author, reason) in after.items():
        if id not in before and id in run.journal.records:
            yield _at(run, id, "warning", f"This row would turn illegal: {reason}", round, author)
    for id, (round, author, _) in before.items():
        if id not in after and id in run.intake.lines:
            yield _at(run, id, "warning", "This row was refused, and would now count.", round, author)
    yield from _new_defaults(rewrite.before, rewrite.after)


def _new_defaults(before: Replay, after: Replay) -> Iterator[Problem]:
    """Where an edit would leave a closed round without a move that it had."""
    names, holders = before.script.names_in(after.script), after.script.holders
    for round, players in after.missed.items():
        already = {holders.get(names.get(player, player)) for player in before.missed.get(round, ())}
        for player in (each for each in players if holders[each] not in already):
            text = f"{player} would be left with a move missing in round {round}, and the default would be played."
            yield Problem("warning", text, player=player, round=round)
