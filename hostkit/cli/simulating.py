"""The command that playtests a game."""

from collections.abc import Iterator
from math import sqrt
from pathlib import Path
from typing import TYPE_CHECKING

import click

from hostkit.cli import options, output

if TYPE_CHECKING:
    from hostkit.authoring.playtest.plan import Plan
    from hostkit.authoring.playtest.tally import Tally
    from hostkit.kit import Block


@click.command()
@click.argument("game")
@click.option(
    "--matches",
    type=click.IntRange(1, 1_000_000),
    default=1000,
    metavar="N",
    help="How many to play. 1000 unless given.",
)
@click.option("--players", type=click.IntRange(1, 1000), metavar="N", help="4 unless given, or the nearest allowed.")
@click.option("--garnets", type=click.IntRange(0), default=10, metavar="N", help="Each player's. 10 unless given.")
@click.option(
    "--set", "rulings", multiple=True, metavar="NAME=VALUE", callback=options.pairs, help="A ruling. May be repeated."
)
@click.option("--bot", "bots", multiple=True, metavar="FILE.py", help="Have this file play the next seat.")
@click.option("--seed", default="1", metavar="TEXT", help="The same seed plays the same matches.")
def simulate(
    game: str,
    matches: int,
    players: int | None,
    garnets: int,
    rulings: dict[str, str],
    bots: tuple[str, ...],
    seed: str,
) -> None:
    """Playtest a game with random players or bots."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from hostkit.authoring.playtest import workers
    from hostkit.authoring.playtest.plan import MatchFailed, Plan, source_file
    from hostkit.render.text.plain import plain_text

    plan = Plan(game, source_file(game), players, garnets, tuple(rulings.items()), tuple(map(Path, bots)), seed)
    plan.check()
    console, columns = Console(stderr=True), (*Progress.get_default_columns(), MofNCompleteColumn())
    try:
        with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("Playing", total=matches)
            tally = workers.simulate(plan, matches, lambda done: bar.update(task, completed=done))
    except KeyboardInterrupt:
        click.echo("Stopped.", err=True)
        output.print_next("Run it again with fewer --matches.", aside=True)
        click.get_current_context().exit(1)
    except MatchFailed as failure:
        click.echo(str(failure), err=True)
        output.print_next("Mend that, and run the same command again. HOSTKIT_DEBUG=1 shows more.", aside=True)
        click.get_current_context().exit(3)
    click.echo(plain_text(_report(plan, tally)))
    mend = "Mend the bot, and run the same command again."
    output.print_next(
        mend if tally.fallbacks else 'Compare another ruling (--set "NAME=VALUE") or number of --players.'
    )


def _report(plan: "Plan", tally: "Tally") -> Iterator["Block"]:
    from hostkit.kit import Figure, Heading, Table, counted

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
