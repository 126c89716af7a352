"""Make the files that come from the code: templates, example matches, the example season and reference pages.

Run `python -m tools.generate [GAME ...] [season]` after changing a game or the look of the workbook.
"""

import re
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from zipfile import ZipFile

import hostkit
from hostkit.creation import new_template, require_game
from hostkit.examples import new_example
from hostkit.kit import Block, Bullets, Heading
from hostkit.render.reference import game_reference
from hostkit.season.creation import new_template as new_season_template
from tools.example_season import play_season

ROOT = Path(__file__).parent.parent
SEASON = "season"
_GENERATED = re.compile(r"(?<=<!-- generated -->\n).*(?=<!-- end of generated -->)", re.DOTALL)


def stale_files(subject: str, folder: Path) -> list[Path]:
    """Write a game's files, or the season's, under an empty folder. Return those that the repository has otherwise."""
    # The opening post commits to the salt, so a fresh one would make every example stale.
    with patch("hostkit.sitting.draw_secret", return_value="the salt of an example"):
        paths = _generate_season(folder) if subject == SEASON else _generate(subject, folder)
    return [path for path in paths if _contents(folder / path) != _contents(ROOT / path)]


def _contents(path: Path) -> object:
    """All but what differs each time: a workbook's date, and the times in a journal."""
    if not path.exists():
        return None
    if path.suffix != ".xlsx":
        return path.read_text(encoding="utf-8")
    with ZipFile(path) as book:
        parts = [book.read(name) for name in book.namelist() if name.startswith(("xl/worksheets/", "xl/comments"))]
    return [part for part in parts if b'{"entry":"run"' not in part]


def _generate(game: str, folder: Path) -> list[Path]:
    template, typed = Path(f"templates/{game}.xlsx"), Path(f"examples/{game}.xlsx")
    resolved, result = Path(f"examples/resolved/{game}.xlsx"), Path(f"examples/resolved/{game}.json")
    page = Path(f"docs/games/{game}.md")
    for path in (resolved, page):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)

    new_template(require_game(game), folder / template)
    new_example(game, folder / typed)
    shutil.copyfile(folder / typed, folder / resolved)
    match = hostkit.open(folder / resolved)
    match.resolve(through="end")
    (folder / result).write_text(match.export(full=True) + "\n", encoding="utf-8", newline="\n")
    reference = _markdown(game_reference(require_game(game)))
    text = _GENERATED.sub(lambda _: reference, (ROOT / page).read_text(encoding="utf-8"))
    (folder / page).write_text(text, encoding="utf-8", newline="\n")
    return [template, typed, resolved, result, page]


def _generate_season(folder: Path) -> list[Path]:
    template, example = Path("templates/season.xlsx"), folder / "examples" / "season"
    new_season_template(folder / template)
    play_season(example)
    return [template, *sorted(path.relative_to(folder) for path in example.glob("*.xlsx"))]


def _markdown(blocks: Iterable[Block]) -> str:
    parts = []
    for block in blocks:
        if isinstance(block, Bullets):
            parts.append("\n".join(f"- {item}" for item in block.items))
        else:
            parts.append(f"## {block.text}" if isinstance(block, Heading) else str(block))
    return "\n\n".join(filter(None, parts)) + "\n"


def main(subjects: list[str]) -> None:
    for subject in subjects or [*hostkit.list_games(), SEASON]:
        with TemporaryDirectory() as folder:
            for path in stale_files(subject, Path(folder)):
                (ROOT / path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(folder / path, ROOT / path)
                print(path)


if __name__ == "__main__":
    main(sys.argv[1:])
