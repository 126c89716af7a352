"""The commands of the host's loop."""

import json
import re
from typing import TYPE_CHECKING, Any, Literal

import click

import hostkit
from hostkit import UsageError
from hostkit.cli import options, output, spelling

if TYPE_CHECKING:
    from hostkit import Match, Season


@click.command()
@options.takes_book(writes=True)
@options.deadline
@options.dry_run
def start(match: "Match", **given: Any) -> None:
    """Check the setup, and write the opening post and DMs."""
    output.finish(output.attempt(match.start, **given), dry_run=given["dry_run"])


@click.command()
@options.takes_book(writes=False, seasons=True)
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def check(book: "Match | Season", as_json: bool) -> None:
    """Show the open round, who is missing and every problem. Writes nothing."""
    report = output.attempt(book.check)
    if as_json:
        click.echo(json.dumps(spelling.spell_report(report).as_json(), indent=2))
        click.get_current_context().exit(int(report.needs_host))
    output.finish(report, every_problem=True)


@click.command()
@options.takes_book(writes=True, seasons=True)
@options.amend
@options.bots
@options.dry_run
def sync(book: "Match | Season", bots: dict[str, str], **given: Any) -> None:
    """Take in new rows, answer instant actions and write receipts."""
    if isinstance(book, hostkit.Match):
        given["bots"] = bots
    elif bots:
        raise UsageError("Bots play in matches, and this is a season. Leave out --bot.")
    output.finish(output.attempt(book.sync, **given), dry_run=given["dry_run"])


@click.command()
@options.takes_book(writes=True)
@click.argument("player", required=False)
@click.argument("message", required=False)
@click.option("--clipboard", is_flag=True, help="Take the message from the clipboard.")
@click.option("--sent", metavar="TIME|LINK|ID", help="When it was sent: a time, or its Discord message link or id.")
@click.option("--round", type=int, metavar="N", help="Its round, if not the open one.")
@options.dry_run
def add(match: "Match", player: str | None, message: str | None, clipboard: bool, **given: Any) -> None:
    """Put a typed message in the Inbox, sync, and print the reply.

    With no MESSAGE, it is read from standard input. PLAYER may be left out for text that is copied from Discord
    with its names and times.
    """
    from hostkit.cli import adding

    # No name runs over a line, or has the time before it that Discord's compact mode shows.
    if player and message is None and re.search(r"\n|^\[.*\d:\d\d.*\]", player.strip()):
        player, message = None, player
    adding.add(match, player, adding.take_message(message, clipboard), **given)


@click.command()
@options.takes_book(writes=True)
@click.argument("row", type=click.IntRange(1))
@click.option("--dismiss", is_flag=True, help="Set the proposal aside instead.")
@options.amend
@options.dry_run
def confirm(match: "Match", row: int, dismiss: bool, amend: bool, dry_run: bool) -> None:
    """Act on what a message probably means, sync, and print the reply.

    ROW is the message's row in the Inbox.
    """
    from hostkit.cli import adding

    if dismiss:
        report = output.attempt(match.dismiss, row, dry_run=dry_run)
    else:
        report = output.attempt(match.confirm, row, amend=amend, dry_run=dry_run)
    adding.settled(report, row, dry_run)


@click.command()
@options.takes_book(writes=True)
@click.option(
    "--interval",
    type=click.FloatRange(1, 86_400),
    default=60,
    metavar="SECONDS",
    help="The wait between syncs. 60 unless given.",
)
@click.option("--post", is_flag=True, help="Post answers and receipts to Discord. Results still wait for `post`.")
def watch(match: "Match", interval: float, post: bool) -> None:
    """Keep syncing, so that players get answers while you are away.

    With the Discord bot, this stays connected and answers each message as it comes.
    """
    from hostkit.cli import watching

    watching.watch(match, interval, post)


def _last_round(ctx: click.Context, option: click.Parameter, text: str | None) -> int | Literal["end"] | None:
    if text is None or text.isdecimal():
        return None if text is None else int(text)
    if text.casefold() != "end":
        raise click.BadParameter("give the number of a round, or end.")
    return "end"


@click.command()
@options.takes_book(writes=True)
@click.option("--through", metavar="N|end", callback=_last_round, help="Close every round up to this one.")
@click.option("--allow-missing", is_flag=True, help="Give missing players the game's default.")
@options.deadline
@options.amend
@options.bots
@options.dry_run
def resolve(match: "Match", **given: Any) -> None:
    """Sync, close the open round and write its results."""
    output.finish(output.attempt(match.resolve, **given), dry_run=given["dry_run"])


@click.command()
@options.takes_book(writes=True)
@options.dry_run
def undo(match: "Match", dry_run: bool) -> None:
    """Reopen the last resolved round."""
    output.finish(output.attempt(match.undo, dry_run=dry_run), dry_run=dry_run)
