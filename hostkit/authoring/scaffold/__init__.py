"""The files that a new game starts from: `my_game.py` here, and its test, under the game's own name."""

import keyword
import re
import sys
from dataclasses import dataclass
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

from hostkit.errors import BookError, UsageError
from hostkit.games.catalogue import is_taken
from hostkit.games.loading import NAME, NAME_RULE

_TEST = '''"""Run these with `python -m pytest test_my_game.py`."""

from my_game import MyGame

from hostkit.testing import GameSuite


class TestMyGame(GameSuite):
    game = MyGame
'''


@dataclass(frozen=True)
class Scaffold:
    """A new game's name, and the files that were written for it."""

    name: str
    game_file: Path
    test_file: Path


def scaffold(typed: str, folder: Path) -> Scaffold:
    """Write a working game and its test. It never overwrites."""
    name = "-".join(typed.lower().replace("_", " ").split())
    if not NAME.fullmatch(name):
        raise UsageError(f'"{typed}" will not do. {NAME_RULE}')
    module = name.replace("-", "_")
    made = Scaffold(name, folder / f"{module}.py", folder / f"test_{module}.py")
    game = files(__package__).joinpath("my_game.py").read_text(encoding="utf-8")
    for path in (made.game_file, made.test_file):
        if path.exists():
            raise BookError(f"{path} is there already, and hostkit never overwrites it. Pick another name or folder.")
    if is_taken(name):
        raise UsageError(f'There is a game "{name}" already. Pick another name.')
    if keyword.iskeyword(module) or module in sys.modules or find_spec(module):
        raise UsageError(f'Python has its own use for the name "{module}". Pick another, such as {name}-game.')
    title = name.title().replace("-", "")
    # The class must not hide a name that the file uses, as `Bid` or `Game` would.
    while title != "MyGame" and re.search(rf"\b{title}\b", game + _TEST):
        title += "Game"
    names = {"my-game": name, "my_game": module, "MyGame": title}
    for path, text in ((made.game_file, game), (made.test_file, _TEST)):
        try:
            path.write_text(re.sub("|".join(names), lambda found: names[found[0]], text), encoding="utf-8")
        except OSError as error:
            raise BookError(f"{path} could not be written ({error.strerror}). Use another folder.") from None
    return made
