"""The games. Each is a package here that exports its class as `GAME`, and is imported only when played."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from hostkit.kit import Game, fold

DEMO_GAME = "performance-corruption"


def game_names() -> list[str]:
    return sorted(module.name.replace("_", "-") for module in iter_modules(__path__))


def find_game(text: str) -> type[Game[Any]] | None:
    """The game of this name, whatever its case, spaces or hyphens, and with or without a `The`."""
    wanted = fold(text).replace("-", "").replace("_", "")
    for name in game_names():
        if name.replace("-", "") in (wanted, wanted.removeprefix("the")):
            game: type[Game[Any]] = import_module(f"{__name__}.{name.replace('-', '_')}").GAME
            return game
    return None
