"""Finding a game by its name: among those given to this process, then ours, then the installed plug-ins.

A name in a workbook only ever picks from these. It is never taken for a module or a path.
"""

import sys
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any, TypeVar

from hostkit.kit import Game, fold

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

    from _typeshed import StrPath

ENTRY_POINTS = "hostkit.games"

G = TypeVar("G", bound=type[Game[Any]])

_registered: dict[str, type[Game[Any]]] = {}


def register(game: G) -> G:
    """Have this process find a game by its name, ahead of any installed game of that name."""
    from hostkit.games.loading import checked

    checked(game)
    _registered[_key(game.name)] = game
    return game


def load_game_file(path: "StrPath") -> type[Game[Any]]:
    """Run a Python file, and register the one game in it."""
    from hostkit.games.loading import game_in_file

    return register(game_in_file(str(path)))


def game_names() -> list[str]:
    """Listing them runs no plug-in."""
    names = (*(entry.name for entry in _plug_ins()), *_ours(), *(game.name for game in _registered.values()))
    return sorted({_key(name): name for name in names}.values())


def is_taken(name: str) -> bool:
    return _key(name) in map(_key, game_names())


def find_game(text: str) -> type[Game[Any]] | None:
    """The game of this name, whatever its case, spaces or hyphens, and with or without a `The`."""
    return _find(_key(text)) or _find(_key(text).removeprefix("the"))


def _find(key: str) -> type[Game[Any]] | None:
    if key in _registered:
        return _registered[key]
    # Ours are entry points too, but reading every package's metadata is slow, and a checkout's may be out of date.
    for name in _ours():
        if _key(name) == key:
            game: type[Game[Any]] = import_module(f"{__package__}.{name.replace('-', '_')}").GAME
            return game
    from hostkit.games.loading import game_of_plug_in

    entries = [entry for entry in _plug_ins() if _key(entry.name) == key]
    return game_of_plug_in(entries) if entries else None


@cache
def _ours() -> list[str]:
    return [module.name.replace("_", "-") for module in iter_modules(sys.modules[__package__].__path__) if module.ispkg]


def _plug_ins() -> list["EntryPoint"]:
    from importlib.metadata import entry_points

    return [entry for entry in entry_points(group=ENTRY_POINTS) if not entry.value.startswith(f"{__package__}.")]


def _key(name: str) -> str:
    return fold(name).replace("-", "").replace("_", "")
