"""Filling in Deadlines for a round or a turn that opens, as the host would."""

from datetime import datetime, timedelta
from typing import Literal

from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.script import in_zone
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.schedule import Interval
from hostkit.parsing.settings import schedule_in
from hostkit.parsing.standard import DEADLINES, TurnDeadline
from hostkit.parsing.table import Line
from hostkit.parsing.when import as_local
from hostkit.report import Problem

NewDeadline = datetime | Literal["auto"] | None


def fill_deadline(inputs: Inputs, replay: Replay, now: datetime, deadline: NewDeadline) -> bool:
    """Write the deadline of the open round, or of its turn after the first. Return whether anything was written.

    With no `deadline`, the schedule gives one where none is typed, and a turn gets its own if the one before had one.
    `auto` keeps one that is still ahead.
    """
    table, zone = inputs.tables[DEADLINES.name], inputs.time_zone
    turn = replay.turns.number if replay.turns.owed and replay.turns.number > 1 else None
    line, standing = _own_line(inputs, replay.round, turn), replay.deadline(replay.round, None)
    schedule = schedule_in(inputs.settings, inputs.game)
    if deadline is None and (line or not table.readable or not (schedule or _follows_a_timed_turn(replay))):
        return False
    if deadline == "auto" and line and (standing or now) > now:
        return False
    if not isinstance(deadline, datetime):
        schedule = schedule or Interval(timedelta(hours=inputs.game.round_hours(replay.round)))
        # Rounds that close by themselves may pass several to a day, and would push a weekly schedule far ahead.
        previous = None if inputs.game.closes_itself else replay.deadline(replay.round - 1, None)
        scheduled = schedule.next_deadline(now, previous, zone)
        if turn and standing and standing >= scheduled:
            return False
        deadline = as_local(scheduled, zone)
    if in_zone(deadline, zone) < now:
        inputs.warnings.append(Problem("warning", "The deadline that you gave has passed.", DEADLINES.name))
    reading = TurnDeadline(round=replay.round, deadline=deadline, turn=turn).reading()
    if line:
        table.write(line, "Deadline", reading["Deadline"])
    else:
        table.append(reading)
    return True


def _follows_a_timed_turn(replay: Replay) -> bool:
    """Whether the last turn had a deadline. It passes to the next round only where no host opens that."""
    round = replay.round
    if replay.turns.owed and replay.turns.number > 1:
        return replay.deadline(round, None) is not None
    played = (each for each, missed in reversed(replay.missed.items()) if missed or replay.last_move(each))
    last = next(played, None) if replay.game.closes_itself else None
    return last is not None and (last, None) in replay.script.deadlines


def _own_line(inputs: Inputs, round: int, turn: int | None) -> Line | None:
    """The row that gives everyone's deadline for this round and turn."""
    wanted = str(round), None, str(turn) if turn else None
    lines = inputs.tables[DEADLINES.name].lines
    return next((line for line in lines if tuple(map(line.reading.get, ("Round", "Player", "Turn"))) == wanted), None)
