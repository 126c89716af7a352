"""What an export says to a reader, apart from any format: a title, and tables with their notes."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import pandas as pd

from hostkit.kit import Figure, Table, counted
from hostkit.render.exports import frames
from hostkit.render.exports.frames import Data
from hostkit.render.exports.marks import Mark

Shown = Callable[[Any], str | int]

_SECRET = "Secret: this is a full export, for the host alone."
_LEGEND = (
    "Won: won the match. Token: held a Token of Life. Safe: stayed out of the Death Match. "
    "Survived: won the Death Match. Out: eliminated."
)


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
        columns = {str(each["episode"]): f"Ep {each['episode']}" for each in episodes}
        marks: dict[str, Shown] = dict.fromkeys(columns, lambda result: Mark[result.upper()])
        titles = " \N{MIDDLE DOT} ".join(f"Ep {each['episode']}: {each['title']}" for each in episodes)
        yield Section(
            "Chart", _table(frames.chart(season), frames.headers(season) | columns, **marks), (_LEGEND, titles)
        )


def _champion_marked(result: str) -> str:
    return Mark.CHAMPION if result == Mark.CHAMPION else result


def _table(frame: pd.DataFrame, headers: Mapping[str, str], **shown: Shown) -> Table:
    """Gaps become blanks, and `shown` converts the values of the columns that it names."""

    def cell(column: str, value: Any) -> str | int:
        return "" if pd.isna(value) else shown.get(column, lambda same: same)(value)

    rows = ([cell(str(column), value) for column, value in row.items()] for row in frame.to_dict("records"))
    return Table((headers[column] for column in frame.columns), rows)
