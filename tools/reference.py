"""The parts of the manual that are made from the code, as Markdown."""

import inspect
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

import click

import hostkit
from hostkit.cli.commands import SECTIONS
from hostkit.games import DEMO_GAME
from hostkit.kit import Bullets, Heading
from hostkit.kit.tabs import NOTE, PLAYER, ROUND, TIME, VOID
from hostkit.match.creation import require_game
from hostkit.match.publisher import Publisher
from hostkit.match.webhook_methods import WebhookMethods
from hostkit.match.workbook import Workbook
from hostkit.parsing.schedule import SCHEDULE
from hostkit.parsing.standard import Basics, input_tabs
from hostkit.render.text.reference import game_reference

_COMMON_OPTIONS = ("--ignore-lock", "--allow-link-sharing", "--game-file")
_BOTH = "A `Match` and a `Season` both have these."
_COMMON_COLUMNS = (ROUND, PLAYER, TIME, VOID, NOTE)


def game(name: str) -> Iterator[str]:
    for block in game_reference(require_game(name)):
        if isinstance(block, Bullets):
            yield "\n".join(f"- {item}" for item in block.items)
        else:
            yield f"## {block.text}" if isinstance(block, Heading) else str(block)


def commands() -> Iterator[str]:
    takers: dict[tuple[str, str], list[str]] = {}
    for title, section in SECTIONS.items():
        yield f"## {title}"
        for name, command in _leaves(section):
            context = click.Context(command)
            usage = " ".join([name, *command.collect_usage_pieces(context)[1:]])
            yield f"### `{usage}`"
            yield inspect.cleandoc(command.help or "")
            named = (each for each in command.params if isinstance(each, click.Option))
            options = [record for each in named if (record := each.get_help_record(context))]
            common = [each for each in options if each[0].startswith(_COMMON_OPTIONS)]
            yield _table(
                ("Option", "Meaning"), [(f"`{o}`", _plain(text)) for o, text in options if (o, text) not in common]
            )
            for each in common:
                takers.setdefault(each, []).append(f"`{name}`")
    everyone = max(map(len, takers.values()))
    yield "## Options that many commands take"
    yield _table(
        ("Option", "Meaning", "On"),
        [(f"`{o}`", text, "All" if len(on) == everyone else ", ".join(on)) for (o, text), on in takers.items()],
    )


def standard_tabs() -> Iterator[str]:
    any_game = require_game(DEMO_GAME)
    own = {tab.name for tab in any_game.tabs()}
    yield "### Every tab of moves"
    yield _table(("Column", "Holds"), [(f"`{each.header}`", each.note) for each in _COMMON_COLUMNS])
    for tab in input_tabs(any_game).values():
        if tab.name not in own:
            yield f"### {tab.name}"
            yield tab.about + " It is a tab of moves." * tab.takes_submissions
            columns = (*tab.row.columns, *tab.remarks)
            yield _table(("Column", "Holds"), [(f"`{each.header}`", each.note) for each in columns])
    yield "### Settings in Match"
    yield _table(
        ("Setting", "Value"), [(f"`{each.header.lower()}`", each.note) for each in (*Basics.columns, SCHEDULE)]
    )


def library() -> Iterator[str]:
    yield "## Functions"
    yield _callables((name, getattr(hostkit, name)) for name in hostkit.__all__)
    for title, owners, kind in (
        ("Match", "", hostkit.Match),
        ("Season", "", hostkit.Season),
        ("Both", _BOTH, Workbook),
        ("Posting", _BOTH, Publisher),
        ("Webhooks", "Only a `Match` has these.", WebhookMethods),
    ):
        yield f"## {title}"
        yield owners
        yield "" if kind is Workbook else inspect.getdoc(kind) or ""
        yield _callables(vars(kind).items())


PAGES: dict[str, Callable[[], Iterable[str]]] = {"commands": commands, "workbook": standard_tabs, "library": library}


def _leaves(commands: Iterable[click.Command], prefix: str = "") -> Iterator[tuple[str, click.Command]]:
    for command in commands:
        if isinstance(command, click.Group):
            yield from _leaves(command.commands.values(), f"{prefix}{command.name} ")
        else:
            yield f"{prefix}{command.name}", command


def _plain(text: str) -> str:
    """Without the range that click appends, which it words differently from one version to the next."""
    return text.partition("  [")[0]


def _callables(named: Iterable[tuple[str, object]]) -> str:
    public = ((name, each) for name, each in named if inspect.isfunction(each) and not name.startswith("_"))
    return "\n".join(f"- `{name}{_signature(each)}`\\\n  {_one_line(each.__doc__)}" for name, each in public)


def _signature(function: Callable[..., object]) -> str:
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values() if each.name != "self"]
    returns = signature.return_annotation
    kind = returns if isinstance(returns, str) else inspect.formatannotation(returns)
    kind = re.sub(r"(\w+\.)+(?=\w)", "", kind)
    return f"{inspect.Signature(bare)} -> {kind}"


def _one_line(text: str | None) -> str:
    return " ".join((text or "").split())


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = (header, ["---"] * len(header), *rows)
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines if rows)
