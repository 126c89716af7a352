"""The report of a run."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from hostkit.engine.intake.conversation import author
from hostkit.engine.intake.inbox import Inbox, Rows
from hostkit.engine.journal import SaidEntry
from hostkit.engine.replay.script import stated_time
from hostkit.engine.replay.wording import show_time
from hostkit.engine.run import Run
from hostkit.kit.causes import Cause
from hostkit.parsing.messages import MESSAGE
from hostkit.parsing.table import Line
from hostkit.render.advice import then_save
from hostkit.render.text.plain import plain_text
from hostkit.report import Added, Change, Message, Problem, Question, Reading, Report
from hostkit.steps import Advice, advise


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
        pending=(Question(*pending, answers=pending.answers),) if pending else (),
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


def as_messages(said: Iterable[SaidEntry]) -> tuple[Message, ...]:
    return tuple(Message(each.round, each.to, plain_text(each.blocks), each.blocks) for each in said)


def with_replies(report: Report, run: Run, messages: Sequence[Line], book: str) -> Report:
    """The report of `add`, which is about these messages alone."""
    if not run.taken:
        return replace(report, readings=(), proposals=(), chat=(), next_step=_not_added(report, run, messages, book))
    zone, heard, rows = run.inputs.time_zone, run.intake.inbox.heard, {line.number for line in messages}
    added = tuple(
        Added(line.number, author(line), stated_time(line.reading, zone), line.reading[MESSAGE]) for line in messages
    )
    authors = dict.fromkeys(map(author, messages))
    texts = {player: _reply(report, run, [line for line in messages if author(line) == player]) for player in authors}
    replies = tuple(Message(run.replay.round if run.replay else 0, to, text) for to, text in texts.items() if text)
    if len(added) == 1 and added[0].sent:
        entered = f"The message is entered as sent on {show_time(added[0].sent)}."
        report = replace(report, next_step=Advice(entered, report.next_step))
    return replace(
        report,
        needs_host=report.needs_host or any(heard[row].is_unsettled for row in rows & heard.keys()),
        readings=tuple(each for each in report.readings if each.row in rows),
        proposals=tuple(each for each in report.proposals if each.row in rows),
        chat=tuple(row for row in report.chat if row in rows),
        added=added,
        strangers=tuple(dict.fromkeys(run.inputs.strangers)),
        replies=replies,
        reply=replies[0].text if replies and len(authors) == 1 else "",
    )


def _not_added(report: Report, run: Run, messages: Sequence[Line], book: str) -> Advice:
    """What to do about messages that were not written. One for a closed round would be stopped again each time."""
    rounds = (int(line.reading["Round"]) for line in messages if "Round" in line.reading)
    closed = next((round for round in rounds if round in run.journal.closes), None)
    if closed is None or not report.changes:
        return Advice("The message was not added.", report.next_step, "Then add the message again.")
    accept = f"To count it, type it into the Inbox with Round {closed}{then_save(book)}, and amend."
    return Advice(
        f"The message was not added, since round {closed} has closed.", advise(accept, "sync", book, amend=True)
    )


def written_to(player: str, report: Report) -> str:
    """All that a run has said to one player."""
    return "\n\n".join(each.text for each in report.messages if each.to == player)


def _reply(report: Report, run: Run, messages: Sequence[Line]) -> str:
    """What to send back for one player's messages."""
    inbox, last = run.intake.inbox, messages[-1]
    if all(line.number in inbox.heard and inbox.heard[line.number].fate == "chat" for line in messages):
        return ""
    heard, written = inbox.heard.get(last.number), written_to(author(last), report)
    said = run.journal.told().get((Cause.of("inbox", heard.id), author(last))) if heard else None
    # A question stands alone, and a message that is handed over again gets the reply that it had.
    if heard and said and len(messages) == 1 and (heard.is_unsettled or not written):
        return plain_text(said.blocks)
    if last.number in inbox.unheard or not written:
        # A message has no round while the host is asked for it.
        round = last.reading.get("Round")
        # An early message's reading may rest on what its author cannot see yet.
        held = f"I have your message, for round {round}." if round and last.number not in inbox.chat else ""
        return run.inputs.replies.get(last.number, held)
    return written
