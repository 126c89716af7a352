"""What the host should do next."""

import re
from collections.abc import Iterable

from hostkit.engine.replay import Replay
from hostkit.engine.run import Obstacle, Run
from hostkit.engine.trial import Trial
from hostkit.engine.wording import show_time
from hostkit.kit import Player, counted, listing
from hostkit.reading.standard import DECISIONS


def command(verb: str, book: str, *flags: str) -> str:
    """A command to type. Double quotes work in every shell, Windows' included."""
    words = (word if re.fullmatch(r"[\w./\\:-]+", word) else f'"{word}"' for word in (book, *flags))
    return f"`hostkit {verb} {' '.join(words)}`"


def audiences(recipients: Iterable[Player | None]) -> str:
    """Such as `Public, and the DMs of Ann and Bo`."""
    everyone = dict.fromkeys(recipients)
    players = [player for player in everyone if player]
    dms = f"the DM{'s' * (len(players) > 1)} of {listing(players)}"
    return ", and ".join(["Public"] * (None in everyone) + [dms] * bool(players))


def before_start(book: str) -> str:
    return (
        "Fill in Players, look over Match and the setup tabs, then save and close the workbook. "
        f"{command('start', book)} deals any setup that is blank, and writes the opening post."
    )


def after_new(sound: bool, book: str) -> str:
    first = "" if sound else "Fill in the cells listed in Problems. "
    return (
        f"{first}Give the players their garnets in Players, look over the rulings in Match, then save and close the "
        f"workbook. {command('start', book)} writes the opening post."
    )


def next_step(run: Run, book: str) -> str:
    """For a run that is, or is about to be, written."""
    send = f"Send the new messages: {audiences(said.to for said in run.said)}. " if run.said else ""
    return send + (_overcome(run, book) or _carry_on(run, book))


def after_check(run: Run, book: str) -> str:
    """For `check`, whose run is a sync that is not written."""
    if obstacle := _overcome(run, book):
        return obstacle
    if not run.was_started:
        return f"The setup is sound. {command('start', book)} writes the opening post."
    if run.said:
        return f"{command('sync', book)} takes in what is new, and writes the replies. Then: {_carry_on(run, book)}"
    return _carry_on(run, book)


def _overcome(run: Run, book: str) -> str | None:
    round = run.replay.round if run.replay else None
    late = listing(run.trial.missing) if run.trial else ""
    match run.obstacle:
        case Obstacle.UNREADABLE:
            cells = counted(sum(problem.kind == "unreadable" for problem in run.inputs.problems), "unreadable cell")
            return f"Fix the {cells}, save and close the workbook, and run {command(run.command, book)} again."
        case Obstacle.HISTORY if run.stop:
            return "Nothing was written. Put the cells back as they were, or supply what the round lacks."
        case Obstacle.HISTORY:
            return (
                "Nothing was written, since this would change what has been published. Either put the cells back "
                f"as they were, or accept the edit with {command('sync', book, '--amend')}, which writes a "
                "correction for each audience shown."
            )
        case Obstacle.NOTHING_TO_UNDO:
            return f"No round has been resolved, so there is nothing to undo. {_carry_on(run, book)}"
        case Obstacle.NOBODY_SUBMITTED:
            return f"Round {round} stays open, since nobody has submitted. {_type_rows(run, book)} {_force(run, book)}"
        case Obstacle.DEADLINE_AHEAD:
            return f"Round {round} stays open: there is still time for {late}. {_deadline(run)}{_force(run, book)}"
        case Obstacle.MISSING | Obstacle.QUESTION:
            return f"Round {round} stays open. {_carry_on(run, book)}"
    return None


def _carry_on(run: Run, book: str) -> str:
    replay = run.replay
    if replay is None:
        return before_start(book)
    if run.trial is None:
        return _wrap_up(replay, book)
    if run.withdrawn:
        return f"Round {replay.round} is open again. Put its rows right, then run {command('resolve', book)}."
    if due := sum(1 for _ in run.intake.due(replay)):
        return f"Round {replay.round} has {counted(due, 'row')} waiting. {command('sync', book)} takes them in."
    return _play_on(run, replay.round, run.trial, book)


def _play_on(run: Run, round: int, trial: Trial, book: str) -> str:
    resolve = command("resolve", book)
    if trial.stop:
        return f"{trial.stop.text} Then run {resolve}."
    if not trial.missing:
        return f"Nobody is missing. {_deadline(run)}{resolve} closes round {round}."
    if not trial.sent:
        return f"{_type_rows(run, book)} {resolve} closes the round."
    without = f", or close without them: {command('resolve', book, '--allow-missing')}" if trial.defaults_exist else ""
    return f"Waiting for {listing(trial.missing)}. {_deadline(run)}Type in their rows and run {resolve}{without}."


def _wrap_up(replay: Replay, book: str) -> str:
    if pending := replay.minutes.pending:
        return (
            f'Get the answer to "{pending.question}" from {pending.decider}, type it into {DECISIONS.name}, and '
            f"run {command('sync', book)}. The choices: {listing(pending.options)}."
        )
    return f"The match is over. The result is in Standings, and {command('export', book)} gives it as JSON."


def _type_rows(run: Run, book: str) -> str:
    assert run.replay
    round = run.replay.round
    tabs = [tab.name for tab in run.inputs.game.tabs() if tab.played_in(round)]
    return (
        f"Type round {round}'s rows into {listing(tabs)} as they come, then save and close the workbook. "
        f"{command('sync', book)} writes the replies."
    )


def _force(run: Run, book: str) -> str:
    assert run.replay
    flags = "--through", str(run.replay.round), "--allow-missing"
    return f"To close it now regardless: {command('resolve', book, *flags)}."


def _deadline(run: Run) -> str:
    assert run.replay and run.trial
    script, round = run.replay.script, run.replay.round
    last = max(filter(None, (script.deadline(round, player) for player in (None, *run.trial.missing))), default=None)
    return f"The deadline is {show_time(last)}. " if last else ""
