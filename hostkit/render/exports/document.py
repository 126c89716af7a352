"""What an export says to a reader, apart from any format: a title, and tables with their notes."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import pandas as pd

from hostkit.kit import Figure, Table, counted
from hostkit.render.exports import frames
from hostkit.render.exports.frames import Data
from hostkit.render.exports.marks import CHART_MARKS, Mark

Shown = Callable[[Any], str | int]

_SECRET = "Secret: this is a full export, for the host alone."


class Section(NamedTuple):
    name: str
    table: Table
    notes: tuple[str, ...] = ()


class Document(NamedTuple):
    title: str
    status: str
    sections: list[Section]


def document(data: Data) -> Document:
    if frames.is_season(data):
        status, sections = _season_status(data), list(_season_sections(data))
    else:
        status, sections = _match_status(data), [_match_standings(data)]
    if "ledger" in data:
        status += f" {_SECRET}"
        sections.append(Section("Ledger", _table(frames.ledger(data), frames.headers(data))))
    return Document(data["title"], status, sections)


def _match_status(match: Data) -> str:
    if match["finished"]:
        return "Final standings."
    return "The match has not started." if match["open_round"] is None else f"Round {match['open_round']} is open."


def _match_standings(match: Data) -> Section:
    frame = frames.standings(match).assign(score=[row["score"] for row in match["standings"]])
    frame["tokens"] = frame["tokens"].where(frame["tokens"] > 0)
    notes = [f"Still to be decided: {each['question']}." for each in match["pending"]]
    if not match["finished"] and "ledger" not in match:
        notes.append("Garnets are as they were at the start.")
    table = _table(frame.dropna(axis="columns", how="all"), frames.headers(match), score=Figure, result=Mark)
    return Section("Standings", table, tuple(notes))


def _season_status(season: Data) -> str:
    if season["champion"] is not None:
        return f"Final standings. The champion is {season['champion']}."
    living = sum(player["out"] is None for player in season["players"].values())
    return f"{living} of {counted(len(season['players']), 'player')} still in."


def _season_sections(season: Data) -> Iterator[Section]:
    frame = frames.standings(season)
    frame["result"] = frame["result"].fillna("Out in episode " + frame.pop("out").astype("string"))
    frame = frame.dropna(axis="columns", how="all")
    yield Section("Standings", _table(frame, frames.headers(season), result=_champion_marked))
    if episodes := season["episodes"]:
        chart = season["chart"]
        rows = [[p, *(Mark(marks[p]) if p in marks else "" for marks in chart.values())] for p in frame["player"]]
        used = {mark for marks in chart.values() for mark in marks.values()}
        key = " ".join(f"{mark}: {shown.meaning}." for mark, shown in CHART_MARKS.items() if mark in used)
        titles = " \N{MIDDLE DOT} ".join(f"Ep {each['episode']}: {each['title']}" for each in episodes)
        table = Table(("Player", *(f"Ep {number}" for number in chart)), rows)
        yield Section("Chart", table, tuple(filter(None, (key, titles))))


def _champion_marked(result: str) -> str:
    return Mark.CHAMPION if result == Mark.CHAMPION else result


def _table(frame: pd.DataFrame, headers: Mapping[str, str], **shown: Shown) -> Table:
    """Gaps become blanks, and `shown` converts the values of the columns that it names."""

    def cell(column: str, value: Any) -> str | int:
        return "" if pd.isna(value) else shown.get(column, lambda same: same)(value)

    rows = ([cell(str(column), value) for column, value in row.items()] for row in frame.to_dict("records"))
    return Table((headers[column] for column in frame.columns), rows)
