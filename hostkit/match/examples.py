"""The example match that each game ships, and the demo that plays one."""

import csv
import tomllib
from importlib.resources import files
from itertools import count
from pathlib import Path

from hostkit.formulas.design import Design
from hostkit.games import DEMO_GAME
from hostkit.match.creation import new_match
from hostkit.match.match import Match
from hostkit.parsing.standard import DEADLINES


def new_example(game: str, path: Path, *, deadlines: bool = True) -> None:
    """Make the workbook of a game's example, with every row typed in and nothing resolved."""
    source = files(f"hostkit.games.{game.replace('-', '_')}") / "example.toml"
    example_from(source.read_text(encoding="utf-8"), game, path, deadlines=deadlines)


def example_from(toml: str, game: str, path: Path, *, deadlines: bool = True, design: Design | None = None) -> None:
    """Make a workbook with the settings and the tabs of a file such as example.toml."""
    example = tomllib.loads(toml)
    rows = {
        tab: [{header: text for header, text in row.items() if text} for row in csv.DictReader(table.splitlines())]
        for tab, table in example["tabs"].items()
        if deadlines or tab != DEADLINES.name
    }
    new_match(game, path, (), example["settings"], rows, design=design)


def play_demo(folder: Path, play: bool = True) -> Path:
    """Start the demo under the first free name, and play it a round at a time as a host would."""
    names = (f"demo-{number}.xlsx" if number > 1 else "demo.xlsx" for number in count(1))
    path = next(folder / name for name in names if not (folder / name).exists())
    # The example's deadlines are long past, and would refuse every move of a host who practises.
    new_example(DEMO_GAME, path, deadlines=play)
    match = Match(path)
    match.start()
    while play and not match.resolve().finished:
        pass
    return path
