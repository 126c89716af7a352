"""The optional files beside a game's class: `phrases.py` and `playtest.py`."""

import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from hostkit.kit import Game


def neighbour_names(game: type[Game[Any]], name: str) -> dict[str, Any]:
    """What the module `name` defines, beside the game's class or else beside one of its bases. Empty if none."""
    for base in game.__mro__[: game.__mro__.index(Game)]:
        module = sys.modules.get(base.__module__)
        file = getattr(module, "__file__", None)
        if module and file and (path := Path(file).with_name(f"{name}.py")).is_file():
            if module.__package__:
                return vars(import_module(f"{module.__package__}.{name}"))
            from hostkit.games.loading import run_beside

            return vars(run_beside(module, str(path)))
    return {}
