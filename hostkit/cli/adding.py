"""`hostkit add`: getting hold of the message, and printing the reply."""

import sys
from contextlib import redirect_stdout
from dataclasses import replace
from typing import Any

import click

from hostkit import Match, Report, UsageError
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


def add(match: Match, player: str | None, message: str, **options: Any) -> None:
    report = output.attempt(match.add, player, message, **options)
    is_answered = len(report.added) == 1 and report.reply
    verdicts = dict.fromkeys(report.chat, "is answered" if is_answered else "holds no move")
    verdicts |= {each.row: f"probably means {each.text}, which waits for a yes" for each in report.proposals}
    verdicts |= {each.row: f"reads as {each.text}" for each in report.readings}
    for added in report.added:
        whose = f" ({added.player}, {added.sent:%a %H:%M})" if added.sent else ""
        click.echo(f"Inbox row {added.row}{whose} {verdicts.get(added.row, 'is not acted on')}.", err=True)
    for reply in report.replies:
        # Several players' replies must never be piped into one message.
        _print_reply(reply.to, reply.text, is_pipeable=bool(report.reply) and not options["dry_run"])
    _finish(report, [each.row for each in report.added], options["dry_run"])


def settled(report: Report, row: int, dry_run: bool) -> None:
    """Print what came of confirming or dismissing a proposal."""
    if report.reply:
        _print_reply(f"the author of row {row}", report.reply, is_pipeable=not dry_run)
    _finish(report, [row], dry_run)


def _print_reply(to: str | None, text: str, is_pipeable: bool) -> None:
    """Print the reply for one player.

    Only the reply goes to standard output, so that what is pasted back can hold nothing else.
    """
    click.secho(f"--- Reply to {to} ---", bold=True, err=True)
    click.echo(text, err=not is_pipeable)
    click.secho("---", bold=True, err=True)


def _finish(report: Report, rows: list[int], dry_run: bool) -> None:
    """Print the problems of these rows of the Inbox and of the run as a whole. The others are only counted."""
    others = [
        each
        for each in report.problems
        if each.kind in ("warning", "illegal", "question") and not report.changes
        if each.tab or each.player
        if each.tab != "Inbox" or each.row not in (None, *rows)
    ]
    problems = tuple(each for each in report.problems if each not in others)
    with redirect_stdout(sys.stderr):
        if others:
            click.echo(f"Other problems: {len(others)}. They are in the Problems tab.")
        messages = () if dry_run else report.messages
        output.finish(replace(report, problems=problems, messages=messages), dry_run=dry_run)


def _from_clipboard() -> str:
    if (text := asking.clipboard()) is None:
        raise UsageError(
            "The clipboard cannot be read here. On Linux, install xclip or wl-clipboard. Or leave out --clipboard, "
            "and paste the message when asked."
        )
    return text
