"""The JSON of a match or a season as DataFrames.

Every column's type is stated, so that a player called `NA` or `007` stays text, and a gap makes no integer a float.
"""

from math import inf
from typing import Any

import pandas as pd

from hostkit.render.exports.marks import Mark

Data = dict[str, Any]
"""A match or a season, as its JSON export has it."""

_TEXT, _WHOLE = "string", "Int64"


def is_season(data: Data) -> bool:
    return "episodes" in data


def standings(data: Data) -> pd.DataFrame:
    return _season_standings(data) if is_season(data) else _match_standings(data)


def ledger(data: Data) -> pd.DataFrame:
    when = "episode" if is_season(data) else "round"
    return _frame(data["ledger"], {when: _WHOLE, "from": _TEXT, "to": _TEXT, "garnets": _WHOLE, "reason": _TEXT})


def chart(season: Data) -> pd.DataFrame:
    """The players in the order of the standings, and a column for each episode, named by its number."""
    results = {str(each["episode"]): each["results"] for each in season["episodes"]}
    rows = [
        {"player": player} | {episode: each.get(player) for episode, each in results.items()}
        for player in _season_order(season)
    ]
    return _frame(rows, dict.fromkeys(("player", *results), _TEXT))


def headers(data: Data) -> dict[str, str]:
    """What a reader calls each column of the standings and the ledger."""
    plain = ("place", "player", "garnets", "result", "round", "episode", "from", "to", "reason")
    special = {"score": data.get("score_name", "Score"), "tokens": "Tokens of Life", "out": "Out in episode"}
    return {name: name.capitalize() for name in plain} | special


def _match_standings(match: Data) -> pd.DataFrame:
    results = dict.fromkeys(match["winners"], Mark.WINNER.value)
    results[match["death_match_opponent"]] = Mark.OPPONENT.value
    results[match["elimination_candidate"]] = Mark.CANDIDATE.value
    order = (row["player"] for row in match["standings"])
    return _frame(
        [match["players"][player] | {"player": player, "result": results.get(player)} for player in order],
        {"place": _WHOLE, "player": _TEXT, "score": "Float64", "garnets": _WHOLE, "tokens": _WHOLE, "result": _TEXT},
    )


def _season_standings(season: Data) -> pd.DataFrame:
    results = {season["champion"]: Mark.CHAMPION.value}
    order = _season_order(season)
    return _frame(
        [season["players"][player] | {"player": player, "result": results.get(player)} for player in order],
        {"place": _WHOLE, "player": _TEXT, "garnets": _WHOLE, "out": _WHOLE, "result": _TEXT},
    )


def _season_order(season: Data) -> list[str]:
    """Whoever lasted longest comes first. Those who are still in have no places yet, and go by their garnets."""

    def rank(name: str) -> tuple[float, ...]:
        player = season["players"][name]
        lasted = inf if player["out"] is None else player["out"]
        return name != season["champion"], -lasted, player["place"] or inf, -player["garnets"]

    return sorted(season["players"], key=rank)


def _frame(rows: list[Data], types: dict[str, str]) -> pd.DataFrame:
    return pd.DataFrame({name: pd.Series([row[name] for row in rows], dtype=kind) for name, kind in types.items()})
