"""Running other people's games, and saying where the fault is when one will not run."""

import inspect
import re
import sys
import tokenize
import traceback
from collections.abc import Iterator, Sequence
from hashlib import sha256
from types import FrameType, ModuleType
from typing import TYPE_CHECKING, Any

from hostkit.errors import UsageError
from hostkit.kit import Game, fold, listing

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

NAME = re.compile("[a-z][a-z0-9]*(-[a-z0-9]+)*")
NAME_RULE = "A game's name is in small letters and digits, with hyphens between its words, such as pot-luck."
STANDARD_TABS = (
    *("Match", "Players", "Transfers", "Inbox", "Deadlines", "Decisions", "Overrides"),
    *("Host", "Problems", "Public", "Standings", "Ledger", "Journal"),
)
_TAB_NAME = re.compile(r"(?!DM |')[^\\/?*\[\]:]{1,31}(?<!')")

_foreign: set[str] = set()
"""The top-level modules of the games that have been loaded here."""


def game_in_file(path: str) -> type[Game[Any]]:
    """Run a Python file, and return the one game that it defines."""
    module = _run_file(path)
    games = {each for each in vars(module).values() if _is_game(each) and each.__module__ == module.__name__}
    games -= {base for game in games for base in game.__mro__[1:]}
    if len(games) != 1:
        found = listing(sorted(game.__name__ for game in games)) or "none"
        raise UsageError(f"{path} must define one subclass of hostkit.kit.Game, and it has {found}.")
    return checked(games.pop())


def run_beside(game_module: ModuleType, path: str) -> ModuleType:
    """Run a file that stands beside a one-file game. While it loads, it can import the game by its file's name."""
    name = inspect.getmodulename(inspect.getfile(game_module)) or game_module.__name__
    hidden = sys.modules.get(name)
    sys.modules[name] = game_module
    try:
        return _run_file(path)
    finally:
        del sys.modules[name]
        if hidden:
            sys.modules[name] = hidden


def _run_file(path: str) -> ModuleType:
    try:
        with tokenize.open(path) as file:
            source = file.read()
    except OSError as error:
        raise UsageError(f"{path} could not be read ({error.strerror}). Give the path of a game's .py file.") from None
    except (SyntaxError, UnicodeError):
        raise UsageError(f"{path} is not Python in UTF-8. Give the path of a game's .py file.") from None
    # A name of its own, so that a game in random.py hides nothing.
    module = ModuleType(f"hostkit_game_{sha256(ascii(path).encode()).hexdigest()[:12]}")
    module.__file__ = path
    sys.modules[module.__name__] = module
    _foreign.add(module.__name__)
    try:
        exec(compile(source, path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise UsageError(f"{fault_in_game(error) or f'{path}: {error}'}\nMend that, and try again.") from error
    return module


def game_of_plug_in(entries: Sequence["EntryPoint"]) -> type[Game[Any]]:
    """The game of the entry points that share a name."""
    entry = entries[0]
    packages = listing(sorted(each.dist.name if each.dist else each.value for each in entries))
    if len({each.value for each in entries}) > 1:
        raise UsageError(f'The packages {packages} each have a game "{entry.name}". Uninstall all but one.')
    _foreign.add(entry.module.partition(".")[0])
    try:
        game = checked(entry.load())
        if game.name != entry.name:
            raise UsageError(f'Its entry point must have the name of its game, "{game.name}".')
    except (Exception, SystemExit) as error:
        fault = fault_in_game(error) or error
        raise UsageError(
            f'The game "{entry.name}" cannot be loaded. {fault}\nUpdate the package {packages}, or tell its author.'
        ) from error
    return game


def checked(game: Any) -> type[Game[Any]]:
    """The game, if it has all that a game must have."""
    if not _is_game(game):
        raise UsageError(f"{game!r} is not a subclass of hostkit.kit.Game.")
    lacks = [name for name in ("name", "rules") if not getattr(game, name, None)]
    lacks += [f"{name}()" for name in sorted(game.__abstractmethods__)]
    if lacks:
        raise UsageError(f"{_place(game)}: {game.__name__} has no {listing(lacks, 'or')}. Add what is missing.")
    if not isinstance(game.rounds, range) or not game.rounds or game.rounds.step != 1 or game.rounds.start < 0:
        raise UsageError(f"{_place(game)}: rounds must be a range, such as range(1, 6) for rounds 1 to 5.")
    if not NAME.fullmatch(str(game.name)):
        raise UsageError(f'{_place(game)}: "{game.name}" will not do as a name. {NAME_RULE}')
    if clash := next(_clashes(game), None):
        raise UsageError(f"{_place(game)}: {clash}")
    whole: type[Game[Any]] = game
    return whole


def fault_at(error: BaseException, file: str) -> str | None:
    """The last line of a file that led to an error, and the error. None if the file had no part in it."""
    if isinstance(error, SyntaxError) and error.filename == file:
        return f"{file}, line {error.lineno}: {type(error).__name__}: {error.msg}"
    lines = [line for frame, line in _frames(error) if frame.f_code.co_filename == file]
    return f"{file}, line {lines[-1]}: {type(error).__name__}: {error}" if lines else None


def fault_in_game(error: BaseException) -> str | None:
    """As `fault_at`, for whichever file of a loaded game had the last part in an error."""
    if isinstance(error, SyntaxError) and error.filename:
        return fault_at(error, error.filename)
    files = [
        frame.f_code.co_filename
        for frame, _ in _frames(error)
        if frame.f_globals.get("__name__", "").partition(".")[0] in _foreign
        # A row's `__init__` is generated, and has no lines to name.
        and not frame.f_code.co_filename.startswith("<")
    ]
    return fault_at(error, files[-1]) if files else None


def _frames(error: BaseException) -> list[tuple[FrameType, int]]:
    # The engine's complaint about a late refusal has the game's line only in its cause.
    return [each for link in (error.__cause__, error) if link for each in traceback.walk_tb(link.__traceback__)]


def _clashes(game: type[Game[Any]]) -> Iterator[str]:
    """What keeps a game's tabs and rulings from making a workbook."""
    names = [*STANDARD_TABS, *(tab.name for tab in game.tabs())]
    for tab in game.tabs():
        if not _TAB_NAME.fullmatch(tab.name):
            yield f'"{tab.name}" will not do for the tab of {tab.row.__name__}. Use up to 31 letters and spaces.'
        if _repeated(tab.name, names):
            yield f'The workbook has a tab "{tab.name}" already. Give the tab of {tab.row.__name__} another name.'
        headers = [each.header for each in tab.columns]
        for each in tab.row.columns:
            if _repeated(each.header, headers) or (tab.takes_submissions and each.header == tab.author):
                yield f'{tab.name} has a column "{each.header}" already. Remove or rename the field {each.name}.'
    for each in game.rulings_row.columns:
        if each.required:
            yield f"The ruling {each.name} has no default. Give it one."


def _repeated(name: str, names: Sequence[str]) -> bool:
    return sum(fold(each) == fold(name) for each in names) > 1


def _is_game(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Game)


def _place(game: type) -> str:
    try:
        return f"{inspect.getfile(game)}, line {inspect.getsourcelines(game)[1]}"
    except (OSError, TypeError):
        return game.__module__
