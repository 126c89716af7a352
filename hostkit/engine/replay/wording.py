"""What the engine itself says to players, in any game."""

from collections.abc import Iterator
from datetime import datetime

from hostkit.engine.replay.script import Script
from hostkit.kit import Block, Bullets, Heading, Row, Rule, listing
from hostkit.kit.outcome import STAKES_WORDS
from hostkit.kit.own_words import as_blocks
from hostkit.kit.rows import Column


def opening_post(script: Script) -> Iterator[Block]:
    game, row = script.game, script.setup.rulings
    has_stakes = script.has_stakes(game.rounds[0])
    yield Heading(script.title)
    if about := game.credit if script.title == game.title else f"The game is {game.title}. {game.credit}".rstrip():
        yield about
    yield f"Players, in seat order: {listing(script.roster.players)}."
    yield Heading("How it is played")
    if own_rules := [rule.text for rule in script.setup.rows(Rule)]:
        yield from as_blocks(own_rules)
        yield Heading("How the match is run")
    yield from game.rules
    ruled = (each for each in row.columns if getattr(row, each.name) is not None)
    rulings = [_stated(each, row) for each in ruled if has_stakes or not each.for_stakes]
    if has_stakes:
        yield from game.stakes_rules
    elif game.match_type == "main" and any(map(STAKES_WORDS.search, (*own_rules, *game.rules, *rulings))):
        # Words that were not marked as being about the stakes cannot be left out, and must not be left to stand.
        yield "This match is played only for the win. It gives no Tokens of Life, and names no Elimination Candidate."
    if rulings:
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
