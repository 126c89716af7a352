"""The commands that come before a match."""

from typing import TYPE_CHECKING

import click

import hostkit
from hostkit.cli import options, output

if TYPE_CHECKING:
    from hostkit import Match


@click.command()
@click.argument("folder", metavar="[DIR]", default="hostkit-demo")
def demo(folder: str) -> None:
    """Play an example match in a real workbook."""
    from hostkit.cli.tour import play_and_show

    play_and_show(folder)


@click.command()
@click.argument("game", required=False)
def games(game: str | None) -> None:
    """List the games, or show one game's rules, tabs and rulings."""
    if game:
        click.echo(hostkit.describe_game(game))
        output.print_next(f'`hostkit new {game} match.xlsx --players "Ann,Bo,Cy"` makes a workbook for it.')
    else:
        from hostkit.cli.tour import list_games

        list_games()


@click.command()
@click.argument("game")
@click.argument("book")
@click.option(
    "--players", metavar="NAMES", help='The players in seat order, such as "Ann,Bo,Cy". A season knows its own.'
)
@click.option("--seed", help="Fixes the deal. For a real match, leave it to be drawn.")
@click.option(
    "--set", "settings", multiple=True, metavar="NAME=VALUE", callback=options.pairs, help="A ruling. May be repeated."
)
@click.option("--season", metavar="BOOK", help="Make it the next match of this season.")
@click.option("--stage", type=click.Choice(["main", "death-match", "final"]), help="Its part in the season.")
@options.ignore_lock
@options.allow_link_sharing
def new(
    game: str,
    book: str,
    players: str | None,
    seed: str | None,
    settings: dict[str, str],
    season: str | None,
    stage: str | None,
    **safeguards: bool,
) -> None:
    """Make a match workbook, and deal its setup.

    BOOK is a new .xlsx file, the link of a blank Google sheet, or the word google to have a sheet made.
    """
    from hostkit.api import make_match
    from hostkit.storage import WriteOptions

    names = None if players is None else players.split(",")
    location, report = make_match(game, book, names, seed, settings, season, stage, WriteOptions(**safeguards))
    click.echo(f"Made {location}. It holds the secrets of the match, so never share it with a player.")
    output.print_report(report)


@click.command()
@options.takes_book(writes=True)
@click.option("--dir", "folder", metavar="DIR", help="Make xlsx files in this folder.")
def handout(match: "Match", folder: str | None) -> None:
    """Make each player a sheet of their own to send moves from."""
    output.print_report(match.handout(folder=folder))
