"""Running other people's games, and saying where the fault is when one will not run."""

import inspect
import re
import sys
import tokenize
import traceback
from collections.abc import Sequence
from hashlib import sha256
from types import ModuleType
from typing import TYPE_CHECKING, Any

from hostkit.errors import UsageError
from hostkit.kit import Game, listing

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

NAME = re.compile("[a-z][a-z0-9]*(-[a-z0-9]+)*")
NAME_RULE = "A game's name is in small letters and digits, with hyphens between its words, such as pot-luck."

_foreign: set[str] = set()
"""The top-level modules of the games that have been loaded here."""


def game_in_file(path: str) -> type[Game[Any]]:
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
    games = {each for each in vars(module).values() if _is_game(each) and each.__module__ == module.__name__}
    games -= {base for game in games for base in game.__mro__[1:]}
    if len(games) != 1:
        found = listing(sorted(game.__name__ for game in games)) or "none"
        raise UsageError(f"{path} must define one subclass of hostkit.kit.Game, and it has {found}.")
    return checked(games.pop())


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
    lacks = [name for name in ("name", "rules", "rounds") if not getattr(game, name, None)]
    lacks += [f"{name}()" for name in sorted(game.__abstractmethods__)]
    if lacks:
        raise UsageError(f"{_place(game)}: {game.__name__} has no {listing(lacks, 'or')}. Add what is missing.")
    if not isinstance(game.rounds, range) or game.rounds.step != 1 or game.rounds.start < 0:
        raise UsageError(f"{_place(game)}: rounds must be a range, such as range(1, 6) for rounds 1 to 5.")
    if not NAME.fullmatch(str(game.name)):
        raise UsageError(f'{_place(game)}: "{game.name}" will not do as a name. {NAME_RULE}')
    whole: type[Game[Any]] = game
    return whole


def fault_in_game(error: BaseException) -> str | None:
    """The last line of a loaded game that led to an error, and the error. None if no such game had a part in it."""
    if isinstance(error, SyntaxError) and error.filename:
        return f"{error.filename}, line {error.lineno}: {type(error).__name__}: {error.msg}"
    # The engine's complaint about a refusal has the game's line only in its cause.
    for link in filter(None, (error, error.__cause__)):
        for frame, line in reversed(list(traceback.walk_tb(link.__traceback__))):
            is_generated = frame.f_code.co_filename.startswith("<")
            if frame.f_globals.get("__name__", "").partition(".")[0] in _foreign and not is_generated:
                return f"{frame.f_code.co_filename}, line {line}: {type(error).__name__}: {error}"
    return None


def _is_game(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Game)


def _place(game: type) -> str:
    try:
        return f"{inspect.getfile(game)}, line {inspect.getsourcelines(game)[1]}"
    except (OSError, TypeError):
        return game.__module__
