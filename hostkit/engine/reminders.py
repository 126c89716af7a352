"""Reminders for those who owe a move.

Each is private. To name a missing player would tell the others that their move will be the default, or that what
they sent was more than they may do.
"""

from collections.abc import Collection, Iterator
from datetime import UTC, timedelta

from hostkit.engine.delivery import are_results_held
from hostkit.engine.journal import Journal, SaidEntry
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.trial import Trial
from hostkit.engine.replay.wording import show_time
from hostkit.engine.run import Run
from hostkit.kit import Block, Heading, Player, listing
from hostkit.kit.causes import Cause
from hostkit.kit.messages import When
from hostkit.kit.tabs import Tab


def owed_moves(run: Run) -> dict[Player, list[Tab]]:
    """What each player certainly owes. A row or a sheet that could not be read may hold their move."""
    in_doubt = {problem.player for problem in run.inputs.problems if problem.kind == "unreadable"} | run.unread.keys()
    if run.trial is None or not run.taken or None in in_doubt:
        return {}
    owed = {player: [tab for tab in tabs if tab.from_players] for player, tabs in run.trial.missing.items()}
    return {player: tabs for player, tabs in owed.items() if tabs and player not in in_doubt}


def post_reminders(run: Run, again: bool) -> None:
    """Remind each player who owes a move, unless they have had the same reminder and `again` is not asked for."""
    journal, told = run.journal, run.journal.told()
    for player, tabs in owed_moves(run).items():
        assert run.replay and run.trial
        address = Cause.of("reminder", run.replay.round), player
        blocks = tuple(_reminder(player, tabs, run.replay, run.trial))
        last = told.get(address)
        is_new_turn = last and run.replay.turns.owed and last.id < run.replay.last_move(run.replay.round)
        if again or last is None or last.body != blocks or is_new_turn or _was_skipped(journal, last):
            journal.say("notice", address, run.replay.round, blocks)


def post_timed_reminders(run: Run, hours: Collection[float]) -> None:
    """Remind those who owe a move, if one of the times that are so many hours before their deadline has come.

    Times that were slept through give one reminder between them, and none once the deadline has passed.
    """
    journal, now = run.journal, run.world.now
    if not hours or are_results_held(journal, run.inputs.game, has_sheet=False):
        return
    told = journal.told()
    for player, tabs in owed_moves(run).items():
        assert run.replay and run.trial
        round = run.replay.round
        if not (deadline := run.replay.deadline(round, player)) or deadline <= now:
            continue
        # A player who has just been told of their deadline needs no reminder of it.
        reminder, notice = Cause.of("reminder", round), Cause.of("deadline", round)
        addresses = (reminder, player), (notice, player), (notice, None)
        runs = [told[address].run for address in addresses if address in told]
        last_told = max((journal.run_times[each] for each in runs), default=now)
        if any(last_told < deadline.astimezone(UTC) - timedelta(hours=each) <= now for each in hours):
            journal.say("notice", (reminder, player), round, _reminder(player, tabs, run.replay, run.trial))


def _was_skipped(journal: Journal, said: SaidEntry) -> bool:
    return journal.sent.get(said.id) == "skipped"


def _reminder(player: Player, tabs: list[Tab], replay: Replay, trial: Trial) -> Iterator[Block]:
    yield Heading(f"Reminder for round {replay.round}")
    yield f"The host is still waiting for your move in {listing(tab.name for tab in tabs)}."
    if any(trial.has_legal(tab, player) for tab in tabs):
        yield "What you have sent so far is only part of it."
    elif any((tab, player) in trial.sent for tab in tabs):
        yield "What you have sent so far will not be accepted. Your receipt says why."
    if deadline := replay.deadline(replay.round, player):
        yield When("Your deadline is", show_time(deadline), int(deadline.timestamp()))
