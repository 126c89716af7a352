"""The commands that settle which workbook is the real one."""

from typing import TYPE_CHECKING

import click

from hostkit.cli import options, output

if TYPE_CHECKING:
    from hostkit import Match, Season


@click.command()
@options.takes_book(writes=True, seasons=True)
@click.option("--drop-lost", is_flag=True, help="Go on without the moves that an older copy lacks.")
def claim(book: "Match | Season", drop_lost: bool) -> None:
    """Make a moved or copied workbook the original."""
    output.finish(book.claim(drop_lost=drop_lost))


@click.command()
@options.takes_book(writes=True, seasons=True)
def restore(book: "Match | Season") -> None:
    """Bring back a workbook that an older copy has replaced."""
    output.finish(book.restore())
