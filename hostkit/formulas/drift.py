"""Where the formulas, as they are now, disagree with what a closed round published."""

from collections.abc import Iterator, Mapping
from typing import Any

from hostkit.formulas.counted import Counted
from hostkit.formulas.results import Key, Results
from hostkit.games.custom.values import RoundResult
from hostkit.kit.words import quoted
from hostkit.report import Problem

_HEADERS = {"Points": "points", "Garnets": "garnets", "Message": "message"}


def drift(results: Results, counted: Counted, frozen: Mapping[int, RoundResult]) -> Iterator[Problem]:
    """A warning at the first cell that differs in each of these rounds."""
    for round, then in frozen.items():
        now = results.result(round, counted.rounds[max(round, 1)])
        for key, header, was in _differences(round, then, now):
            shown = quoted(str(was)) if was != "" else "nothing"
            stands = f"Round {round} has closed, and stands" if round else "The opening messages stand"
            way_on = " To have the new value count, undo the round." if round else ""
            text = f"This has changed since it was published as {shown}. {stands} as published.{way_on}"
            yield results.locate("warning", text, key, header)
            break


def _differences(round: int, then: RoundResult, now: RoundResult) -> Iterator[tuple[Key, str, object]]:
    pairs: Iterator[tuple[Any, Any]] = zip(then["seats"], now["seats"], strict=False)
    for seat, (old, new) in enumerate(pairs):
        for header, name in _HEADERS.items():
            if old and new and old[name] != new[name]:
                yield (round, seat), header, old[name]
    if then["post"] != now["post"]:
        yield (round, None), "Message", then["post"]
    if then["is_last"] != now["is_last"]:
        yield (round, None), "Match over", "yes" if then["is_last"] else "no"
