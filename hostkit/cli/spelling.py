"""The library's advice as the command prints it, with the command to type for each action."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import click

from hostkit import Action, HostkitError, Report, Step, UsageError

GAME_FILES = "hostkit.game_files"
"""In a context's `meta`, the game files of this command, which the next one will need as well."""

_COMMANDS = {
    "add_webhook": "webhooks",
    "connect_discord": "discord connect",
    "describe_game": "games",
    "discord_sign_in": "discord login",
    "list_games": "games",
    "new_season": "season new",
    "save_pictures": "pictures",
    "sign_in": "login",
    "take_over_webhooks": "webhooks",
    "try_design": "try",
}
"""The commands that are named otherwise than the library's calls."""

_FILES = {"audit": "audit.json", "export": "standings.{format}"}
"""Where to save what these calls return."""


def command(name: str, book: str | None = None, /, **arguments: object) -> str:
    """The command for a call of the library, to be named in a sentence."""
    return str(_command(Action(name, book, arguments), stopped=False))


def spell_report(report: Report) -> Report:
    """The report, with the commands written into its next step and its problems."""
    return replace(
        report,
        next_step="\n".join(_lines(report.steps, stopped=report.needs_host)),
        problems=tuple(replace(problem, text="\n".join(_lines(problem.steps))) for problem in report.problems),
    )


def spell_steps(steps: Iterable[Step]) -> str:
    """A line for each step, with its command."""
    return "\n".join(_lines(steps))


def spell_error(error: HostkitError) -> str:
    """The message of an error, with its commands, and the flags of any arguments that it is about."""
    lines = list(_lines(error.steps, stopped=True))
    names = error.arguments if isinstance(error, UsageError) else ()
    options = (param for param in click.get_current_context().command.params if isinstance(param, click.Option))
    if flags := [option.opts[-1] for option in options if option.name in names]:
        lines.append(f"This is about {' and '.join(flags)}.")
    return "\n".join(lines)


def _lines(steps: Iterable[Step], stopped: bool = False) -> Iterator[str]:
    """A line of text for each step.

    If the running command has `stopped` short, advice to repeat it keeps its options.
    """
    for step in steps:
        typed = step.action and (_addition(step.action) or _command(step.action, stopped))
        yield f"{step.text.removesuffix('.')}: {typed}" if typed else step.text


def _addition(action: Action) -> str | None:
    """For an action after which the running command is to be repeated, what to add to that command."""
    match action.name:
        case "open":
            flags = " ".join(f"--{name.replace('_', '-')}" for name in action.arguments)
        case "load_game":
            flags = "--game-file FILE.py"
        case _:
            return None
    return f"add {flags} to the command."


def _command(action: Action, stopped: bool) -> str | None:
    """The command line that carries out an action, or None if there is none."""
    ctx = click.get_current_context()
    path = _COMMANDS.get(action.name, action.name).split()
    if (found := _find_command(ctx, path)) is None:
        return None
    arguments = {**_kept(ctx, action, found, stopped), **action.arguments}
    if action.name == "add_webhook":
        arguments["add"] = arguments.pop("to")
    if action.name in _FILES:
        arguments["file"] = _FILES[action.name].format(format=arguments.pop("format", "json"))
    if book := action.book or ctx.params.get("book"):
        arguments.setdefault("book", book)
    words = [word for param in found.params for word in _parameter(param, arguments)]
    words += [word for file in ctx.meta.get(GAME_FILES, ()) for word in ("--game-file", file)]
    return f"`hostkit {' '.join(map(_quoted, (*path, *words)))}`"


def _find_command(ctx: click.Context, path: list[str]) -> click.Command | None:
    command: click.Command | None = ctx.find_root().command
    for name in path:
        command = command.commands.get(name) if isinstance(command, click.Group) else None
    return command


def _kept(ctx: click.Context, action: Action, command: click.Command, stopped: bool) -> dict[str, Any]:
    """The options of the running command that an advised one needs too."""
    names = ["bots"]
    if stopped and command is ctx.command:
        # Advice to close one round regardless must not grow into closing several.
        names += ["deadline"] if action.arguments else ["deadline", "through", "allow_missing", "dry_run"]
    return {name: ctx.params[name] for name in names if ctx.params.get(name) is not None}


def _parameter(param: click.Parameter, arguments: Mapping[str, Any]) -> Iterator[str]:
    flag = param.opts[:1] if isinstance(param, click.Option) else []
    value = arguments.get(param.name or "")
    if value is None:
        if param.required or param.name in arguments:
            yield from (*flag, (param.metavar or param.name or "").upper())
    elif isinstance(value, bool):
        yield from flag if value else ()
    elif isinstance(value, Mapping):
        for key, each in value.items():
            yield from (*flag, f"{key}={each}")
    else:
        for each in value if isinstance(value, list | tuple) else [value]:
            yield from (*flag, str(each))


def _quoted(word: str) -> str:
    """Double quotes work in every shell, those of Windows included."""
    return word if re.fullmatch(r"[\w./\\:=-]+", word) else f'"{word}"'
