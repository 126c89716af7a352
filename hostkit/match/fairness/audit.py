"""Writing an audit: what was committed to, all that happened to the rows since, and the result."""

import json
from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

from hostkit.engine.journal import Journal, chain
from hostkit.engine.journal.encoding import encode_facts
from hostkit.engine.replay.commitment import commitment, committed, publishable
from hostkit.engine.replay.replay import Replay
from hostkit.kit.tabs import Tab
from hostkit.parsing.announcements import ANNOUNCEMENTS
from hostkit.render.standings import standings

KIND = "hostkit audit"
FORMAT = 1

Event = dict[str, Any]


def audit_text(journal: Journal, replay: Replay) -> str:
    terms = committed(journal, replay.script.tabs)
    audit = {
        "kind": KIND,
        "format": FORMAT,
        "rules": replay.script.game.rules_version,
        "commitment": commitment(terms),
        "committed": terms,
        "events": list(_events(journal, replay.script.tabs, len(terms["setup"]))),
        "result": result(replay),
    }
    return json.dumps(audit, ensure_ascii=False, indent=1)


def result(replay: Replay) -> dict[str, Any]:
    outcome = replay.host.outcome
    return {
        "players": {
            player: {"score": float(score or 0), "place": place, "garnets": garnets, "tokens": tokens}
            for player, garnets, score, place, tokens in standings(replay, full=True)
        },
        "winners": list(outcome.winners),
        "elimination_candidate": outcome.candidate,
        "death_match_opponent": outcome.opponent,
        "rounds": [{"round": round} | encode_facts(facts) for round, facts in replay.facts.items()],
    }


def _events(journal: Journal, tabs: Mapping[str, Tab], committed_rows: int) -> Iterator[Event]:
    """The journal after the commitment. Only fields that are named here get out, so a new kind of entry stays in."""
    ids: dict[int, int] = {}
    """The audit's id for each record. The committed rows come first."""
    later_ids, unmet = count(committed_rows + 1), list(range(committed_rows, 0, -1))
    started, corrected = False, set[int]()
    announcements: set[int] = set()
    for position, entry in enumerate(chain.entries(journal.chain), 1):
        match entry:
            case {"entry": "setup"} if not started:
                started = True
            case {"entry": "setup", "settings": settings}:
                yield {"event": "settings", "values": settings}
            case {"entry": "run"} if started:
                corrected.clear()
                yield {"event": "run"}
            case {"entry": "row", "tab": tab} if tabs[tab] is ANNOUNCEMENTS:
                # One may be private, and none can affect a result.
                announcements.add(position)
            case {"entry": "row", "removes": record} if record in announcements:
                pass
            case {"entry": "row", "removes": record}:
                yield {"event": "remove", "id": ids[record]}
            case {"entry": "row", "tab": tab, "reading": reading, "replaces": record}:
                flag = {"new_terms": True} if entry.get("new_terms") else {}
                yield {"event": "edit", "id": ids[record], "values": publishable(tab, reading), **flag}
            case {"entry": "row", "tab": tab} if unmet and tabs[tab].timing == "setup":
                ids[position] = unmet.pop()
            case {"entry": "row", "tab": tab, "reading": reading}:
                ids[position] = next(later_ids)
                where = {"id": ids[position], "tab": tab, "round": entry.get("round")}
                yield {"event": "add", **where, "values": publishable(tab, reading)}
            case {"entry": "default", "removes": default}:
                yield {"event": "remove default", "id": ids[default]}
            case {"entry": "default", "round": round}:
                ids[position] = next(later_ids)
                yield {"event": "default", "id": ids[position], "round": round}
            case {"entry": "supplied", "round": round, "values": values}:
                yield {"event": "supplied", "round": round, "values": values}
            case {"entry": "close" | "reopen" as event, "round": round}:
                yield {"event": event, "round": round}
            case {"entry": "said", "kind": "correction" | "retraction", "round": round} if round not in corrected:
                corrected.add(round)
                yield {"event": "correction", "round": round}
