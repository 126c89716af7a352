"""The commands and their options."""

import json
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, Literal

import click

import hostkit
from hostkit.cli import output
from hostkit.errors import BookError, NeedsHost, UsageError
from hostkit.report import Report


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        """In the order in which a host meets them."""
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except NeedsHost as stop:
            output.print_report(stop.report)
            ctx.exit(1)
        except (UsageError, BookError) as error:
            click.echo(str(error), err=True)
            ctx.exit(2 if isinstance(error, UsageError) else 3)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="hostkit")
def hostkit_command() -> None:
    """Host strategy games in the style of The Genius from a spreadsheet.

    New here? Run `hostkit demo`. BOOK is the match's .xlsx workbook: save and close it before a command
    that writes.
    """


def _pairs(ctx: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    pairs = {}
    for text in given:
        name, equals, value = text.partition("=")
        if not equals:
            raise click.BadParameter(f'write it as "{option.metavar}", with the quotes.')
        if name in pairs:
            raise click.BadParameter(f"{name} is given twice.")
        pairs[name] = value
    return pairs


def writes_book(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command BOOK and the options that go past its safeguards, and hand it the match."""

    @click.argument("book")
    @click.option("--ignore-lock", is_flag=True, help="Write despite a lock file left by a crash.")
    @allow_link_sharing
    @wraps(command)
    def with_match(book: str, ignore_lock: bool, allow_link_sharing: bool, **options: Any) -> None:
        command(hostkit.open(book, ignore_lock=ignore_lock, allow_link_sharing=allow_link_sharing), **options)

    return with_match


book = click.argument("book")
allow_link_sharing = click.option(
    "--allow-link-sharing", is_flag=True, help="Write secrets to a Google sheet that anyone with the link can open."
)
dry_run = click.option("--dry-run", is_flag=True, help="Show what would be written, and write nothing.")
amend = click.option("--amend", is_flag=True, help="Accept edits to published history, and write corrections.")
bots = click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="PLAYER=FILE.py",
    callback=_pairs,
    help="Run this file to move for a player.",
)
deadline = click.option(
    "--deadline", metavar="TIME", help='For the round that opens: a time such as "2026-03-02 20:00", or auto.'
)


@hostkit_command.command()
@click.argument("folder", metavar="[DIR]", default="hostkit-demo")
def demo(folder: str) -> None:
    """Play an example match in a real workbook."""
    from hostkit.cli.tour import play_and_show

    play_and_show(folder)


@hostkit_command.command()
@click.argument("game", required=False)
def games(game: str | None) -> None:
    """List the games, or show one game's rules, tabs and rulings."""
    from hostkit.cli.tour import list_games

    if game:
        click.echo(hostkit.describe_game(game))
        output.print_next(f'`hostkit new {game} match.xlsx --players "Ann,Bo,Cy"` makes a workbook for it.')
    else:
        list_games()


@hostkit_command.command()
@click.argument("game")
@book
@click.option("--players", required=True, help='The players in seat order, such as "Ann,Bo,Cy".')
@click.option("--seed", help="Fixes the deal. For a real match, leave it to be drawn.")
@click.option("--set", "settings", multiple=True, metavar="NAME=VALUE", callback=_pairs, help="A setting or ruling.")
def new(game: str, book: str, players: str, seed: str | None, settings: dict[str, str]) -> None:
    """Make a match workbook, and deal its setup."""
    from hostkit.creation import new_match

    report = new_match(game, book, players.split(","), settings | ({"seed": seed} if seed else {}))
    click.echo(f"Made {book}. It holds the secrets of the match, so never share it with a player.")
    output.print_report(report)


@hostkit_command.command()
@writes_book
@deadline
@dry_run
def start(match: "hostkit.Match", **options: Any) -> None:
    """Check the setup, and write the opening post and DMs."""
    _run(match.start, options)


@hostkit_command.command()
@book
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def check(book: str, as_json: bool) -> None:
    """Show the open round, who is missing and every problem. Writes nothing."""
    from hostkit.render.export import check_json

    try:
        report = hostkit.open(book).check()
    except NeedsHost as stop:
        report = stop.report
    if as_json:
        click.echo(json.dumps(check_json(report), indent=2))
    else:
        output.print_report(report, every_problem=True)
    click.get_current_context().exit(int(report.needs_host))


@hostkit_command.command()
@writes_book
@amend
@bots
@dry_run
def sync(match: "hostkit.Match", **options: Any) -> None:
    """Take in new rows, answer instant actions and write receipts."""
    _run(match.sync, options)


@hostkit_command.command()
@writes_book
@click.argument("player")
@click.argument("message", required=False)
@click.option("--clipboard", is_flag=True, help="Take the message from the clipboard.")
@click.option("--sent", metavar="TIME|LINK|ID", help="When it was sent: a time, or its Discord message link or id.")
@click.option("--round", type=int, metavar="N", help="Its round, if not the open one.")
def add(match: "hostkit.Match", player: str, message: str | None, clipboard: bool, **options: Any) -> None:
    """Put a typed message in the Inbox, sync, and print the reply.

    With no MESSAGE, it is read from standard input.
    """
    from hostkit.cli import adding

    adding.add(match, player, adding.take_message(message, clipboard), **options)


def _last_round(ctx: click.Context, option: click.Parameter, text: str | None) -> int | Literal["end"] | None:
    if text is None or text.isdecimal():
        return None if text is None else int(text)
    if text.casefold() != "end":
        raise click.BadParameter("give the number of a round, or end.")
    return "end"


@hostkit_command.command()
@writes_book
@click.option("--through", metavar="N|end", callback=_last_round, help="Close every round up to this one.")
@click.option("--allow-missing", is_flag=True, help="Give missing players the game's default.")
@deadline
@amend
@bots
@dry_run
def resolve(match: "hostkit.Match", **options: Any) -> None:
    """Sync, close the open round and write its results."""
    _run(match.resolve, options)


@hostkit_command.command()
@writes_book
@dry_run
def undo(match: "hostkit.Match", **options: Any) -> None:
    """Reopen the last resolved round."""
    _run(match.undo, options)


@hostkit_command.command()
@writes_book
@click.option("--dir", "folder", metavar="DIR", help="Make xlsx files in this folder.")
def handout(match: "hostkit.Match", folder: str | None) -> None:
    """Make each player a sheet of their own to send moves from."""
    output.print_report(match.handout(folder=folder))


@hostkit_command.command()
@writes_book
@dry_run
def post(match: "hostkit.Match", **options: Any) -> None:
    """Release the results to the players' own sheets."""
    _run(match.post, options)


@hostkit_command.command()
@writes_book
@click.option("--interval", type=click.FloatRange(min=1), default=60, metavar="SECONDS", help="The wait between syncs.")
def watch(match: "hostkit.Match", interval: float) -> None:
    """Keep syncing, so that players get answers while you are away."""
    from hostkit.cli import watching

    watching.watch(match, interval)


@hostkit_command.command()
@book
@click.option("--to", metavar="PLAYER", help="This player's DMs, in place of the public messages.")
@click.option("--round", type=int, metavar="N", help="Only this round's.")
@click.option("--latest", is_flag=True, help="Only the newest batch.")
@click.option("--format", type=click.Choice(["text"]), default="text")
def show(book: str, **options: Any) -> None:
    """Print messages, ready to paste."""
    if text := hostkit.open(book).show(**options):
        click.echo(text)
        where = "to that player alone" if options["to"] else "where all the players can see it"
        output.print_next(f"Send this {where}.", aside=True)
    else:
        output.print_next(
            "There are no such messages yet. `hostkit check` says what the match is waiting for.", aside=True
        )


@hostkit_command.command()
@book
@click.option("--format", type=click.Choice(["json"]), default="json")
@click.option("--full", is_flag=True, help="Include the secrets.")
@click.option("-o", "--output", "file", type=click.Path(path_type=Path), help="Write to this file.")
def export(book: str, file: Path | None, **options: Any) -> None:
    """Print the standings, as far as they are public."""
    text = hostkit.open(book).export(**options)
    if file:
        output.save(file, text)
    else:
        click.echo(text)
    what = file or "This"
    advice = (
        "holds secrets, so keep it to yourself" if options["full"] else "holds only what is public, so you may share it"
    )
    output.print_next(f"{what} {advice}.", aside=True)


def _run(operation: Callable[..., Report], options: dict[str, Any]) -> None:
    try:
        report = operation(**options)
    except NeedsHost as stop:
        report = stop.report
    output.print_report(report, dry_run=options["dry_run"])
    click.get_current_context().exit(int(report.needs_host))
