"""Write the workbooks of the current format into a folder of their own: `python -m tests.formats.write`.

Run it once, when a format is released. What it has written is never written again.
"""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import hostkit
from hostkit.match.examples import new_example
from hostkit.parsing.standard import FORMAT
from tests.support.corruption import GAME
from tests.support.discord import FakeDiscord
from tests.support.discord_server import Server
from tests.support.files import type_rows
from tests.support.table import Table


def under_way(game, folder):
    """The example, with its later rounds typed in and waiting."""
    book = folder / f"{game}.xlsx"
    new_example(game, book)
    hostkit.open(book).resolve(through=2)
    return book


def eventful(folder):
    """A match with every kind of journal entry."""
    book = folder / "match.xlsx"
    match = hostkit.new(GAME, book, players=["Ann", "Bo", "Cy", "Dara"], seed="format")
    type_rows(book, "Transfers", [1, "Bank", "Ann", 4, "a prize"], [1, "Bank", "Bo", 1])
    table, discord = Table(book), FakeDiscord()
    config = patch("hostkit.delivery.discord.config.user_config_path", lambda name, appauthor: folder / "config")
    with config, patch("hostkit.delivery.discord.client.sleep", discord.sleep):
        Server(discord, book, names=("public", "Ann"))
        table.send("Ann", "Queries", Performer="A", Stat="Beauty")
        table.send("Ann", "Bids", A=3)
        match.add("Bo", "2 on B, and give Cy 1 garnet")
        match.resolve(allow_missing=True, deadline="2099-03-02 20:00")
        match.post()
        match.undo()
        match.resolve(allow_missing=True)
        table.edit(None, lambda workbook: workbook["Bids"].__setitem__("C2", 4))
        match.sync(amend=True)
        type_rows(book, "Overrides", [2, "Bo", "chips", "add 1", "for the delay"])
        type_rows(book, "Match", ["stat floor", "zero", 2])
        table.edit(None, lambda workbook: workbook["Players"].cell(5, 7, 1))
        table.edit(None, lambda workbook: workbook["Players"].cell(5, 8, "Eve"))
        match.add("Cy", "1 on C")
        match.post()
    discord.close()
    return book


def season(folder):
    """One episode is over, and the second has begun."""
    book = folder / "season.xlsx"
    hostkit.new_season(book, players=["Ann", "Bo", "Cy", "Dé", "Eve"], garnets=3)
    first = folder / "episode-1.xlsx"
    match = hostkit.new("scoresheet", first, season=book)
    type_rows(first, "Scores", *([1, name, 10 - seat] for seat, name in enumerate(["Ann", "Bo", "Cy", "Dé", "Eve"])))
    type_rows(first, "Decisions", ["token gift", "Bo"], ["death match opponent", "Cy"])
    match.resolve()
    (folder / "episode-1.audit.json").write_text(match.audit(), encoding="utf-8", newline="\n")
    duel = folder / "death-match-1.xlsx"
    hostkit.new("scoresheet", duel, season=book, stage="death-match")
    type_rows(duel, "Scores", [1, "Cy", 1], [1, "Eve", 2])
    hostkit.open(duel).resolve()
    type_rows(book, "Transfers", [1, "Cy", "Ann", 2, "a parting gift"])
    hostkit.new("megagem", folder / "episode-2.xlsx", season=book)
    return book


def main():
    with TemporaryDirectory() as temporary:
        folder, scratch = Path(temporary, "kept"), Path(temporary, "scratch")
        matches = [*(under_way(game, folder) for game in hostkit.list_games()), eventful(folder)]
        expected = {"season.xlsx": {"saved": json.loads(hostkit.open_season(season(folder)).export(full=True))}}
        shutil.copytree(folder, scratch)
        for book in matches:
            match = hostkit.open(scratch / book.name)
            saved = json.loads(match.export(full=True))
            match.resolve(through="end", allow_missing=True)
            ended = json.loads(match.export(full=True))
            expected[book.name] = {"saved": saved, "ended": {key: ended[key] for key in ("players", "rounds")}}
        (folder / "expected.json").write_text(json.dumps(expected) + "\n", encoding="utf-8", newline="\n")
        unwanted = shutil.ignore_patterns("hostkit-backups", "config")
        shutil.copytree(folder, Path(__file__).with_name(str(FORMAT)), ignore=unwanted)


if __name__ == "__main__":
    main()
