"""`hostkit watch`: printing a match's news as it comes."""

import gc
from datetime import datetime

import click

from hostkit import BookError, Match
from hostkit.cli import output, spelling


def watch(match: Match, seconds: float, post: bool) -> None:
    """Run until interrupted."""
    gc.enable()
    click.echo(f"Syncing every {seconds:g} seconds. No round that waits for you is closed. Press Ctrl+C to stop.")
    if post:
        click.echo(f"Answers and receipts are posted to Discord. Results wait for {spelling.command('post')}.")
    try:
        for news in match.watch(interval=seconds, post=post):
            if isinstance(news, BookError):
                click.echo(f"\n[{datetime.now():%H:%M}] {spelling.spell_error(news)}")
                click.echo("Still watching: this is tried again by itself.")
            else:
                click.echo(f"\n[{datetime.now():%H:%M}]")
                output.print_report(news)
    except KeyboardInterrupt:
        output.print_next(f"Stopped watching. {spelling.command('check')} says how the round stands.")
