"""Everything that a run has found, as problems with their cells."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from hostkit.engine.closing import Obstacle
from hostkit.engine.findings.history import changed_history
from hostkit.engine.findings.locating import problem_at
from hostkit.engine.intake.inbox import source
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.trial import Trial
from hostkit.engine.replies import open_questions, untimed_after_deadline
from hostkit.engine.run import Run
from hostkit.kit import listing
from hostkit.kit.game_log import Ground, Slip
from hostkit.parsing.announcements import ANNOUNCEMENTS
from hostkit.parsing.standard import DEADLINES
from hostkit.report import Problem, ProblemKind
from hostkit.steps import advise

_URGENCY: tuple[ProblemKind, ...] = ("unreadable", "changed", "question", "missing", "warning", "illegal")


def find_problems(run: Run) -> list[Problem]:
    """The most urgent kind first, and within a kind the newest round first."""
    problems = list(run.inputs.problems)
    if run.obstacle is Obstacle.HISTORY:
        problems += changed_history(run)
    if run.replay:
        problems += refused_rows(run, run.replay, with_advice=True)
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


def refused_rows(run: Run, replay: Replay, *, with_advice: bool = False) -> Iterator[Problem]:
    """Every row that has been judged illegal for good."""
    for id, (round, author, reason, ground) in replay.log.refused.items():
        problem = problem_at(run, id, "illegal", reason, round, author)
        yield _with_advice(problem, ground) if with_advice else problem
    pending = replay.log.pending
    if pending and (row := replay.script.answers.get(pending.question)):
        need = "must list, best first, each of" if pending.question == "tiebreaker" else "must be one of"
        text = f"The answer to {pending.question} {need} {listing(pending.answers)}."
        yield problem_at(run, replay.script.record_id(row), "illegal", text, replay.round, header="Answer")


def _with_advice(problem: Problem, ground: Ground) -> Problem:
    """Add how to make a refused row count, where it only came too late."""
    if ground == "match over" and problem.player is None:
        text = f"{problem.text} To make it count, give it that round, and amend."
        return replace(problem, text=advise(text, "sync", amend=True))
    if ground == "round over":
        text = (
            f"{problem.text} That was round {problem.round}, and a blank Round means the one that is open. "
            "If the move is for a later round, add it again in a new row, with its Round."
        )
        return replace(problem, text=text)
    return problem


def _slips(run: Run, replay: Replay, slips: list[Slip]) -> Iterator[Problem]:
    for round, text, row, until_close in slips:
        if not (until_close and round in run.journal.closes):
            yield problem_at(run, replay.script.record_id(row), "warning", text, round)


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
    for id, (_, author, reason, _) in trial.refused.items():
        yield problem_at(run, id, "illegal", f"{reason} It can still be changed before the close.", round, author)
    yield from _slips(run, replay, trial.slips)
    if trial.stop:
        yield problem_at(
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
    """Warn where the row that counts may not be the one that the host thinks, in this run's rounds."""
    for round in {*run.closed[-1:], replay.round}:
        sent = defaultdict(list)
        for play in replay.script.plays[round]:
            if play.time and play.time > run.world.now + timedelta(days=1):
                yield problem_at(
                    run, play.submission.id, "warning", "This time is still to come.", round, header="Time"
                )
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
                yield problem_at(run, last.submission.id, "warning", text, round, player)
