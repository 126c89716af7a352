"""The commands by which the host speaks: reminders, announcements and the recap."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from hostkit.cli import options, output

if TYPE_CHECKING:
    from hostkit import Match, Season


@click.command()
@options.takes_book(writes=True)
@click.option("--again", is_flag=True, help="Also remind those who have had this reminder.")
@options.dry_run
def remind(match: "Match", **given: Any) -> None:
    """Sync, and write a private reminder to each player who owes a move."""
    output.finish(output.attempt(match.remind, **given), dry_run=given["dry_run"])


@click.command()
@options.takes_book(writes=True, seasons=True)
@click.argument("text")
@click.option("--to", metavar="PLAYER", help="Tell this player alone.")
@click.option("--round", type=int, metavar="N", help="Hold it until this round opens, or this episode begins.")
@options.dry_run
def announce(book: "Match | Season", text: str, to: str | None, round: int | None, dry_run: bool) -> None:
    """Add a message of your own to the Announcements tab, and sync."""
    report = output.attempt(book.submit, "Announcements", to, {"Round": round, "Text": text}, dry_run=dry_run)
    output.finish(report, dry_run=dry_run)


@click.command()
@options.takes_book(writes=False)
@click.option(
    "--format", type=click.Choice(["html", "bbcode"]), help="By default html, or bbcode for a .bbcode or .txt file."
)
@click.option("-o", "--output", "file", type=click.Path(path_type=Path), help="Write to this file.")
def recap(match: "Match", format: Any, file: Path | None) -> None:
    """Tell the story of a finished match, with its secrets."""
    is_text_file = file is not None and file.suffix.lower() in (".bbcode", ".txt")
    format = format or ("bbcode" if is_text_file else "html")
    if file:
        match.save_recap(file, format=format)
    else:
        click.echo(match.recap(format=format))
    step = "discloses all that the rules allow, private trades and gifts included. Read it, and then you may publish it"
    output.print_next(f"{file or 'This'} {step}.", aside=True)
