"""The end of a run's conversation: the replies to its messages, and a remark beside each for the host."""

from collections.abc import Callable, Collection, Iterator, Sequence

from hostkit.engine.intake.conversation import as_quote, author
from hostkit.engine.intake.intake import Intake
from hostkit.engine.journal import Journal
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.script import stated_round
from hostkit.engine.status import help_blocks, rules_blocks
from hostkit.kit import Block, Player
from hostkit.kit.causes import Cause
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.messages import MESSAGE
from hostkit.parsing.requests import read_request
from hostkit.parsing.table import Line
from hostkit.report import Problem
from hostkit.steps import advise

_REMARKS = {
    "open": "NOT ACTED ON. {why} {player} is asked, and is missing until they answer.",
    "overtaken": "Not entered, and {player} has since sent a move. {why}",
    "lapsed": "Not entered by the close. {why}",
}


def post_replies(
    inputs: Inputs, journal: Journal, intake: Intake, replay: Replay, status: Callable[[Player], Sequence[Block]]
) -> None:
    """Reply to the messages that were first heard in this run."""
    for line in intake.inbox.table.lines:
        heard = intake.inbox.heard.get(line.number)
        if heard is None or heard.is_played:
            continue
        player, remark, reply = author(line), heard.remark, inputs.replies.get(line.number, "")
        if heard.is_unsettled:
            standing = intake.conversation.standing(line, replay)
            remark = _REMARKS[standing].format(why=heard.remark, player=player)
            if standing == "overtaken":
                reply = f"This message was not plain, and has not been entered: {as_quote(line)}"
        intake.inbox.show(line, remark)
        if heard.run == journal.run and heard.fate not in ("chat", "dismissed") and player in replay.host.present:
            match read_request(line.reading[MESSAGE]):
                case "status":
                    blocks = status(player)
                case "rules":
                    blocks = rules_blocks(replay)
                case "help":
                    blocks = help_blocks(player, replay)
                case _:
                    blocks = [reply] if reply else []
            if blocks:
                journal.say("notice", (Cause.of("inbox", heard.id), player), replay.round, blocks)


def post_lapses(inputs: Inputs, journal: Journal, intake: Intake, lapsed: Collection[Line], replay: Replay) -> None:
    """Tell each author what the close has left out. This takes the place of a question that is yet to be sent."""
    for line in lapsed:
        inputs.replies.pop(line.number, None)
        round = stated_round(line.tab, line.reading)
        text = f"Round {round} has closed, and this message was not entered, since it was not plain: {as_quote(line)}"
        cause = Cause.of("lapse", intake.inbox.heard[line.number].id)
        journal.say("notice", (cause, author(line)), replay.round, [text])


def open_questions(intake: Intake, replay: Replay) -> Iterator[Problem]:
    """A problem for each proposal or question that holds up the round, with the ways to settle it."""
    for line in intake.conversation.awaited(replay):
        heard, player = intake.inbox.heard[line.number], author(line)
        text = f"Not acted on. {heard.remark} Wait for {player}'s answer, reword the cell or mark the row Void."
        if heard.fate == "proposed":
            text = advise(f"{text} If you are sure, confirm it.", "confirm", row=line.number)
        yield intake.inbox.table.problem("question", text, line.number, MESSAGE, player)


def untimed_after_deadline(journal: Journal, intake: Intake, replay: Replay, now: float) -> Iterator[Problem]:
    """A warning for each message of this run that may be late. With no time it counts as on time."""
    inbox = intake.inbox
    first_read = {line.number for id, line in intake.lines.items() if _is_new_message(journal, id, line)}
    first_read = {number for number in first_read if number not in inbox.heard}
    first_read |= {number for number, heard in inbox.heard.items() if heard.run == journal.run}
    for line in (line for line in inbox.table.lines if line.number in first_read and "Time" not in line.reading):
        rows = inbox.understood.get(line.number) or inbox.proposed.get(line.number, ())
        deadline = replay.deadline(stated_round(line.tab, line.reading), author(line))
        if deadline and deadline.timestamp() < now and not all(tab.never_late for tab, _ in rows):
            text = (
                "This message was added after the deadline with no time, so it is taken to be on time. "
                "If it may have been late, type when it was sent into this cell."
            )
            yield inbox.table.problem("warning", text, line.number, "Time", author(line))


def _is_new_message(journal: Journal, id: int, line: Line) -> bool:
    return "Inbox" in line.cells and id in journal.records and journal.records[id].run == journal.run
