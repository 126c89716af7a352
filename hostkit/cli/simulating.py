"""The command that playtests a game."""

import click

import hostkit
from hostkit.cli import options, output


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

    console, columns = Console(stderr=True), (*Progress.get_default_columns(), MofNCompleteColumn())
    try:
        with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("Playing", total=matches)
            simulation = hostkit.simulate(
                game,
                matches=matches,
                players=players,
                garnets=garnets,
                rulings=rulings,
                bots=bots,
                seed=seed,
                on_progress=lambda done: bar.update(task, completed=done),
            )
    except KeyboardInterrupt:
        click.echo("Stopped.", err=True)
        output.print_next("Run it again with fewer --matches.", aside=True)
        click.get_current_context().exit(1)
    except hostkit.MatchFailed as failure:
        click.echo(str(failure), err=True)
        output.print_next("Mend that, and run the same command again. HOSTKIT_DEBUG=1 shows more.", aside=True)
        click.get_current_context().exit(3)
    click.echo("\n".join(hostkit.format_blocks(simulation.blocks)))
    mend = "Mend the bot, and run the same command again."
    output.print_next(
        mend if simulation.bots_failed else 'Compare another ruling (--set "NAME=VALUE") or number of --players.'
    )
