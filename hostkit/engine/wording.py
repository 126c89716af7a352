"""What the engine itself says to players, in any game."""

from collections.abc import Iterator
from datetime import datetime

from hostkit.engine.script import Script
from hostkit.kit import Block, Bullets, Heading, Row, listing


def opening_post(script: Script) -> Iterator[Block]:
    game = script.game
    yield Heading(script.title)
    yield game.credit if script.title == game.title else f"The game is {game.title}. {game.credit}"
    yield f"Players, in seat order: {listing(script.roster.players)}."
    yield Heading("How it is played")
    yield from game.rules
    if rulings := list(_stated(script.setup.rulings)):
        yield Heading("Rulings in force")
        yield Bullets(rulings)


def _stated(rulings: Row) -> Iterator[str]:
    for column in rulings.columns:
        if (value := getattr(rulings, column.name)) is not None:
            meaning = column.meanings.get(value, column.note)
            yield f"{column.header.capitalize()}: {column.kind.write(value)}. {meaning}"


def show_time(moment: datetime) -> str:
    """Such as `Mon 2 Mar 2026, 20:00 CET`."""
    clock = f"{moment:%H:%M:%S}" if moment.second else f"{moment:%H:%M}"
    zone = moment.tzname() or ""
    return f"{moment:%a} {moment.day} {moment:%b %Y}, {clock} {zone if zone.isalpha() else 'UTC' + zone}"
