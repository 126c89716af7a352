"""The `hostkit discord` commands, which set up the host's own bot."""

import os
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

import hostkit
from hostkit.cli import asking, options, output
from hostkit.cli.google import with_links
from hostkit.cli.webhooks import ask_what_was_sent

if TYPE_CHECKING:
    from hostkit import DiscordPlan, Match, Season


@click.group()
def discord() -> None:
    """Have a bot of your own collect the moves and deliver the results."""


@discord.command()
def login() -> None:
    """Make a Discord bot, give hostkit its token, and get the link that invites it."""
    token = None
    if not os.environ.get("HOSTKIT_DISCORD_TOKEN"):
        bot = hostkit.discord_bot()
        if bot.name is None:
            click.echo("The bot is your own. It is free, and is made once.\n")
            for number, instruction in enumerate(bot.set_up, 1):
                click.echo(f"{number}. {with_links(instruction)}")
            click.echo()
        keep = f", or nothing to keep {bot.name}" if bot.name else ""
        token = asking.secret(f"Paste the bot's token{keep}", optional=bool(bot.name)) or (None if bot.name else "")
    bot = hostkit.discord_sign_in(token)
    where = f"It is in {', '.join(bot.servers.values())}." if bot.servers else "It is in no server yet."
    click.echo(f"Signed in as {bot.name}. {where}")
    output.print_next(
        f"To add it to a server, open this link, pick the server, and click Authorize:\n{bot.invite}\n"
        "Once the players have joined, `hostkit discord connect BOOK` gives a match or a season its channels."
    )


@discord.command()
@options.takes_book(writes=True, seasons=True)
@click.option("--server", metavar="NAME", help="Which server, if the bot is in several.")
@click.option(
    "--member",
    "members",
    multiple=True,
    metavar="PLAYER=USERNAME",
    callback=options.pairs,
    help="Say who a player is. May be repeated.",
)
@click.option(
    "--channel",
    "channels",
    multiple=True,
    metavar="PLAYER=NAME",
    callback=options.pairs,
    help="Use or make this channel for a player. May be repeated.",
)
@click.option("--public", metavar="NAME", help="Use or make this channel for the results.")
@click.option(
    "--host",
    "hosts",
    multiple=True,
    metavar="USERNAME",
    help="Let a host who is no Administrator into the new channels. May be repeated.",
)
@click.option(
    "--remind",
    "reminders",
    multiple=True,
    type=float,
    metavar="HOURS",
    help="Ping those who are missing so long before a deadline. May be repeated. 0 is never.",
)
@click.option("--yes", is_flag=True, help="Connect without asking first.")
@options.dry_run
def connect(book: "Match | Season", public: str | None, yes: bool, dry_run: bool, **wishes: Any) -> None:
    """Pair the players with members, and give them their channels.

    Run it again for a substitute, or to change the reminders. A season is connected for all its matches.
    """
    wishes["reminders"] = wishes["reminders"] or None
    if public:
        wishes["channels"][None] = public
    plan = book.plan_discord(**wishes)
    if not (yes or dry_run):
        plan = _ask_for_members(book, plan, wishes)
    click.echo("\n".join((f"In {plan.server}:", plan.summary, *(f"Warning: {text}" for text in plan.warnings))))
    if dry_run:
        output.print_next("This was a dry run, and nothing was done. Run it again without --dry-run.")
        return
    if not (agreed := yes or asking.yes_or_no("Is each player the right member, and shall hostkit go ahead?")):
        if agreed is None:
            raise hostkit.UsageError("Nothing was done, since nobody answered. To go ahead unasked, add --yes.")
        output.print_next('Nothing was done. To say who a player is, add --member "PLAYER=USERNAME".')
        return
    sent_by_hand = ask_what_was_sent(plan.unsent, "these channels")
    report = book.connect_discord(**wishes, sent_by_hand=sent_by_hand, token=plan.token)
    click.echo("Connected.")
    output.finish(replace(report, problems=()))


@discord.command()
@options.takes_book(writes=True, seasons=True)
def disconnect(book: "Match | Season") -> None:
    """Stop using the bot for a match or a season. Its channels stay."""
    report = book.disconnect_discord()
    click.echo("The bot no longer reads or posts for this workbook.")
    output.finish(report)


def _ask_for_members(book: "Match | Season", plan: "DiscordPlan", wishes: dict[str, Any]) -> "DiscordPlan":
    """Ask who each player is that no member is named after, and add the answers to the wishes."""
    for player in [each.to for each in plan.channels if each.to and not each.member]:
        while name := asking.line(f"Who is {player}? Type their username, or nothing to leave them out:"):
            try:
                plan = book.plan_discord(**wishes | {"members": wishes["members"] | {player: name}})
            except hostkit.UsageError as error:
                click.echo(error)
            else:
                wishes["members"][player] = name
                break
    return plan
