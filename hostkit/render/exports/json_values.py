"""A match, and the report of a check, as JSON values."""

from typing import Any

from hostkit.engine.findings import refused_rows
from hostkit.engine.journal.encoding import encode_facts
from hostkit.engine.replay.replay import Replay
from hostkit.engine.run import Run
from hostkit.kit import ranked
from hostkit.kit.ledger import BANK, OPENING_BALANCE
from hostkit.kit.outcome import Outcome
from hostkit.render.standings import Standing, opening_standings, standings, standings_table
from hostkit.render.text.plain import plain_text

JSON_FORMAT = 1


def match_json(run: Run, full: bool) -> dict[str, Any]:
    """A match as JSON values: only what is public by now, unless `full`."""
    replay, game = run.replay, run.inputs.game
    outcome = replay.host.outcome if replay else Outcome()
    pending = replay.log.pending if replay else None
    rows = standings(replay, full=full) if replay else opening_standings(run.inputs)
    result: dict[str, Any] = {
        "format": JSON_FORMAT,
        "game": game.name,
        "title": replay.script.title if replay else run.inputs.settings.reading.get("title", game.title),
        "finished": bool(replay and replay.finished),
        "open_round": replay.open_round if replay else None,
        "score_name": game.score_name,
        "players": {
            player: {
                "score": None if score is None else float(score),
                "place": place,
                "garnets": garnets,
                "tokens": tokens,
            }
            for player, garnets, score, place, tokens in rows
        },
        "standings": _as_shown(replay, rows, full),
        "winners": outcome.winners,
        "elimination_candidate": outcome.candidate,
        "death_match_opponent": outcome.opponent,
        "pending": [{"question": pending.question, "options": list(pending.options)}] if pending else [],
        "rounds": [
            {"round": round} | encode_facts({k: v for k, v in facts.items() if full or k in game.public_facts}, float)
            for round, facts in (replay.facts.items() if replay else ())
        ],
    }
    if full:
        result |= {"refused": _refused(run), "ledger": _ledger(run)}
        result["substitutes"] = replay.script.substitutes if replay else {}
        result["left"] = replay.script.left if replay else []
    said = (each for each in run.journal.said.values() if full or each.to is None)
    return result | {"messages": [{"round": m.round, "to": m.to, "text": plain_text(m.blocks)} for m in said]}


def _as_shown(replay: Replay | None, rows: list[Standing], full: bool) -> list[dict[str, Any]]:
    """Best first, as far as that is known, with each score in the game's own words."""
    if replay is None:
        return [{"player": row.player, "score": None} for row in rows]
    if full and not replay.finished:
        order = [str(player) for group in ranked(replay.game.scores()) for player in group]
    else:
        order = [str(player) for _, player, *_ in standings_table(replay).rows]
    shown = {str(row.player): str(replay.game.show_score(row.score)) for row in rows if row.score is not None}
    return [{"player": player, "score": shown.get(player)} for player in order]


def _refused(run: Run) -> list[dict[str, Any]]:
    problems = refused_rows(run, run.replay) if run.replay else ()
    return [{"tab": each.tab, "row": each.row, "player": each.player, "reason": each.text} for each in problems]


def _ledger(run: Run) -> list[dict[str, Any]]:
    if run.replay:
        movements = [each[:5] for each in run.replay.log.ledger.movements]
    else:
        first = run.inputs.game.rounds[0]
        movements = [
            (first, BANK, r.player, r.garnets, OPENING_BALANCE) for r in opening_standings(run.inputs) if r.garnets
        ]
    return [dict(zip(("round", "from", "to", "garnets", "reason"), each, strict=True)) for each in movements]
