"""Which of a player's messages may be on their own sheet by now."""

from collections.abc import Collection
from typing import Any

from hostkit.engine.journal import Journal, Said
from hostkit.kit import Game, Player
from hostkit.reading.standard import input_tabs


def deliverable(journal: Journal, game: type[Game[Any]], player: Player) -> list[Said]:
    return [said for said in journal.said.values() if said.to == player and not _is_held(journal, game, said)]


def held_messages(journal: Journal, game: type[Game[Any]], players: Collection[Player]) -> list[Said]:
    return [said for said in journal.said.values() if said.to in players and _is_held(journal, game, said)]


def _is_held(journal: Journal, game: type[Game[Any]], said: Said) -> bool:
    """The opening DMs, answers and receipts go at once. Results and corrections wait for `hostkit post`."""
    if said.id <= journal.released or said.kind == "notice":
        return False
    what, _, number = said.cause.partition(" ")
    if what == "row" and said.kind == "message" and (record := journal.records.get(int(number))):
        return input_tabs(game)[record.tab].timing != "instant"
    return said.kind != "message" or said.cause not in ("start", f"open {game.rounds[0]}")
