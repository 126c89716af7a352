"""`hostkit webhooks`: the conversation in which a host gives audiences their channels."""

from collections.abc import Collection, Sequence

import click

from hostkit import Match
from hostkit.cli import asking, output
from hostkit.delivery.discord.address import WHERE_TO_FIND, Address
from hostkit.delivery.discord.channels import Channels, Pasted, channel_name
from hostkit.delivery.discord.courier import greet
from hostkit.engine.posts import Audience
from hostkit.errors import UsageError
from hostkit.kit import Roster, counted
from hostkit.parsing.players import require_player
from hostkit.render import advice

# The second is for a match in which a player goes by the first.
_PUBLIC = ("public", "everyone")
_PASTED: tuple[Pasted, ...] = ("all", "older", "none")


def rewire(match: Match, add: Sequence[str], remove: Sequence[str], source: str | None) -> None:
    if any("webhooks/" in word.casefold() for word in (*add, *remove, source or "")):
        raise UsageError("Name a player, or public. The URL is asked for, which keeps it out of your shell's history.")
    session = match._session("webhooks")
    channels, book = session.open_channels(), session.location
    new, old = ([_audience(name, channels) for name in names] for names in (add, remove))
    if gone := [to for to in new if to not in channels.audiences]:
        raise UsageError(f"{gone[0]} has no seat in the open round, and is sent nothing. See the Players tab.")
    if new and not source:
        session.require_original()
    if new and channels.original and not source:
        raise UsageError(advice.webhooks_elsewhere(book, channels.original))
    if (new or source) and not session.channels:
        session.key_discord()
        channels = match._session("webhooks").open_channels()

    for to in old:
        channels.remove(to)
    if source:
        _take_over(match, channels, source)
        channels = match._session("webhooks").open_channels()
    if new:
        click.echo(WHERE_TO_FIND)
    for to in new:
        _add(channels, to)
    _list(channels, book)


def _audience(name: str, channels: Channels) -> Audience:
    roster = channels.run.inputs.roster
    if player := roster.find(name) or Roster(filter(None, channels.webhooks)).find(name):
        return player
    return None if name.casefold() in _PUBLIC else require_player(name, roster)


def _add(channels: Channels, to: Audience) -> None:
    address = Address.read(asking.secret(f"Paste the webhook URL of {channel_name(to)}") or "")
    channels.require_unused(to, address)
    webhook = greet(address, to)
    channels.require_unshared(to, webhook)
    readers = "every player" if to is None else f"{to}, and no other player,"
    if not asking.yes_or_no(f"hostkit has said hello there. Find it. Can {readers} read that channel?"):
        raise UsageError(f"The webhook was not added. Run this again with one that is in {channel_name(to)}.")
    _ask_what_was_pasted(channels, [to])
    channels.add(to, webhook)


def _take_over(match: Match, channels: Channels, source: str) -> None:
    offer = channels.offered_by(source)
    if not offer.webhooks:
        raise UsageError("None of those webhooks is for an audience that lacks one here. Add new ones with --add.")
    click.echo(f"{offer.workbook} has webhooks for {advice.audiences(offer.webhooks)}.")
    if offer.key == channels.run.journal.discord_key:
        click.echo("It is the same match, so only this workbook will post and collect from now on.")
    if not asking.yes_or_no("Is each channel still read by the same people, and right for this match?"):
        raise UsageError("No webhook was taken over. Add new ones with --add.")
    _ask_what_was_pasted(channels, offer.webhooks)
    if offer.key == channels.run.journal.discord_key:
        match.claim()
    channels.adopt(offer)


def _ask_what_was_pasted(channels: Channels, audiences: Collection[Audience]) -> None:
    if waiting := channels.unsent(audiences):
        whose = advice.audiences(said.to for said in waiting)
        click.echo(f"hostkit has written {counted(len(waiting), 'message')} that it has not posted: {whose}.")
        question = "Which have you sent by hand: all, the older ones but not the newest batch, or none?"
        if (pasted := asking.choice(question, _PASTED)) is None:
            raise UsageError("The webhook was not added, since nobody answered. Run the command again.")
        channels.mark_pasted(audiences, pasted)


def _list(channels: Channels, book: str) -> None:
    seated, webhooks = channels.audiences, channels.webhooks
    for to in dict.fromkeys((*seated, *webhooks)):
        state = f"posts to channel {webhooks[to].channel}" if to in webhooks else "no webhook"
        click.echo(f"{to or 'Public'}: {state if to in seated else 'has no seat, and is sent nothing'}")
    if channels.original:
        output.print_next(advice.webhooks_elsewhere(book, channels.original))
        return
    public = next((word for word in _PUBLIC if not channels.run.inputs.roster.find(word)), _PUBLIC[0])
    lacking = [to or public for to in seated if to not in webhooks]
    steps = [f"{advice.command('webhooks', book, '--add', name)} adds one." for name in lacking[:1]]
    if channels.live:
        steps.append(f"{advice.command('post', book)} shows who will get what, and asks before it sends.")
    output.print_next("\n".join(steps))
