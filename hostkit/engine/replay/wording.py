"""What the engine itself says to players, in any game."""

from collections.abc import Iterator
from datetime import datetime

from hostkit.engine.replay.script import Script
from hostkit.kit import Block, Bullets, Heading, Row, Rule, listing
from hostkit.kit.own_words import as_blocks
from hostkit.kit.rows import Column


def opening_post(script: Script) -> Iterator[Block]:
    game, row = script.game, script.setup.rulings
    yield Heading(script.title)
    if about := game.credit if script.title == game.title else f"The game is {game.title}. {game.credit}".rstrip():
        yield about
    yield f"Players, in seat order: {listing(script.roster.players)}."
    yield Heading("How it is played")
    if own_rules := script.setup.rows(Rule):
        yield from as_blocks(rule.text for rule in own_rules)
        yield Heading("How the match is run")
    yield from game.rules
    if game.match_type == "main" and not script.has_stakes:
        yield "This match is played only for the win. It gives no Tokens of Life, and names no Elimination Candidate."
    if rulings := [_stated(c, row) for c in row.columns if getattr(row, c.name) is not None]:
        yield Heading("Rulings in force")
        yield Bullets(rulings)
    yield (
        "Keep this commitment. It is a fingerprint of the secret setup, by which an audit after the match can show "
        f"that the setup was not swapped: {script.commitment}"
    )


def changed_ruling(column: Column, rulings: Row, round: int) -> str:
    return f"A ruling changes from round {round} on. {_stated(column, rulings)}"


def _stated(column: Column, rulings: Row) -> str:
    value = getattr(rulings, column.name)
    return f"{column.header.capitalize()}: {column.kind.write(value)}. {column.meanings.get(value, column.note)}"


def show_time(moment: datetime) -> str:
    """Such as `Mon 2 Mar 2026, 20:00 CET`."""
    clock = f"{moment:%H:%M:%S}" if moment.second else f"{moment:%H:%M}"
    zone = moment.tzname() or ""
    return f"{moment:%a} {moment.day} {moment:%b %Y}, {clock} {zone if zone.isalpha() else 'UTC' + zone}"
