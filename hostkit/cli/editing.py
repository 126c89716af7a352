"""The commands that change a row, so that the workbook need not be opened."""

from typing import TYPE_CHECKING, Any

import click

from hostkit.cli import options, output

if TYPE_CHECKING:
    from hostkit import Match, Season


@click.command()
@options.takes_book(writes=True, seasons=True)
@click.argument("tab")
@click.argument("row", type=click.IntRange(1))
@options.amend
@options.dry_run
def void(book: "Match | Season", tab: str, row: int, **given: Any) -> None:
    """Strike out a row, and sync.

    ROW is its number in the spreadsheet. A move is marked Void, and a row of any other tab is cleared.
    """
    tabs = (each for each in book.state().tabs.values() if each.name.casefold() == tab.casefold())
    seen = next((found.values for each in tabs for found in each.rows if found.number == row), None)
    if seen:
        click.echo(f"Row {row} reads: {'; '.join(f'{header}: {text}' for header, text in seen.items())}.")
    output.finish(output.attempt(book.void, tab, row, seen=seen, **given), dry_run=given["dry_run"])


@click.command()
@options.takes_book(writes=True, seasons=True)
@click.argument("question")
@click.argument("answer", nargs=-1, required=True)
@options.amend
@options.dry_run
def decide(book: "Match | Season", question: str, answer: tuple[str, ...], **given: Any) -> None:
    """Answer a question that the rules leave to a person, and sync.

    Put a QUESTION or a name of several words in quotes. For a tiebreaker, give the tied players, best first.
    """
    output.finish(output.attempt(book.decide, question, answer, **given), dry_run=given["dry_run"])
