"""The `hostkit season` commands."""

from typing import Any

import click

import hostkit
from hostkit.cli import options
from hostkit.cli.setting_up import print_created


@click.group()
def season() -> None:
    """Carry garnets, tokens and eliminations from one match to the next.

    `hostkit new GAME MATCH --season BOOK` starts each episode. `check`, `sync`, `show` and `export` work on a
    season as they do on a match.
    """


@season.command()
@click.argument("book")
@click.option("--players", required=True, metavar="NAMES", help='Everyone who starts the season, such as "Ann,Bo,Cy".')
@click.option("--garnets", type=click.IntRange(0), default=0, metavar="N", help="What each player starts with.")
@click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="NAME=VALUE",
    callback=options.pairs,
    help='Such as "time zone=Europe/London". May be repeated.',
)
@options.allow_link_sharing
def new(book: str, players: str, **given: Any) -> None:
    """Make a season workbook."""
    made = hostkit.new_season(book, players=players.split(","), **given)
    print_created(made, "season")
