"""The commands that take a host to Google Sheets and back: `login` and `copy`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

import hostkit
from hostkit.cli import options, output

if TYPE_CHECKING:
    from hostkit import Instruction, SignInStatus


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
def login(file: Path | None) -> None:
    """Sign in to Google, to host from Google Sheets.

    FILE is an OAuth client or a service account's key. Without it, this shows how to get one, or renews your sign-in.
    """
    status = hostkit.sign_in_status()
    if file is None and not status.renewable:
        _print_set_up(status)
        return
    status = hostkit.sign_in(file, on_link=_print_consent)
    click.echo(f"Signed in. Keep {status.file} to yourself, and delete it to sign out.")
    if status.service_account:
        output.print_next(
            f"Make a blank sheet at https://sheets.new, and share it with {status.service_account} as an Editor.\n"
            '`hostkit new GAME "LINK" --players "Ann,Bo,Cy"` makes a match in it.'
        )
    else:
        output.print_next(
            '`hostkit new GAME google --players "Ann,Bo,Cy"` makes a match in a new Google Sheet.\n'
            "Google ends this sign-in after 7 days. `hostkit login` renews it, and needs no file."
        )


@click.command()
@click.argument("source", metavar="FROM")
@click.argument("target", metavar="TO")
@options.allow_link_sharing
def copy(source: str, target: str, allow_link_sharing: bool) -> None:
    """Copy a match between an .xlsx file and Google Sheets.

    TO is a new .xlsx file, the link of a blank sheet, or the word google to have a sheet made.
    """
    output.print_report(hostkit.copy(source, target, allow_link_sharing=allow_link_sharing))


def _print_set_up(status: "SignInStatus") -> None:
    click.echo("Google lets a program into your sheets only through a Cloud project of your own.")
    click.echo("It is free, and is set up once.\n")
    for number, instruction in enumerate(status.set_up, 1):
        click.echo(f"{number}. {with_links(instruction)}")
    click.echo(f"\n{with_links(status.lasting)}")
    output.print_next("Type `hostkit login` and a space, drag the downloaded file onto this window, press Enter.")


def _print_consent(link: str) -> None:
    for instruction in hostkit.sign_in_status().consent:
        click.echo(with_links(instruction))
    click.echo(f"Ctrl+C stops the sign-in. If no browser opens, paste this into one on this computer:\n{link}")


def with_links(instruction: "Instruction") -> str:
    return "\n   ".join((instruction.text, *instruction.links))
