"""Write the workbooks of the current format into a folder of their own: `python -m tests.formats.write`.

Run it once, when a format is released. What it has written is never written again.
"""

import json
import shutil
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

import hostkit
from hostkit.delivery.discord import client, config
from hostkit.match.examples import new_example
from hostkit.parsing.standard import FORMAT
from tests.support.corruption import GAME
from tests.support.discord import FakeDiscord
from tests.support.discord_server import Server
from tests.support.files import WRITTEN_GAMES, libreoffice, type_rows
from tests.support.table import Table
from tools.generate import ROOT


def under_way(game, folder):
    """The example, with its later rounds typed in and waiting."""
    book = folder / f"{game}.xlsx"
    new_example(game, book)
    hostkit.open(book).resolve(through=2)
    return book


def in_formulas(folder, scratch):
    """A worked design whose last round has been calculated, and can close."""
    book = Path(shutil.copy(ROOT / "examples" / "custom-two-spies.xlsx", folder / "custom.xlsx"))
    match = hostkit.open(book)
    while True:
        shutil.copy(*libreoffice(scratch, book, recalculate=True), book)
        with suppress(hostkit.NeedsHost):
            match.sync()
            if match.resolve(dry_run=True).finished:
                return book
            match.resolve()


def eventful(folder, discord):
    """A match with players' sheets and webhooks, and with every way of changing one's mind."""
    book = folder / "match.xlsx"
    match = hostkit.new(GAME, book, players=["Ann", "Bo", "Cy", "Dara"], seed="format")
    type_rows(book, "Transfers", [1, "Bank", "Ann", 4, "a prize"], [1, "Bank", "Bo", 1])
    table = Table(book)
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
    with pytest.raises(hostkit.NeedsHost):
        match.add("Cy", "3 on C, no wait, 2 on C")
    match.add("Cy", "yes")
    match.post()
    unsent = [each.id for each in match.messages() if each.to == "Cy"]
    match.mark_sent(unsent)
    match.mark_sent(unsent[-1:], sent=False)
    return book


def duel(folder, discord):
    """A duel that the bot has carried, in which a turn was missed."""
    book = folder / "duel.xlsx"
    match = hostkit.new("black-and-white", book, players=["Ann", "Bo"], settings={"first leader": "Ann"})
    ann, _ = map(discord.guild.join, ("Ann", "Bo"))
    hostkit.discord_sign_in(discord.token)
    match.connect_discord(reminders=[1])
    match.start()
    ann.say(discord.guild.private_channel(ann), "I play 4")
    match.sync(post=True)
    match.resolve(allow_missing=True)
    match.post()
    match.disconnect_discord()
    return book


def season(folder):
    """One episode is over, the second has been made, and the third is prepared."""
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
    hostkit.new("kingmaker", folder / "episode-3.xlsx", season=book)
    return book


def main():
    with TemporaryDirectory() as temporary, closing(FakeDiscord()) as discord, pytest.MonkeyPatch.context() as patch:
        folder, scratch = Path(temporary, "kept"), Path(temporary, "scratch")
        patch.setattr(config, "user_config_path", lambda name, appauthor: Path(temporary, "config"))
        patch.setattr(client, "sleep", discord.sleep)
        patch.setenv("HOSTKIT_DISCORD_API", discord.origin)
        matches = [under_way(game, folder) for game in WRITTEN_GAMES]
        matches += [
            in_formulas(folder, Path(temporary, "calculated")),
            eventful(folder, discord),
            duel(folder, discord),
        ]
        webhooks = (config.folder() / "webhooks.json").read_text(encoding="utf-8")
        (folder / "webhooks.json").write_text(webhooks.replace(str(folder), "/matches"), encoding="utf-8")
        expected = {"season.xlsx": {"saved": json.loads(hostkit.open_season(season(folder)).export(full=True))}}
        shutil.copytree(folder, scratch)
        for book in matches:
            match = hostkit.open(scratch / book.name)
            saved = json.loads(match.export(full=True))
            match.resolve(through="end", allow_missing=True)
            ended = json.loads(match.export(full=True))
            expected[book.name] = {"saved": saved, "ended": {key: ended[key] for key in ("players", "rounds")}}
        (folder / "expected.json").write_text(json.dumps(expected) + "\n", encoding="utf-8", newline="\n")
        unwanted = shutil.ignore_patterns("hostkit-backups")
        shutil.copytree(folder, Path(__file__).with_name(str(FORMAT)), ignore=unwanted)


if __name__ == "__main__":
    main()
