"""The state of a match, from the run of a `check`."""

from collections.abc import Iterator

from hostkit.engine.replay.replay import Replay
from hostkit.engine.run import Run
from hostkit.kit import Roster
from hostkit.parsing.settings import setting_columns
from hostkit.parsing.standard import MATCH, PLAYERS, Seat
from hostkit.render.standings import opening_standings, standings_table
from hostkit.render.state.moves import move_states
from hostkit.render.state.tabs import setting_states, tab_state
from hostkit.render.state.workbooks import MatchState, PlayerState, PlayerStatus
from hostkit.report import Report


def match_state(run: Run, report: Report, revision: str) -> MatchState:
    inputs, game, roster = run.inputs, run.inputs.game, run.inputs.roster
    # Before the start, a check plays on a deal that is thrown away, so nothing that came of it is shown.
    replay = run.replay if run.was_started else None
    round = replay.open_round if replay else None
    moves = move_states(run) if replay else {}
    players = _players(run, replay, report) if replay else _players_before_start(run)
    return MatchState(
        revision=revision,
        title=inputs.settings.reading.get("title", game.title),
        started=run.was_started,
        report=report,
        connected=run.journal.connection is not None,
        settings=setting_states(setting_columns(game).values(), inputs.tables[MATCH.name], roster),
        tabs={
            name: tab_state(table, roster, report.problems, game.rounds, moves.get(name))
            for name, table in inputs.tables.items()
        },
        game=game.name,
        round=round,
        rounds=tuple(game.rounds),
        closed=tuple(sorted(run.journal.closes)),
        time_zone=inputs.time_zone,
        deadline=replay.deadline(round, None) if replay and round is not None else None,
        players=tuple(players),
        standings=standings_table(replay) if replay else None,
        secrets=tuple(replay.game.secrets()) if replay else (),
        working={number: tuple(blocks) for number, blocks in sorted(replay.log.working.items())} if replay else {},
        on_turn=report.missing if replay and replay.turns.owed else (),
    )


def _players_before_start(run: Run) -> Iterator[PlayerState]:
    aliases = _aliases(run)
    for standing in opening_standings(run.inputs):
        yield PlayerState(standing.player, "idle", standing.garnets, aliases=aliases[standing.player])


def _players(run: Run, replay: Replay, report: Report) -> Iterator[PlayerState]:
    trial, aliases = run.trial, _aliases(run)
    troubled = {problem.player for problem in report.problems if problem.kind in ("unreadable", "question", "changed")}
    plays = trial.sent.items() if trial else ()
    legal = {player for (_, player), sent in plays if trial and any(p.submission.id not in trial.refused for p in sent)}
    for player in replay.host.players:
        owes = tuple(tab.name for tab in trial.missing.get(player, ())) if trial else ()
        status: PlayerStatus
        if player not in replay.host.present:
            status = "left"
        elif player in troubled:
            status = "needs host"
        elif player in report.missing:
            status = "missing"
        else:
            status = "in" if player in legal else "idle"
        deadline = replay.deadline(replay.round, player) if trial else None
        garnets, missed = replay.host.garnets(player), replay.rounds_missed(player)
        yield PlayerState(player, status, garnets, owes, deadline, aliases.get(player, ()), missed)


def _aliases(run: Run) -> dict[str, tuple[str, ...]]:
    seats = (Seat.from_reading(line.reading, Roster()) for line in run.inputs.tables[PLAYERS.name].lines)
    return {seat.player: seat.aliases for seat in seats}
