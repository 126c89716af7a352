"""`hostkit watch`: syncing again and again."""

import gc
import time
from datetime import datetime
from itertools import count

import click

from hostkit import Match
from hostkit.cli import output
from hostkit.errors import BookError
from hostkit.storage.book import BookBusy


def watch(match: Match, seconds: float, post: bool) -> None:
    """Runs until it is interrupted. Only news is printed, so a fault that lasts is reported once."""
    gc.enable()
    click.echo(f"Syncing every {seconds:g} seconds. No round is ever closed from here. Press Ctrl+C to stop.")
    if post:
        click.echo("Answers and receipts are posted to Discord. Results wait for `hostkit post`.")
    last: object = None
    try:
        for turn in count():
            last = _sync(match, post, last, first=turn == 0)
            time.sleep(seconds)
    except KeyboardInterrupt:
        output.print_next("Stopped watching. `hostkit check` says how the round stands.")


def _sync(match: Match, post: bool, last: object, first: bool) -> object:
    """Sync once, print what is new since `last`, and return what to compare with next time."""
    try:
        report = output.attempt(match.sync, post=post)
    except BookError as error:
        # At the outset, a workbook that cannot be read is a slip in the command. Later it is an outage.
        if first and not isinstance(error, BookBusy):
            raise
        if str(error) != last:
            click.echo(f"\n[{datetime.now():%H:%M}] {error}\nStill watching: this is tried again by itself.")
        return str(error)
    state = report.round, report.missing, report.problems
    if report.messages or report.delivered or report.posted or state != last:
        click.echo(f"\n[{datetime.now():%H:%M}]")
        output.print_report(report)
    return state
