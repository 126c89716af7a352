"""Playing the same matches in another process, where sets come out in another order."""

import os
import subprocess
import sys
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from inspect import getfile
from typing import Any

from hostkit.games import register
from hostkit.kit import Game
from hostkit.testing.comparing import as_text
from hostkit.testing.matches import TypedMatch, random_match

_MATCHES = 4


def retell(game: type[Game[Any]], hash_seed: int) -> str:
    """All that is said and decided in a few random matches, by a Python with this hash seed."""
    script = f"from {__name__} import main; main({game.__module__!r}, {getfile(game)!r}, {game.__name__!r})"
    settings = {"PYTHONHASHSEED": str(hash_seed), "PYTHONPATH": os.pathsep.join(sys.path), "PYTHONUTF8": "1"}
    ended = subprocess.run(
        [sys.executable, "-c", script], env=os.environ | settings, capture_output=True, encoding="utf-8", check=False
    )
    if ended.returncode:
        raise AssertionError(f"The game could not be played in a process of its own.\n{ended.stderr}")
    return ended.stdout


def main(module_name: str, file: str, class_name: str) -> None:
    try:
        module = import_module(module_name)
    except ImportError:
        spec = spec_from_file_location(module_name, file)
        assert spec and spec.loader
        module = sys.modules[module_name] = module_from_spec(spec)
        spec.loader.exec_module(module)
    game = getattr(module, class_name)
    register(game)
    for number in range(_MATCHES):
        match = random_match(game, number)
        print(as_text([match.log.said, repr(match.facts), match.log.ledger.movements]))
    print(as_text(TypedMatch(random_match(game, 0), timed=False).in_memory().play()))
