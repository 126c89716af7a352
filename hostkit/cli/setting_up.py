"""The commands that come before a match."""

from typing import TYPE_CHECKING, Any

import click

import hostkit
from hostkit.cli import options, output, spelling

if TYPE_CHECKING:
    from hostkit import Match, Season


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
        new = spelling.command("new", "match.xlsx", game=game, players="Ann,Bo,Cy")
        output.print_next(f"{new} makes a workbook for it.")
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
@click.option("--like", metavar="BOOK", help="For custom, take the rules, columns and formulas of this match.")
@options.ignore_lock
@options.allow_link_sharing
def new(game: str, book: str, players: str | None, **given: Any) -> None:
    """Make a match workbook, and deal its setup.

    BOOK is a new .xlsx file, the link of a blank Google sheet, or the word google to have a sheet made.
    """
    print_created(hostkit.new(game, book, players=None if players is None else players.split(","), **given), "match")


@click.command("try")
@click.argument("book")
@click.argument("practice", required=False)
@options.allow_link_sharing
def try_design(book: str, practice: str | None, allow_link_sharing: bool) -> None:
    """Try a game in formulas, on a copy with random moves.

    BOOK is only read. PRACTICE is the copy to make, which by default is a new file beside it.
    """
    made = hostkit.try_design(book, practice, allow_link_sharing=allow_link_sharing)
    assert made.created
    click.echo(f"Made {made.location}, with a random move for each player and round. It reaches no player.")
    output.print_report(made.created)


def print_created(book: "Match | Season", kind: str) -> None:
    assert book.created
    click.echo(f"Made {book.location}. It holds the secrets of the {kind}, so never share it with a player.")
    output.print_report(book.created)


@click.command()
@options.takes_book(writes=True)
@click.option("--dir", "folder", metavar="DIR", help="Make xlsx files in this folder.")
def handout(match: "Match", folder: str | None) -> None:
    """Make each player a sheet of their own to send moves from."""
    output.print_report(match.handout(folder=folder))
