"""Which messages may go out by themselves, and which wait for `hostkit post`."""

from collections.abc import Collection
from typing import Any

from hostkit.engine.journal import Journal, Said
from hostkit.kit import Game, Player
from hostkit.parsing.standard import input_tabs


def deliverable(journal: Journal, game: type[Game[Any]], player: Player) -> list[Said]:
    return [said for said in journal.said.values() if said.to == player and not _is_held(journal, game, said)]


def held_messages(journal: Journal, game: type[Game[Any]], players: Collection[Player]) -> list[Said]:
    return [said for said in journal.said.values() if said.to in players and _is_held(journal, game, said)]


def is_answer(journal: Journal, game: type[Game[Any]], said: Said) -> bool:
    """Whether it is a receipt, or what an instant row brought about."""
    what, _, number = said.cause.partition(" ")
    if said.kind == "notice":
        return what != "deadline"
    record = journal.records.get(int(number)) if what == "row" and said.kind == "message" else None
    return record is not None and input_tabs(game)[record.tab].timing == "instant"


def _is_held(journal: Journal, game: type[Game[Any]], said: Said) -> bool:
    """The opening DMs, answers and receipts go at once. Results and corrections wait for `hostkit post`."""
    if said.id <= journal.released or said.kind == "notice" or is_answer(journal, game, said):
        return False
    return said.kind != "message" or said.cause not in ("start", f"open {game.rounds[0]}")
