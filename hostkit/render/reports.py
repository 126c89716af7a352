"""The report of a run."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from hostkit.engine.intake.inbox import Inbox, Rows
from hostkit.engine.journal import Said
from hostkit.engine.replay.script import stated_time
from hostkit.engine.replay.wording import show_time
from hostkit.engine.run import Run
from hostkit.kit import Player
from hostkit.parsing.table import Line
from hostkit.render.text.plain import plain_text
from hostkit.report import Change, Message, Problem, Question, Reading, Report
from hostkit.steps import Advice


def run_report(run: Run, problems: Sequence[Problem], next_step: str) -> Report:
    replay, inbox = run.replay, run.intake.inbox
    pending = replay.log.pending if replay else None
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
        readings=tuple(_readings(inbox, inbox.understood)),
        proposals=tuple(_readings(inbox, inbox.proposed)),
        chat=tuple(sorted(inbox.chat)),
    )


def _readings(inbox: Inbox, messages: Mapping[int, Rows]) -> Iterator[Reading]:
    for number, rows in sorted(messages.items()):
        values = (
            (tab.name, {c.header: c.kind.in_cell(reading[c.header]) for c in tab.row.columns if c.header in reading})
            for tab, reading in rows
        )
        yield Reading(number, tuple(values), inbox.in_words(rows))


def as_messages(said: Iterable[Said]) -> tuple[Message, ...]:
    return tuple(Message(each.round, each.to, plain_text(each.blocks)) for each in said)


def with_reply(report: Report, run: Run, message: Line) -> Report:
    """The report of `add`, which is about one message."""
    player = message.reading["Player"]
    readings = tuple(each for each in report.readings if each.row == message.number)
    proposals = tuple(each for each in report.proposals if each.row == message.number)
    chat = tuple(row for row in report.chat if row == message.number)
    if not run.taken:
        step = Advice("The message was not added.", report.next_step, "Then add the message again.")
        return replace(report, readings=(), proposals=(), chat=(), next_step=step)
    report = replace(report, readings=readings, proposals=proposals, chat=chat)
    if sent := stated_time(message.reading, run.inputs.time_zone):
        entered = f"The message is entered as sent on {show_time(sent)}."
        report = replace(report, next_step=Advice(entered, report.next_step))
    heard = run.intake.inbox.heard.get(message.number)
    if heard and heard.fate == "chat":
        return report
    reply = "\n\n".join(each.text for each in report.messages if each.to == player)
    if heard and (said := run.journal.told().get((f"inbox {heard.id}", Player(player)))):
        reply = plain_text(said.blocks) if heard.is_unsettled else reply or plain_text(said.blocks)
    reply = reply or run.inputs.replies.get(message.number, "")
    if readings and not reply:
        # Its reading may rest on what its author cannot see yet.
        reply = f"I have your message, for round {message.reading['Round']}."
    return replace(report, reply=reply, needs_host=report.needs_host or bool(heard and heard.is_unsettled))
