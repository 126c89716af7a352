"""The arguments and options that several commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

import hostkit
from hostkit.cli.lean import import_openpyxl

Command = Callable[..., None]


def pairs(ctx: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    found = {}
    for text in given:
        name, equals, value = text.partition("=")
        if not equals:
            raise click.BadParameter(f'write it as "{option.metavar}", with the quotes.')
        if name in found:
            raise click.BadParameter(f"{name} is given twice.")
        found[name] = value
    return found


ignore_lock = click.option("--ignore-lock", is_flag=True, help="Write despite a lock file left by a crash.")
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
    callback=pairs,
    help="Run this file to play a seat. May be repeated.",
)
deadline = click.option(
    "--deadline", metavar="TIME", help='For the round that opens: a time such as "tomorrow 9pm" or 24h, or auto.'
)


def takes_book(*, writes: bool, seasons: bool = False) -> Callable[[Command], Command]:
    """Give a command BOOK, and hand it the match. One that writes also gets the ways past its safeguards."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_book(book: str, ignore_lock: bool = False, allow_link_sharing: bool = False, **options: Any) -> None:
            import_openpyxl()
            opener = hostkit.open_any if seasons else hostkit.open
            command(opener(book, ignore_lock=ignore_lock, allow_link_sharing=allow_link_sharing), **options)

        return click.argument("book")(ignore_lock(allow_link_sharing(with_book)) if writes else with_book)

    return decorate
