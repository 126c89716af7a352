"""What the host is told of a round's reminders."""

from collections.abc import Iterator

from hostkit.engine.reminders import owed_moves
from hostkit.engine.run import Run
from hostkit.kit import counted, listing


def reminder_news(run: Run) -> Iterator[str]:
    """Who has been reminded, now or before, and how many rounds each has missed."""
    if run.replay is None or (run.obstacle and not run.taken):
        return
    owing, replay = owed_moves(run), run.replay
    reminded = {said.to for said in run.said if said.cause.is_a("reminder")}
    if now := [player for player in owing if player in reminded]:
        yield f"Reminded in private: {listing(now)}."
    if before := [player for player in owing if player not in reminded]:
        yield f"Reminded already, and not again: {listing(before)}."
    if not owing:
        yield "Nobody is known to owe a move, so no reminder was written."
    missed = {player: replay.rounds_missed(player) for player in replay.host.present}
    if tally := [f"{player} {counted(rounds, 'round')}" for player, rounds in missed.items() if rounds]:
        yield f"Missed so far: {listing(tally)}."
