"""`hostkit webhooks`: the conversation in which a host gives audiences their channels."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

import click

from hostkit import UsageError
from hostkit.cli import asking, options, output, spelling
from hostkit.cli.posting import channel_name

if TYPE_CHECKING:
    from hostkit import Match, WebhookList, WebhookState

_SentByHand = Literal["all", "older", "none"]
_ANSWERS: tuple[_SentByHand, ...] = ("all", "older", "none")


@click.command()
@options.takes_book(writes=True)
@click.option("--add", multiple=True, metavar="PLAYER|public", help="Add this channel's webhook. Its URL is asked for.")
@click.option("--remove", multiple=True, metavar="PLAYER|public", help="Forget this channel's webhook.")
@click.option(
    "--from", "source", metavar="BOOK", help="Take over those of an earlier match, or of this one's old place."
)
def webhooks(match: "Match", add: tuple[str, ...], remove: tuple[str, ...], source: str | None) -> None:
    """List, add or remove the Discord channels that `post` sends to."""
    if any("webhooks/" in word.casefold() for word in (*add, *remove, source or "")):
        raise UsageError("Name a player, or public. The URL is asked for, which keeps it out of your shell's history.")
    # A slip in a name should stop the command before anything changes, unless a take-over may put it right.
    for name in () if source else add:
        match.prepare_webhook(name)
    if remove:
        match.remove_webhook(*remove)
    if source:
        _take_over(match, source)
    if add:
        click.echo(match.webhooks().instructions)
    for name in add:
        _add(match, name)
    _print_list(match.webhooks())


def _add(match: "Match", name: str) -> None:
    audience = match.prepare_webhook(name)
    to, channel = audience.to, channel_name(audience.to)
    url = asking.secret(f"Paste the webhook URL of {channel}") or ""
    token = match.greet_webhook(to, url)
    readers = "every player" if to is None else f"{to}, and no other player,"
    if not asking.yes_or_no(f"hostkit has said hello there. Find it. Can {readers} read that channel?"):
        raise UsageError(f"The webhook was not added. Run this again with one that is in {channel}.")
    match.add_webhook(to, url, token=token, sent_by_hand=_ask_about_unsent([audience]))


def _take_over(match: "Match", source: str) -> None:
    offer = match.offered_webhooks(source)
    click.echo(f"{offer.workbook} has webhooks for {_names(offer.audiences)}.")
    if offer.same_match:
        click.echo("It is the same match, so only this workbook will post and collect from now on.")
    if not asking.yes_or_no("Is each channel still read by the same people, and right for this match?"):
        raise UsageError("No webhook was taken over. Add new ones with --add.")
    match.take_over_webhooks(source, sent_by_hand=_ask_about_unsent(offer.audiences))


def _ask_about_unsent(audiences: Sequence["WebhookState"]) -> _SentByHand | None:
    waiting = [each for each in audiences if each.unsent]
    return ask_what_was_sent(sum(each.unsent for each in waiting), _names(waiting))


def ask_what_was_sent(unsent: int, whose: str) -> _SentByHand | None:
    """Ask which unposted messages the host has sent by hand. None if there are no such messages."""
    from hostkit.kit import counted

    if not unsent:
        return None
    click.echo(f"hostkit has written {counted(unsent, 'message')} that it has not posted, for {whose}.")
    question = "Which have you sent by hand: all, the older ones but not the newest batch, or none?"
    if (answer := asking.choice(question, _ANSWERS)) is None:
        raise UsageError("No channel was added, since nobody answered. Run the command again.")
    return answer


def _names(audiences: Sequence["WebhookState"]) -> str:
    from hostkit.kit import listing

    return listing(each.to or "Public" for each in audiences)


def _print_list(webhooks: "WebhookList") -> None:
    for each in webhooks.audiences:
        state = f"posts to channel {each.channel}" if each.channel else "no webhook"
        click.echo(f"{each.to or 'Public'}: {state if each.seated else 'has no seat, and is sent nothing'}")
    output.print_next(spelling.spell_steps(webhooks.steps))
