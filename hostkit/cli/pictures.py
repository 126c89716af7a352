"""The command that saves pictures."""

from pathlib import Path

import click

import hostkit
from hostkit.cli import output, spelling


@click.command()
@click.argument("book")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--to", metavar="PLAYER", help="This player's own pictures, in place of the public ones.")
@click.option("--round", type=int, metavar="N", help="Only this round's.")
def pictures(book: str, folder: Path, to: str | None, round: int | None) -> None:
    """Save results, standings and maps as pictures in FOLDER."""
    saved = hostkit.save_pictures(book, folder, to=to, round=round)
    for file in saved:
        click.echo(file)
    if not saved:
        step = f"No such message has a picture yet. {spelling.command('show')} prints the messages that there are."
    elif to is None:
        step = "These show only what is public. Post them where all the players can see them."
    else:
        step = "These are secret. Send them only to the player who is named on them."
    output.print_next(step, aside=True)
