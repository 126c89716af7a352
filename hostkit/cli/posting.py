"""`hostkit post`: showing the plan, asking about it, and sending."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import click

import hostkit
from hostkit.cli import asking, options, output, spelling

if TYPE_CHECKING:
    from hostkit import Match, PostPart, PostPlan, Season


@click.command()
@options.takes_book(writes=True, seasons=True)
@click.option("--yes", is_flag=True, help="Send without asking first.")
@options.dry_run
def post(match: "Match | Season", yes: bool, dry_run: bool) -> None:
    """Send what is unsent to Discord and to the players' own sheets."""
    if dry_run:
        output.finish(output.attempt(match.post, dry_run=True), dry_run=True)
    plan = match.plan_post()
    if plan.doubts:
        _ask_about_doubts(match, plan.doubts)
        plan = match.plan_post()
    _confirm_and_send(match, plan, yes)


def channel_name(to: str | None) -> str:
    return "the public channel" if to is None else f"{to}'s channel"


def _ask_about_doubts(match: "Match | Season", doubts: Sequence["PostPart"]) -> None:
    for part in doubts:
        _print_part(f"Cut off on its way to {channel_name(part.to)}", part)
        if (arrived := asking.yes_or_no(f"Look in {channel_name(part.to)}. Is this message there?")) is not None:
            match.settle_doubt(part.id, arrived=arrived)


def _confirm_and_send(match: "Match | Season", plan: "PostPlan", yes: bool) -> None:
    click.echo(plan.summary)
    if (plan.to_discord or plan.to_sheets) and not yes:
        agreed = asking.yes_or_no("Send them?")
        if agreed is None and plan.to_discord:
            raise hostkit.UsageError("Nothing was sent, since nobody answered. To post without being asked, add --yes.")
        if agreed is False:
            output.print_next("Nothing was sent. Add --dry-run to read the messages, or run this again to send them.")
            return
    try:
        output.finish(replace(output.attempt(match.post, token=plan.token), messages=()))
    except hostkit.PostRefused as refusal:
        click.echo(spelling.spell_error(refusal), err=True)
        if not _offer_to_skip(match, refusal.parts):
            raise click.exceptions.Exit(3) from None
        _confirm_and_send(match, match.plan_post(), yes)


def _offer_to_skip(match: "Match | Season", refused: Sequence["PostPart"]) -> bool:
    """Ask about each refused message, and return whether the host skipped any."""
    skipped = False
    for part in refused:
        if asking.yes_or_no(f"Skip the message that was refused in {channel_name(part.to)}, and send it yourself?"):
            _print_part(f"Yours to paste into {channel_name(part.to)}", part)
            match.skip_refused(part.id)
            skipped = True
    return skipped


def _print_part(title: str, part: "PostPart") -> None:
    click.secho(f"--- {title} ---", bold=True)
    click.echo(f"{part.text}\n")
