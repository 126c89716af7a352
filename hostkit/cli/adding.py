"""`hostkit add`: getting hold of the message, and printing the reply."""

import sys
from contextlib import redirect_stdout
from typing import Any

import click

from hostkit import Match, UsageError
from hostkit.cli import asking, output


def take_message(given: str | None, clipboard: bool) -> str:
    if clipboard and given is not None:
        raise UsageError("Give the message or --clipboard, not both.")
    if clipboard:
        return _from_clipboard()
    if given is not None:
        return given
    if sys.stdin.isatty():
        keys = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"
        click.echo(f"Paste the message, then on a new line press {keys}.", err=True)
        return sys.stdin.read()
    try:
        return sys.stdin.buffer.read().decode("utf-8-sig")
    except UnicodeDecodeError:
        raise UsageError("The message is not UTF-8 text. Copy it, and use --clipboard.") from None


def add(match: Match, player: str, message: str, **options: Any) -> None:
    """Only the reply goes to standard output, so that what is pasted back can hold nothing else."""
    report = output.attempt(match.add, player, message, **options)
    for reading in report.readings:
        click.echo(f"Inbox row {reading.row} reads as {reading.text}.", err=True)
    if report.reply:
        click.secho(f"--- Reply to {player} ---", bold=True, err=True)
        click.echo(report.reply)
        click.secho("---", bold=True, err=True)
    with redirect_stdout(sys.stderr):
        output.finish(report)


def _from_clipboard() -> str:
    if (text := asking.clipboard()) is None:
        raise UsageError(
            "The clipboard cannot be read here. On Linux, install xclip or wl-clipboard. Or leave out --clipboard, "
            "and paste the message when asked."
        )
    return text
