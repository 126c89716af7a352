"""The commands that get results out of the workbook."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from hostkit import UsageError
from hostkit.cli import options, output, spelling

if TYPE_CHECKING:
    from hostkit import Match, Season


@click.command()
@options.takes_book(writes=False, seasons=True)
@click.option("--to", metavar="PLAYER", help="This player's DMs, in place of the public messages.")
@click.option("--round", type=int, metavar="N", help="Only this round's.")
@click.option("--latest", is_flag=True, help="Only the newest batch.")
@click.option("--format", type=click.Choice(["text", "discord", "bbcode"]), default="text", help="By default text.")
def show(book: "Match | Season", **given: Any) -> None:
    """Print messages, ready to paste."""
    if text := book.show(**given):
        click.echo(text)
        step = f"Send this {'to that player alone' if given['to'] else 'where all the players can see it'}."
        if given["format"] == "discord" and text.startswith("--- Part"):
            step += f" Each part is one message. {spelling.command('outbox')} gives each a Copy button."
    else:
        step = f"There are no such messages yet. {spelling.command('check')} says what the match is waiting for."
    output.print_next(step, aside=True)


@click.command()
@options.takes_book(writes=False, seasons=True)
@click.option(
    "-o", "--output", "file", type=click.Path(path_type=Path), help="Write to this file, and not beside the workbook."
)
def outbox(book: "Match | Season", file: Path | None) -> None:
    """Make a page from which to copy each message and tick it off."""
    file = book.save_outbox(file)
    click.echo(f"Wrote {file}. It holds every player's secrets, so keep it to yourself.")
    output.print_next("Open it in a browser, then copy, send and tick each message. For new ones, run this again.")


@click.command()
@options.takes_book(writes=False, seasons=True)
@click.option(
    "--format",
    type=click.Choice(["json", "csv", "xlsx", "md", "bbcode", "html"]),
    help="By default the ending of the file's name, or else json.",
)
@click.option("--full", is_flag=True, help="Include the secrets.")
@click.option("-o", "--output", "file", type=click.Path(path_type=Path), help="Write to this file.")
def export(book: "Match | Season", format: Any, full: bool, file: Path | None) -> None:
    """Export the standings, as far as they are public."""
    if file:
        book.save_export(file, format=format, full=full)
    elif format == "xlsx":
        raise UsageError("An xlsx export needs a file. Add -o standings.xlsx.")
    else:
        click.echo(book.export(format=format or "json", full=full))
    advice = "secrets, so keep it to yourself" if full else "only what is public, so you may share it"
    output.print_next(f"{file or 'This'} holds {advice}.", aside=True)
