"""The commands by which players can check a finished match."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

import hostkit
from hostkit.cli import options, output, spelling

if TYPE_CHECKING:
    from hostkit import Match


@click.command()
@options.takes_book(writes=False)
@click.option("-o", "--output", "file", required=True, type=click.Path(path_type=Path), help="Write to this file.")
def audit(match: "Match", file: Path) -> None:
    """Write the file by which players can check a finished match."""
    match.save_audit(file)
    click.echo(f"Wrote {file}. It discloses the seed, the setup and every move, private trades and gifts included.")
    verify = spelling.command("verify", file=file)
    output.print_next(f"See what the players will see with {verify}, and then you may publish it.")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--commitment", metavar="HASH", help="The one in the opening post, to compare with the file's.")
def verify(file: Path, commitment: str | None) -> None:
    """Check an audit file: replay its match, and list what the host changed."""
    verdict = hostkit.verify(file, commitment=commitment)
    click.echo(f"The file's commitment: {verdict.commitment}")
    if verdict.standings:
        click.echo(f"\nThe replay ends with these standings.\n\n{verdict.standings}")
    if verdict.amendments:
        click.secho("\nOverrides and amendments:", bold=True)
        click.echo("\n".join(f"- {each}" for each in verdict.amendments))
    if not verdict.passed:
        click.secho("\nFAILED.", bold=True, fg="red")
        click.echo("\n".join(f"- {each}" for each in verdict.faults))
        output.print_next("Make sure that this is the right match's file, and ask its host to explain.")
        click.get_current_context().exit(1)
    stepped_in = "the overrides and amendments above" if verdict.amendments else "no overrides or amendments"
    whose = "the opening post's" if commitment else "the file's"
    click.secho(f"\nPassed, with {stepped_in}.", bold=True)
    click.echo(f"The setup gives {whose} commitment, and the result follows from the setup and the moves.")
    compare = (
        "" if commitment else "This proves nothing unless the opening post has the same commitment: compare them. "
    )
    output.print_next(f"{compare}Check that these standings were announced, and that the file has your moves as sent.")
