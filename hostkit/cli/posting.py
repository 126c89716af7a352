"""The commands that deliver messages: `post`, and `webhooks`, which says where to."""

from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from hostkit.cli import asking, options, output
from hostkit.errors import BookError, UsageError

if TYPE_CHECKING:
    from hostkit import Match
    from hostkit.delivery.discord.courier import Part
    from hostkit.match.posting import Posting


@click.command()
@options.takes_book(writes=True)
@click.option("--yes", is_flag=True, help="Send without asking first.")
@options.dry_run
def post(match: "Match", yes: bool, dry_run: bool) -> None:
    """Send what is unsent to Discord and to the players' own sheets."""
    posting = match._posting()
    if not dry_run and _ask_about_doubts(posting):
        posting = match._posting()
    _confirm_and_send(match, posting, yes, dry_run)


@click.command()
@options.takes_book(writes=True)
@click.option("--add", multiple=True, metavar="PLAYER|public", help="Add this channel's webhook. Its URL is asked for.")
@click.option("--remove", multiple=True, metavar="PLAYER|public", help="Forget this channel's webhook.")
@click.option(
    "--from", "source", metavar="BOOK", help="Take over those of an earlier match, or of this one's old place."
)
def webhooks(match: "Match", add: tuple[str, ...], remove: tuple[str, ...], source: str | None) -> None:
    """List, add or remove the Discord channels that `post` sends to."""
    from hostkit.cli import wiring

    wiring.rewire(match, add, remove, source)


def _ask_about_doubts(posting: "Posting") -> bool:
    """Ask whether each unconfirmed message arrived. False if there are none."""
    doubts = posting.doubts()
    for part in doubts:
        _print_part(f"Cut off on its way to {_channel(part)}", part)
        if (arrived := asking.yes_or_no(f"Look in {_channel(part)}. Is this message there?")) is not None:
            posting.settle_doubt(part, arrived)
    return bool(doubts)


def _confirm_and_send(match: "Match", posting: "Posting", yes: bool, dry_run: bool) -> None:
    if dry_run or posting.is_stopped:
        output.finish(posting.preview(), dry_run=dry_run)
    if _print_plan(posting) and not yes:
        agreed = asking.yes_or_no("Send them?")
        if agreed is None and posting.for_discord:
            raise UsageError("Nothing was sent, since nobody answered. To post without being asked, add --yes.")
        if agreed is False:
            output.print_next("Nothing was sent. Add --dry-run to read the messages, or run this again to send them.")
            return
        posting = posting.refreshed()
    try:
        output.finish(replace(posting.send(), messages=()))
    except BookError as error:
        if not posting.refused():
            raise
        click.echo(error, err=True)
        if not _offer_to_skip(posting):
            raise click.exceptions.Exit(3) from None
        _confirm_and_send(match, match._posting(), yes, dry_run)


def _offer_to_skip(posting: "Posting") -> bool:
    """False if the host skips none of the refused messages."""
    skipped = False
    for part in posting.refused():
        if asking.yes_or_no(f"Skip the message that was refused in {_channel(part)}, and send it yourself?"):
            _print_part(f"Yours to paste into {_channel(part)}", part)
            posting.skip(part)
            skipped = True
    return skipped


def _print_part(title: str, part: "Part") -> None:
    click.secho(f"--- {title} ---", bold=True)
    click.echo(f"{part.text}\n")


def _channel(part: "Part") -> str:
    return "the public channel" if part.post.to is None else f"{part.post.to}'s channel"


def _print_plan(posting: "Posting") -> bool:
    """Say who will get what, without the words, since a host may be sharing the screen. False if nobody will."""
    from hostkit.kit import counted, listing
    from hostkit.render.advice import audiences

    lines: dict[str | None, list[str]] = {}
    for route, messages in (("Discord", posting.for_discord), ("their sheet", posting.for_sheets)):
        for to, count in Counter(message.to for message in messages).items():
            rounds = sorted({message.round for message in messages if message.to == to})
            about = f"{'rounds' if len(rounds) > 1 else 'round'} {listing(rounds)}"
            lines.setdefault(to, []).append(f"{counted(count, 'message')} to {route} ({about})")
    for to, routes in lines.items():
        click.echo(f"{to or 'Public'}: {', and '.join(routes)}")
    if not lines:
        click.echo("Nothing is waiting to be sent.")
    elif posting.by_hand:
        click.echo(f"Yours to send by hand: {audiences(posting.by_hand)}.")
    return bool(lines)
