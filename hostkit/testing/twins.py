"""Twins: a match, with one thing changed that may be a secret."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from hostkit.authoring.playtest.dice import random_cell
from hostkit.authoring.playtest.playout import Deal, Playout, Sent
from hostkit.kit import Draws, Roster, Row, Unreadable, Whole
from hostkit.parsing.standard import Transfer

_ROUNDS_WATCHED = 2
"""How long after a changed row a twin is played on."""


class Twin(NamedTuple):
    change: str
    deal: Deal
    sent: list[Sent]
    rounds: range
    """Those in which the change is looked for."""


def twins(match: Playout, draws: Draws, count: int) -> Iterator[Twin]:
    """About `count` twins, shared evenly among the tabs, so that a rare one gets as much care as a busy one."""
    game, setup, garnets, *_ = deal = match.deal
    tabs = dict.fromkeys(sent.tab for sent in match.sent)
    each = ceil(count / (len(tabs) + len(setup.tabs) or 1))
    reseeded, player = replace(setup, seed=f"{setup.seed}, again"), draws.choice(setup.players)
    yield Twin("another seed", deal._replace(setup=reseeded), match.sent, game.rounds)
    richer = deal._replace(garnets={**garnets, player: garnets[player] + 1})
    yield Twin(f"one more garnet for {player}", richer, match.sent, game.rounds)
    for kind in setup.tabs:
        yield from filter(None, (_other_setup(match, kind, draws) for _ in range(each)))

    warned = {id(slip.row) for slip in match.log.slips}
    for tab in tabs:
        indexes = [index for index, sent in enumerate(match.sent) if sent.tab is tab]
        legal = [index for index in indexes if index not in match.log.refused]
        # A row that drew a warning is at the edge of the rules, where a leak is likeliest.
        odd = [index for index in indexes if id(match.sent[index].row) in warned]
        for _ in range(each):
            index = draws.choice(draws.choice((legal, legal, odd or legal, indexes)) or indexes)
            yield _other_rows(match, index, draws)


def _other_rows(match: Playout, index: int, draws: Draws) -> Twin:
    """Drop a row, redraw one of its cells, or swap it with another player's."""
    sent = list(match.sent)
    round, tab, player, row = old = sent[index]
    rivals = [at for at, each in enumerate(sent) if (each.round, each.tab) == (round, tab) and each.player != player]
    way = "drop" if isinstance(row, Transfer) or not row.columns else draws.choice(("drop", "redraw", "redraw", "swap"))
    if way == "drop":
        del sent[index]
        instead = "nothing"
    elif way == "swap" and rivals:
        rival = sent[at := draws.choice(rivals)]
        sent[index], sent[at] = old._replace(row=rival.row), rival._replace(row=row)
        instead = f"a swap with {rival.player}"
    else:
        sent[index] = old._replace(row=_redrawn(row, Roster(match.host.players), draws))
        instead = f'"{sent[index].row.summary()}"'
    change = f'{instead} in place of {player}\'s "{row.summary()}" ({tab.name}, round {round})'
    return Twin(change, match.deal, sent, range(round, round + 1 + _ROUNDS_WATCHED))


def _other_setup(match: Playout, kind: type[Row], draws: Draws) -> Twin | None:
    """Redraw a cell, or swap it between two rows. None if the game accepts no such setup."""
    game, setup, *_ = match.deal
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
            return Twin(change, match.deal._replace(setup=changed), match.sent, game.rounds)
    return None


def _redrawn(row: Row, roster: Roster, draws: Draws) -> Row:
    column = draws.choice(row.columns)
    held = getattr(row, column.name)
    if isinstance(column.kind, Whole) and isinstance(held, int) and draws.below(2):
        # The least change is the likeliest to leave everything else as it was.
        return _with(row, column.name, held + (-1 if held == column.kind.most else 1))
    return _with(row, column.name, random_cell(column, roster, draws))


def _with(row: Row, field: str, value: object) -> Row:
    return type(row)(**{each.name: getattr(row, each.name) for each in row.columns} | {field: value})


def _is_readable(row: Row, players: tuple[str, ...]) -> bool:
    try:
        row.from_reading(row.reading(), Roster(players))
    except Unreadable:
        return False
    return True
