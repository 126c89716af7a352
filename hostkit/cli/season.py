"""The `hostkit season` commands."""

import click

from hostkit.cli import options, output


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
@options.allow_link_sharing
def new(book: str, players: str, garnets: int, allow_link_sharing: bool) -> None:
    """Make a season workbook."""
    from hostkit.season import new_season
    from hostkit.storage import WriteOptions

    location, report = new_season(
        book, players.split(","), garnets, WriteOptions(allow_link_sharing=allow_link_sharing)
    )
    click.echo(f"Made {location}. It holds the secrets of the season, so never share it with a player.")
    output.print_report(report)
