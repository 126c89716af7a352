"""The `hostkit` command, and how each way of stopping becomes an exit status."""

from typing import Any

import click

from hostkit import BookError, NeedsHost, UsageError, Wait, reporting_waits
from hostkit.cli import (
    authoring,
    copies,
    desk,
    discord,
    editing,
    fairness,
    google,
    output,
    pictures,
    playing,
    posting,
    publishing,
    season,
    setting_up,
    simulating,
    speaking,
    spelling,
    webhooks,
)

SECTIONS: dict[str, list[click.Command]] = {
    "Hosting from one window": [desk.desk],
    "Setting up": [setting_up.demo, setting_up.games, setting_up.new, season.season, setting_up.handout],
    "Playing": [
        *(playing.start, playing.check, playing.add, playing.confirm, playing.sync, speaking.remind),
        *(playing.watch, playing.resolve, playing.undo, editing.void, editing.decide),
    ],
    "Publishing": [
        *(speaking.announce, publishing.show, publishing.outbox, pictures.pictures),
        *(posting.post, webhooks.webhooks, publishing.export, speaking.recap),
    ],
    "Discord": [discord.discord],
    "Copies and backups": [copies.claim, copies.restore],
    "Fairness": [fairness.audit, fairness.verify],
    "Google Sheets": [google.login, google.copy],
    "Writing a game": [setting_up.try_design, authoring.scaffold, simulating.simulate],
}


class _Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Text that starts with a bullet is no option, and a space in front is the way to tell click so.
        return super().parse_args(ctx, [f" {arg}" if arg.startswith("- ") else arg for arg in args])

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, commands in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(f"{each.name:8}", each.get_short_help_str(80)) for each in commands])


def _print_wait(wait: Wait) -> None:
    click.echo(f"{wait.reason} Waiting {wait.seconds} s...", err=True)


def _report_stops(command: click.Command) -> None:
    """Have a command, and every command under it, print hostkit's waits and errors, and exit with their status."""
    if isinstance(command, click.Group):
        for each in command.commands.values():
            _report_stops(each)
    elif callback := command.callback:

        @click.pass_context
        def run(ctx: click.Context, /, **given: Any) -> None:
            try:
                with reporting_waits(_print_wait):
                    callback(**given)
            except NeedsHost as stop:
                output.print_report(stop.report)
                ctx.exit(1)
            except (UsageError, BookError) as error:
                click.echo(spelling.spell_error(error), err=True)
                ctx.exit(2 if isinstance(error, UsageError) else 3)

        command.callback = run


@click.group(
    cls=_Commands,
    commands=[command for commands in SECTIONS.values() for command in commands],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="hostkit")
def hostkit_command() -> None:
    """Host strategy games in the style of The Genius from a spreadsheet.

    New here? Run `hostkit demo`. BOOK is an .xlsx file, which you save and close before a command that writes,
    or the link of a Google sheet, in quotes.
    """


authoring.offer_game_file(hostkit_command)
_report_stops(hostkit_command)
