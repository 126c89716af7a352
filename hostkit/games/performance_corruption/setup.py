"""Dealing the performers and performances, and checking ones that the host has typed."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from hostkit.games.performance_corruption.judging import order_by_score
from hostkit.games.performance_corruption.tabs import (
    LABELS,
    LETTERS,
    STAT_TOTALS,
    STATS,
    Letter,
    Performance,
    Performer,
    Rulings,
)
from hostkit.kit import Draws, Fault, Setup, listing

# How far each performer's stats stray from 50: from all-rounders to specialists.
_SPREADS = (10, 14, 18, 22, 26, 30, 34, 38)
# A lead this small is lost to the pressure of a round or two of chips.
_CLOSE_LEAD = 10
_TRIES = 200


def deal(setup: Setup[Rulings]) -> None:
    setup.deal(Performance, _performances)
    setup.deal(Performer, lambda draws: _lively_cast(draws, setup.rows(Performance)))


def _performances(draws: Draws) -> list[Performance]:
    """Eight different pairs of stats, with every stat tested three or four times."""
    while True:
        pairs = draws.sample(combinations(STATS, 2), len(LABELS))
        if min(Counter(stat for pair in pairs for stat in pair).values()) >= 3:
            break
    return [
        Performance(
            performance=label,
            first_stat=first,
            first_weight=draws.between(1, 4),
            second_stat=second,
            second_weight=draws.between(1, 4),
        )
        for label, (first, second) in zip(LABELS, map(draws.shuffled, pairs), strict=True)
    ]


def _lively_cast(draws: Draws, performances: list[Performance]) -> list[Performer]:
    """Performers of whom none dominates. Performances that the host typed may allow no such cast."""
    for _ in range(_TRIES):
        spreads = draws.shuffled(_SPREADS)
        cast = [_performer(draws, *pair) for pair in zip(LETTERS, spreads, strict=True)]
        if _is_lively(cast, performances):
            break
    return cast


def _performer(draws: Draws, letter: Letter, spread: int) -> Performer:
    while True:
        values = draws.sample(range(50 - spread, 51 + spread), len(STATS))
        if sum(values) in STAT_TOTALS:
            return Performer(performer=letter, **dict(zip(map(str.lower, STATS), values, strict=True)))


def _is_lively(cast: list[Performer], performances: list[Performance]) -> bool:
    """Five or more different winners, none with over two wins, and three wins that pressure can overturn."""
    wins: Counter[Letter] = Counter()
    close = 0
    stats = {performer.performer: performer.stats for performer in cast}
    for performance in performances:
        scores = {letter: performance.score(stats[letter]) for letter in LETTERS}
        first, second, *_ = order_by_score(scores)
        wins[first] += 1
        close += scores[first] - scores[second] <= _CLOSE_LEAD
    return len(wins) >= 5 and max(wins.values()) <= 2 and close >= 3


def check(setup: Setup[Rulings]) -> Iterator[Fault]:
    performers, performances = setup.rows(Performer), setup.rows(Performance)
    if absent := sorted(set(LETTERS) - {row.performer for row in performers}):
        yield Fault(f"There is no row for {listing(absent)}. Add one for each performer, A to H.", Performer)
    if unplanned := sorted(set(LABELS) - {row.performance for row in performances}):
        yield Fault(f"There is no row for {listing(unplanned)}. Add one for each performance.", Performance)
    for performer in performers:
        yield from _check_stats(performer)
    for row in performances:
        if row.first_stat == row.second_stat:
            text = f"Performance {row.performance} tests {row.first_stat} twice. Pick two different stats."
            yield Fault(text, row, "second_stat")


def _check_stats(row: Performer) -> Iterator[Fault]:
    for (first, value), (second, other) in combinations(row.stats.items(), 2):
        if value == other:
            text = f"{row.performer}'s {first} and {second} are both {value}. Make all five stats different."
            yield Fault(text, row, second.lower())
    if (total := sum(row.stats.values())) not in STAT_TOTALS:
        yield Fault(f"{row.performer}'s stats add up to {total}. Bring the total to between 230 and 270.", row)
