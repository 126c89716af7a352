"""How often the estimating bot beats the simple one at Megagem.

Run `python -m benchmarks.bots [DEALS]`. The bots play in this process, as they do in a worker of `hostkit simulate`.
"""

import sys
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from hostkit.authoring.playtest.plan import Plan
from hostkit.games.megagem.pieces import HAND_SIZE

EXAMPLES = Path(__file__).parent.parent / "examples" / "bots"


class Record(NamedTuple):
    wins: float
    """The share of deals won. A shared win is split."""
    lead: float
    """The mean of its score less its rivals' mean."""


def measure(seats: int, gem_value_counts: str, deals: int) -> Record:
    """One estimator against simple bots in all the other seats. The first tie is dealt, so no seat is favoured."""
    bots = (EXAMPLES / "estimator.py", *[EXAMPLES / "simple.py"] * (seats - 1))
    plan = Plan("megagem", seats=seats, rulings=(("gem value counts", gem_value_counts),), bots=bots, seed="benchmark")
    tally, (hero, *rivals) = plan.play(range(deals)), plan.players
    lead = tally.spread(hero).mean - mean(tally.spread(rival).mean for rival in rivals)
    return Record(tally.share_of_wins(hero), lead)


def main(deals: int = 1000) -> None:
    print("| Players | `gem value counts` | Even share of wins | Estimator's wins | Mean lead in points |")
    print("|---|---|---|---|---|")
    for seats in HAND_SIZE:
        for counts in ("auctioned", "display"):
            wins, lead = measure(seats, counts, deals)
            print(f"| {seats} | `{counts}` | {1 / seats:.0%} | {wins:.0%} | {lead:.1f} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
