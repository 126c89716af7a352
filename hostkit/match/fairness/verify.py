"""Checking an audit. It comes from a stranger, so it is only ever data, and nothing in it is taken on trust."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from hostkit.engine.replay.commitment import commitment
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.script import Script
from hostkit.errors import BookError, UsageError
from hostkit.games import find_game, game_names
from hostkit.kit import Stop, listing
from hostkit.kit.words import quoted
from hostkit.match.fairness.audit import FORMAT, KIND, result
from hostkit.match.fairness.departures import departures
from hostkit.match.fairness.retracing import Retracing
from hostkit.render.standings import standings_table
from hostkit.render.text.plain import plain_text
from hostkit.report import Verdict
from hostkit.steps import advise

MAX_BYTES = 50_000_000
_ASK_AGAIN = "Ask the host for the audit file as hostkit wrote it."


def verify_file(path: Path, promised: str | None) -> Verdict:
    if promised is not None and not re.fullmatch(r"[0-9a-f]{64}", promised := promised.strip().lower()):
        raise UsageError("A commitment is 64 digits and letters from a to f. Copy it whole from the opening post.")
    audit = _read(path)
    try:
        return _verify(audit, promised)
    except BookError:
        raise
    except Exception as error:
        # A game counts on rows that hostkit has vetted, so made-up ones may fail in it in any way.
        raise BookError(f"{path} is damaged: it does not hold a match that can be replayed. {_ASK_AGAIN}") from error


def _read(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BookError(f"{path} cannot be read ({error.strerror}). Check its name and its folder.") from None
    if data.startswith(b"PK"):
        raise BookError(advise(f"{path} is a workbook. To verify its match, first make an audit.", "audit", str(path)))
    try:
        audit = json.loads(data) if len(data) <= MAX_BYTES else None
    except (ValueError, RecursionError):
        audit = None
    if not isinstance(audit, dict) or audit.get("kind") != KIND or not isinstance(audit.get("format"), int):
        raise BookError(f"{path} is not a hostkit audit, or has been cut short. {_ASK_AGAIN}")
    if audit["format"] > FORMAT:
        raise _too_new()
    return audit


def _verify(audit: Mapping[str, Any], promised: str | None) -> Verdict:
    terms = audit["committed"]
    actual = commitment(terms)
    if actual != audit["commitment"]:
        return Verdict(actual, ("The setup in the file does not give the commitment that the file states.",))
    if promised not in (None, actual):
        return Verdict(actual, ("The setup in the file does not give the commitment of the opening post.",))

    game = find_game(name := terms["settings"]["game"])
    if game is None:
        raise BookError(
            f"This is an audit of {_printable(quoted(name))}, and the games here are {listing(game_names())}. "
            "Install that game, or the latest hostkit, and try again."
        )
    if audit["rules"] > game.rules_version:
        raise _too_new()
    match = Retracing(game, terms)
    for event in audit["events"]:
        match.follow(event)
    faults = [f"What was played is not what was committed to: {what} changed." for what in departures(match)]
    standings = ""
    if replay := _finished_replay(match):
        standings = "\n".join(map(_printable, plain_text([standings_table(replay)]).split("\n")))
        wrong = list(_differences(audit["result"], result(replay)))
    else:
        wrong = ["The moves in the file do not make a finished match."]
    if wrong and audit["rules"] < game.rules_version:
        wrong.append("The file says that it was played under older rules. Try the hostkit that the host used.")
    return Verdict(actual, tuple(map(_printable, faults + wrong)), tuple(map(_printable, match.notes)), standings)


def _finished_replay(match: Retracing) -> Replay | None:
    try:
        replay = Replay(Script(match.game, match.journal))
    except Stop:
        return None
    return replay if replay.finished else None


def _differences(stated: Mapping[str, Any], replayed: Mapping[str, Any]) -> Iterator[str]:
    ours, theirs = _claims(replayed), _claims(stated)
    for what in {**ours, **theirs}:
        if what not in ours or what not in theirs or ours[what] != theirs[what]:
            said, found = (json.dumps(each.get(what), ensure_ascii=False) for each in (theirs, ours))
            how = "" if what.startswith("round") else f": the file says {said}, and the replay gives {found}"
            yield f"The result does not follow from the moves, in {what}{how}."


def _claims(outcome: Mapping[str, Any]) -> dict[str, Any]:
    """Each thing that a result states, by its name in words."""
    players, rounds = outcome["players"], outcome["rounds"]
    return {
        **{f"the {key} of {name}": value for name, player in players.items() for key, value in player.items()},
        **{f"the {key.replace('_', ' ')}": outcome[key] for key in outcome if key not in ("players", "rounds")},
        **{f"round {facts['round']}": facts for facts in rounds},
        "the number of rounds": len(rounds),
    }


def _printable(text: str) -> str:
    """A control character could hide a line on the screen, or forge one. The joiner is part of some emoji."""
    return "".join(char if char.isprintable() or char == "\N{ZERO WIDTH JOINER}" else "?" for char in text)


def _too_new() -> BookError:
    return BookError("This audit was made by a newer hostkit. Install the latest version, and try again.")
