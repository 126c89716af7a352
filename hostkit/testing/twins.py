"""Twins: a match, with one thing changed that may be a secret."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from hostkit.kit import Draws, Roster, Row, Unreadable
from hostkit.playtest.dice import random_cell
from hostkit.playtest.playout import Deal, Playout, Sent
from hostkit.reading.standard import Transfer

_ROUNDS_WATCHED = 2
"""How long after a changed row a twin is played on."""


class Twin(NamedTuple):
    change: str
    deal: Deal
    sent: list[Sent]
    last_round: int


def twins(match: Playout, draws: Draws, each: int) -> Iterator[Twin]:
    """Up to `each` twins for every tab, so that a rare one gets as much care as a busy one."""
    game, setup, garnets = deal = match.deal
    end, player = game.rounds[-1], draws.choice(setup.players)
    yield Twin("another seed", deal._replace(setup=replace(setup, seed=f"{setup.seed}, again")), match.sent, end)
    richer = deal._replace(garnets={**garnets, player: garnets[player] + 1})
    yield Twin(f"one more garnet for {player}", richer, match.sent, end)
    for kind in setup.tabs:
        yield from filter(None, (_other_setup(match, kind, draws) for _ in range(each)))
    for tab in dict.fromkeys(sent.tab for sent in match.sent):
        indexes = [index for index, sent in enumerate(match.sent) if sent.tab is tab]
        legal = [index for index in indexes if index not in match.minutes.refused]
        for _ in range(each):
            yield _other_row(match, draws.choice(legal if legal and draws.below(5) else indexes), draws)


def _other_row(match: Playout, index: int, draws: Draws) -> Twin:
    sent = list(match.sent)
    old = sent.pop(index)
    instead = "nothing"
    if old.row.columns and not isinstance(old.row, Transfer) and draws.below(3):
        new = _redrawn(old.row, Roster(match.host.players), draws)
        sent.insert(index, old._replace(row=new))
        instead = f'"{new.summary()}"'
    change = f'{instead} in place of {old.player}\'s "{old.row.summary()}" ({old.tab.name}, round {old.round})'
    return Twin(change, match.deal, sent, old.round + _ROUNDS_WATCHED)


def _other_setup(match: Playout, kind: type[Row], draws: Draws) -> Twin | None:
    """Redraw a cell, or swap it between two rows. None if the game accepts no such setup."""
    game, setup, _ = match.deal
    columns = [column for column in kind.columns if column.name not in kind.key]
    if not columns or not setup.tabs[kind]:
        return None
    for _attempt in range(10):
        rows, column = list(setup.tabs[kind]), draws.choice(columns)
        one, other = draws.below(len(rows)), draws.below(len(rows))
        mine, theirs = getattr(rows[one], column.name), getattr(rows[other], column.name)
        if draws.below(2):
            rows[other] = _with(rows[other], column.name, mine)
        elif isinstance(mine, int) and not column.kind.choices:
            theirs = mine + 1
        else:
            theirs = random_cell(column, Roster(setup.players), draws)
        rows[one] = _with(rows[one], column.name, theirs)
        changed = replace(setup, tabs={**setup.tabs, kind: rows})
        if mine != theirs and _is_readable(rows[one], changed.players) and not any(game.check(changed)):
            change = f"{theirs} in place of {mine} ({kind.tab}, row {one + 2}, {column.header})"
            return Twin(change, match.deal._replace(setup=changed), match.sent, game.rounds[-1])
    return None


def _redrawn(row: Row, roster: Roster, draws: Draws) -> Row:
    column = draws.choice(row.columns)
    held = getattr(row, column.name)
    # A number stays of much the same size, which is the likeliest way to keep the row legal.
    size = max(held, 3) if isinstance(held, int) else 10
    return _with(row, column.name, random_cell(column, roster, draws, size))


def _with(row: Row, field: str, value: object) -> Row:
    return type(row)(**{each.name: getattr(row, each.name) for each in row.columns} | {field: value})


def _is_readable(row: Row, players: tuple[str, ...]) -> bool:
    try:
        row.from_reading(row.reading(), Roster(players))
    except Unreadable:
        return False
    return True
