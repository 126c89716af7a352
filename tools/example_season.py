"""The example season, played from its first episode to its champion as a host would play it."""

import csv
import json
import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from typing import Any

from hostkit.authoring.playtest.players import Players
from hostkit.authoring.playtest.playout import Deal
from hostkit.grid import Changes
from hostkit.kit.rows import RowReading
from hostkit.kit.tabs import Tab
from hostkit.match.match import Match
from hostkit.parsing.inputs import Inputs, find_table, read_inputs
from hostkit.parsing.standard import DECISIONS
from hostkit.parsing.table import Line
from hostkit.render.standings import opening_standings
from hostkit.render.tabs.names import HOST
from hostkit.season import Season, new_episode, new_season
from hostkit.season.tabs import EPISODES, SEASON, TRANSFERS
from hostkit.storage import WriteOptions, open_book

_SEED = "an example: never use this seed for a real match"
_GAMES_TO_WIN_THE_FINAL = 2


def play_season(folder: Path) -> Path:
    source = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    season = folder / "season.xlsx"
    new_season(season, source["players"], source["garnets"], WriteOptions())
    _set(season, "title", source["title"])
    _set(season, "loser's garnets", "to winner")
    for number, episode in enumerate(source["episodes"], 1):
        title = {"title": f"Main Match {number}: {episode['title']}"} if "title" in episode else {}
        result = _play(episode["game"], folder / f"episode-{number}.xlsx", season, "main", title)
        if "death_match" in episode:
            _play(episode["death_match"], folder / f"death-match-{number}.xlsx", season, "death-match", {})
        else:
            _settle_elsewhere(season, number, result)
    wins: Counter[str] = Counter()
    for number, game in enumerate(source["final"], 1):
        if max(wins.values(), default=0) < _GAMES_TO_WIN_THE_FINAL:
            wins.update(_play(game, folder / f"final-{number}.xlsx", season, "final", {})["winners"])
    _set(season, "champion", wins.most_common(1)[0][0])
    Season(season).sync()
    return season


def _play(game: str, path: Path, season: Path, stage: str, settings: Mapping[str, str]) -> dict[str, Any]:
    prize = {"points per garnet": "25"} if (game, stage) == ("scoresheet", "main") else {}
    is_random = game == "fruit-stand" or stage != "main"
    deal = {"seed": f"{_SEED} ({path.stem})"} if is_random or game == "scoresheet" else _example_deal(game)
    new_episode(game, path, season, stage, {**deal, **prize, **settings}, None, WriteOptions())
    book = open_book(str(path), WriteOptions())
    inputs = read_inputs(book, None)
    if game == "scoresheet":
        moves = _scores(path.stem, inputs.roster.players)
    elif is_random:
        moves = _random_moves(inputs)
    else:
        moves = _example_moves(game, inputs)
    for tab, rows in moves.items():
        for row in rows:
            inputs.tables[tab].append(row)
    book.commit(Changes([], {name: table.written for name, table in inputs.tables.items()}, HOST))

    match = Match(path)
    report = match.resolve(through="end", allow_missing=True)
    while report.pending:
        (asked,) = report.pending
        options = sorted(asked.options, key=lambda name: _draw(path.stem, asked.question, name))
        answer = ", ".join(options if asked.question == "tiebreaker" else options[:1])
        _type(path, DECISIONS, {"Question": asked.question}, {"Answer": answer})
        report = match.sync()
    result: dict[str, Any] = json.loads(match.export())
    return result


def _scores(match: str, players: Iterable[str]) -> dict[str, list[RowReading]]:
    return {"Scores": [{"Round": "1", "Player": name, "Points": str(_draw(match, name) % 100)} for name in players]}


def _random_moves(inputs: Inputs) -> dict[str, list[RowReading]]:
    """The legal rows of random players, on the setup that the workbook has dealt."""
    setup, _ = inputs.setup_as_typed()
    garnets = {seat.player: seat.garnets for seat in opening_standings(inputs)}
    played = Players(Deal(inputs.game, setup, garnets)).play()
    moves = defaultdict(list)
    for id, (round, tab, player, row) in enumerate(played.sent):
        if id not in played.log.refused:
            moves[tab.name].append({"Round": str(round), "Player": player} | row.reading())
    return moves


def _example(game: str) -> tuple[dict[str, Any], list[str]]:
    """A game's example, and its players."""
    source = files(f"hostkit.games.{game.replace('-', '_')}") / "example.toml"
    example = tomllib.loads(source.read_text(encoding="utf-8"))
    return example, [row["Player"] for row in csv.DictReader(example["tabs"]["Players"].splitlines())]


def _example_deal(game: str) -> dict[str, str]:
    """The settings under which an example's moves are legal, without those that the season fills in."""
    example, cast = _example(game)
    settings = example["settings"].items()
    return {name: str(value) for name, value in settings if name not in ("title", "stakes") and value not in cast}


def _example_moves(game: str, inputs: Inputs) -> dict[str, list[RowReading]]:
    """A player whom a ruling names makes the moves of the one whom it names in the example."""
    example, cast = _example(game)
    seats = {name: inputs.settings.reading[ruling] for ruling, name in example["settings"].items() if name in cast}
    others = [player for player in inputs.roster.players if player not in seats.values()]
    seats |= dict(zip([name for name in cast if name not in seats], others, strict=True))
    names = re.compile(rf"\b({'|'.join(seats)})\b")
    return {
        tab: [
            {header: text for header, text in row.items() if text and header != "Note"}
            for row in csv.DictReader(names.sub(lambda name: seats[name[0]], table).splitlines())
        ]
        for tab, table in example["tabs"].items()
        if tab not in ("Players", "Deadlines", "Decisions")
    }


def _settle_elsewhere(season: Path, episode: int, result: Mapping[str, Any]) -> None:
    """A Death Match that is played without hostkit. Its loser leaves a garnet to the episode's winner."""
    duel = result["elimination_candidate"], result["death_match_opponent"]
    winner, loser = sorted(duel, key=lambda name: _draw(str(episode), name))
    _type(season, EPISODES, {"Episode": str(episode)}, {"Death match winner": winner})
    if episode % 3 == 0:
        gift = {"From": loser, "To": result["winners"][0], "Garnets": "1", "Reason": "a parting gift"}
        _type(season, TRANSFERS, {"Episode": str(episode)}, gift)


def _set(season: Path, setting: str, value: str) -> None:
    _type(season, SEASON, {"Setting": setting}, {"Value": value})


def _type(path: Path, tab: Tab, key: RowReading, cells: RowReading) -> None:
    """Type into the row that has the key's one cell, or else into a new row."""
    book = open_book(str(path), WriteOptions())
    table = find_table(book, tab)
    ((header, text),) = key.items()
    if number := next((number for number, found in table.texts(header).items() if found == text), None):
        for column, value in cells.items():
            table.write(Line(tab, number, {}, {}), column, value)
    else:
        table.append(key | cells)
    book.commit(Changes([], {tab.name: table.written}, HOST))


def _draw(*purpose: str) -> int:
    return int.from_bytes(sha256(" ".join(purpose).encode()).digest()[:4])
