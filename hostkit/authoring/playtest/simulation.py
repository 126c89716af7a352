"""A playtest from end to end, and its report."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import sqrt

from hostkit.authoring.playtest import workers
from hostkit.authoring.playtest.plan import Plan
from hostkit.authoring.playtest.tally import Tally
from hostkit.kit import Block, Figure, Heading, Table, counted


@dataclass(frozen=True)
class Simulation:
    """What a playtest found."""

    blocks: tuple[Block, ...]
    """The report, with its tables of seats, ties and decisions."""
    bots_failed: bool
    """Whether a bot gave no usable answer for some move."""


def run_simulation(plan: Plan, matches: int, on_progress: Callable[[int], object] | None) -> Simulation:
    plan.check()
    tally = workers.simulate(plan, matches, on_progress or (lambda done: None))
    return Simulation(tuple(_report(plan, tally)), bool(tally.fallbacks))


def _report(plan: Plan, tally: Tally) -> Iterator[Block]:
    def share(times: float) -> Figure:
        return Figure(f"{times / tally.matches:.1%}")

    players, bots = plan.players, dict(zip(plan.players, plan.bots, strict=False))
    yield Heading(f"{plan.game.title}: {counted(tally.matches, 'match', 'matches')} of {len(players)} players")
    yield Table(
        ("Seat", "Played by", "Wins", "Mean score", "Std dev", "Lowest", "Median", "Highest"),
        (
            (
                seat,
                bots[player].name if player in bots else "chance",
                Figure(f"{tally.share_of_wins(player):.1%}"),
                *(Figure(f"{number:.2f}") for number in tally.spread(player)),
            )
            for seat, player in enumerate(players, 1)
        ),
    )
    even = 1 / len(players)
    margin = 1.96 * sqrt(even * (1 - even) / tally.matches)
    yield f"A shared win is split. By luck alone, a seat's wins are within {margin:.1%} of {even:.1%}, 19 times in 20."
    yield Table(("A tie for", "Matches"), ((what, share(times)) for what, times in tally.ties.items()))
    decisions = [(question, share(times)) for question, times in tally.decisions.most_common()]
    yield Table(("Decision", "Matches"), decisions) if decisions else "No match needed a decision."
    for player, moves in tally.fallbacks.items():
        trouble = f"gave no usable answer for {counted(moves, 'move')}. {tally.first_troubles[player]}"
        yield f"{player}'s bot ({bots[player].name}) {trouble}"
