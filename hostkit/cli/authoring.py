"""For those who write games: `scaffold`, and the `--game-file` that every command takes."""

import os
from functools import wraps
from typing import Any

import click

import hostkit
from hostkit import HostkitError, UsageError
from hostkit.cli import options, output, spelling


@click.command()
@click.argument("name")
def scaffold(name: str) -> None:
    """Write a working game and its test, to make your own from."""
    made = hostkit.scaffold(name)
    name, game, test = made.name, made.game_file, made.test_file
    click.echo(f"Made {game}, which is the whole game, and {test}.")
    output.print_next(
        f'`hostkit new {name} match.xlsx --players "Ann,Bo,Cy" --game-file {game}` makes a match of it.\n'
        f"After each change to the game, run `python -m pytest {test}`. That needs `pip install pytest`."
    )


def offer_game_file(command: click.Command) -> None:
    """Give a command, and every command under it, `--game-file`."""
    option = click.Option(
        ["--game-file"],
        metavar="FILE.py",
        multiple=True,
        is_eager=True,
        expose_value=False,
        callback=_load,
        help="Run this file, to play the game in it.",
    )
    command.params.append(option)
    if isinstance(command, click.Group):
        for each in command.commands.values():
            offer_game_file(each)
    elif command.callback:
        command.callback = _blaming_games(command.callback)


def _load(ctx: click.Context, option: click.Parameter, files: tuple[str, ...]) -> None:
    for file in () if ctx.resilient_parsing else files:
        try:
            hostkit.load_game(file)
        except UsageError as error:
            click.echo(str(error), err=True)
            ctx.exit(2)
        ctx.meta.setdefault(spelling.GAME_FILES, []).append(file)


def _blaming_games(command: options.Command) -> options.Command:
    """A fault in someone else's game is reported as theirs, with its line."""

    @wraps(command)
    def run(*arguments: Any, **given: Any) -> None:
        try:
            command(*arguments, **given)
        except (HostkitError, click.ClickException, click.exceptions.Exit):
            raise
        except Exception as error:
            if os.environ.get("HOSTKIT_DEBUG") or not (fault := hostkit.game_fault(error)):
                raise
            click.echo(f"The game has a fault, and the workbook is as it was.\n{fault}", err=True)
            output.print_next("Mend that line, or send this to the game's author. Then try again.", aside=True)
            click.get_current_context().exit(3)

    return run
