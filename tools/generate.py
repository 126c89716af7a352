"""Make the files that come from the code: templates, example matches, the example season and reference pages.

Run `python -m tools.generate [GAME ...] [season] [manual]`. With no names it makes them all.
"""

import re
import shutil
import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from zipfile import ZipFile

import hostkit
from hostkit.formulas.design import written_design
from hostkit.games.custom import Custom
from hostkit.match.creation import new_template, require_game
from hostkit.match.examples import example_from, new_example
from hostkit.season.creation import new_template as new_season_template
from tools import reference
from tools.example_season import play_season

ROOT = Path(__file__).parent.parent
SEASON, MANUAL = "season", "manual"
GENERATED = re.compile(r"(?<=<!-- generated -->\n).*(?=<!-- end of generated -->)", re.DOTALL)


def stale_files(subject: str, folder: Path) -> list[Path]:
    """Write a subject's files under an empty folder. Return those that the repository has otherwise."""
    special = {Custom.name: _generate_designs, SEASON: _generate_season, MANUAL: _generate_manual}
    generate = special.get(subject) or partial(_generate_game, subject)
    # The opening post commits to the salt, so a fresh one would make every example stale.
    with patch("hostkit.match.session.draw_secret", return_value="the salt of an example"):
        paths = generate(folder)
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


def _generate_game(game: str, folder: Path) -> list[Path]:
    template, typed = Path(f"templates/{game}.xlsx"), Path(f"examples/{game}.xlsx")
    resolved, result = Path(f"examples/resolved/{game}.xlsx"), Path(f"examples/resolved/{game}.json")
    (folder / resolved).parent.mkdir(parents=True, exist_ok=True)

    new_template(require_game(game), folder / template)
    new_example(game, folder / typed)
    shutil.copyfile(folder / typed, folder / resolved)
    match = hostkit.open(folder / resolved)
    match.resolve(through="end")
    (folder / result).write_text(match.export(full=True) + "\n", encoding="utf-8", newline="\n")
    return [template, typed, resolved, result, _fill(folder, f"games/{game}", reference.game(game))]


def _generate_designs(folder: Path) -> list[Path]:
    """The worked games in formulas. They are left unresolved, since only a spreadsheet program can score them."""
    paths = []
    for source in sorted((ROOT / "tools" / "designs").glob("*.toml")):
        paths.append(Path(f"examples/{Custom.name}-{source.stem}.xlsx"))
        toml = source.read_text(encoding="utf-8")
        example_from(toml, Custom.name, folder / paths[-1], design=written_design(toml))
    return paths


def _generate_season(folder: Path) -> list[Path]:
    template, example = Path("templates/season.xlsx"), folder / "examples" / "season"
    new_season_template(folder / template)
    play_season(example)
    return [template, *sorted(path.relative_to(folder) for path in example.glob("*.xlsx"))]


def _generate_manual(folder: Path) -> list[Path]:
    return [_fill(folder, name, parts()) for name, parts in reference.PAGES.items()]


def _fill(folder: Path, name: str, parts: Iterable[str]) -> Path:
    """Write a page of the manual, with these as its marked part."""
    page, marked = Path(f"docs/{name}.md"), "\n\n".join(filter(None, parts)) + "\n"
    text = GENERATED.sub(lambda _: marked, (ROOT / page).read_text(encoding="utf-8"))
    (folder / page).parent.mkdir(parents=True, exist_ok=True)
    (folder / page).write_text(text, encoding="utf-8", newline="\n")
    return page


def main(subjects: list[str]) -> None:
    for subject in subjects or [*hostkit.list_games(), SEASON, MANUAL]:
        with TemporaryDirectory() as folder:
            for path in stale_files(subject, Path(folder)):
                (ROOT / path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(folder / path, ROOT / path)
                print(path)


if __name__ == "__main__":
    main(sys.argv[1:])
