"""Notices: receipts and deadlines. They describe the open round, and are sent again whenever they change."""

from collections import defaultdict
from collections.abc import Iterator

from hostkit.engine.journal import Journal
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.script import Play, Script
from hostkit.engine.replay.trial import Trial
from hostkit.engine.replay.wording import show_time
from hostkit.kit import Block, Bullets, Player
from hostkit.kit.causes import Cause
from hostkit.kit.messages import When

Notices = dict[Player | None, tuple[Block, ...]]


def post_notices(journal: Journal, replay: Replay, trial: Trial) -> None:
    script, round = replay.script, replay.round
    lifted = f"The deadline that you were given for round {round} no longer applies."
    # Once a round of turns alone has had its last move, no deadline is left to tell of.
    if replay.turns.owed or not replay.is_by_turns:
        _post(journal, script, Cause.of("deadline", round), round, _deadlines(replay), lifted)
    emptied = f"You no longer have anything sent in for round {round}."
    _post(journal, script, Cause.of("receipt", round), round, _receipts(round, trial), emptied)


def _post(journal: Journal, script: Script, cause: Cause, round: int, notices: Notices, when_gone: str) -> None:
    last = {to: said.body for (about, to), said in journal.told().items() if about == cause}
    for to, blocks in (dict.fromkeys(last, (when_gone,)) | notices).items():
        if last.get(to) != blocks and not script.seating.has_left(to, round):
            journal.say("notice", (cause, to), round, blocks)


def _deadlines(replay: Replay) -> Notices:
    script, round = replay.script, replay.round
    what = f"this turn of round {round}" if replay.turns.owed else f"round {round}"
    notices: Notices = {}
    for to in (None, *script.roster.players):
        if (round, to) in script.deadlines and (moment := replay.deadline(round, to)):
            lead = f"Your own deadline for {what} is" if to else f"The deadline for {what} is"
            notices[to] = (When(lead, show_time(moment), int(moment.timestamp())),)
    return notices


def receipt_lines(trial: Trial) -> dict[Player, list[str]]:
    """Each player's sealed rows of the open round, with the verdict on each."""
    lines: dict[Player, list[str]] = defaultdict(list)
    for (tab, player), plays in trial.sent.items():
        if tab.from_players:
            lines[player] += _verdicts(plays, trial)
    return lines


def _receipts(round: int, trial: Trial) -> Notices:
    lines, closing = receipt_lines(trial), "Nothing is final until the round closes."
    return {player: (f"Received for round {round}:", Bullets(items), closing) for player, items in lines.items()}


def _verdicts(plays: list[Play], trial: Trial) -> Iterator[str]:
    for play in plays:
        yield f"{play.tab.name}: {play.submission.row.summary()}. {_verdict(play, plays, trial)}".rstrip()


def _verdict(play: Play, plays: list[Play], trial: Trial) -> str:
    if refused := trial.refused.get(play.submission.id):
        return f"As things stand, this will not be accepted. {refused.reason}"
    if note := trial.notes.get(play.submission.id):
        return note
    subject = play.tab.subject(play.submission.row)
    rivals = [each for each in plays if subject and play.tab.subject(each.submission.row) == subject]
    if len(rivals) < 2:
        return ""
    last = next(each for each in reversed(rivals) if each.replaces_earlier(trial.refused))
    return "This is the one that counts." if play is last else "Replaced by a later one."
