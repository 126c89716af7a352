"""The report of a run."""

from collections.abc import Iterable, Sequence

from hostkit.engine.journal import Said
from hostkit.engine.run import Run
from hostkit.render.text import plain_text
from hostkit.report import Change, Message, Problem, Question, Report


def run_report(run: Run, problems: Sequence[Problem], next_step: str) -> Report:
    replay = run.replay
    pending = replay.minutes.pending if replay else None
    changes = (
        Change(round, to, plain_text(was), plain_text(now))
        for (_, to), round, was, now in (run.rewrite.differences if run.rewrite else ())
    )
    return Report(
        next_step,
        round=replay.open_round if replay else None,
        finished=bool(replay and replay.finished),
        needs_host=run.obstacle is not None,
        missing=tuple(run.trial.missing) if run.trial else (),
        pending=(Question(*pending),) if pending else (),
        problems=tuple(problems),
        closed=tuple(run.closed),
        messages=as_messages(run.said or run.released),
        withdrawn=as_messages(run.withdrawn),
        changes=tuple(changes),
    )


def as_messages(said: Iterable[Said]) -> tuple[Message, ...]:
    return tuple(Message(each.round, each.to, plain_text(each.blocks)) for each in said)
