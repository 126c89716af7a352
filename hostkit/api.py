"""The library's functions, which `hostkit/__init__.py` makes public."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from hostkit.errors import UsageError
from hostkit.report import Report, Verdict

if TYPE_CHECKING:
    from hostkit.kit import Block
    from hostkit.match.creation import Made
    from hostkit.match.match import Match
    from hostkit.season import Season
    from hostkit.storage import WriteOptions

# Each function imports what it needs when it is called, so that `hostkit --help` loads no spreadsheet library.


def open(book: str | os.PathLike[str], *, ignore_lock: bool = False, allow_link_sharing: bool = False) -> "Match":
    """The match in an xlsx file or a Google sheet.

    `ignore_lock` writes even if Excel or LibreOffice seems to have the file open, and `allow_link_sharing` even if
    anyone with its link can open the sheet.
    """
    from hostkit.match.match import Match

    return Match(book, ignore_lock=ignore_lock, allow_link_sharing=allow_link_sharing)


def new(
    game: str,
    book: str | os.PathLike[str],
    *,
    players: Iterable[str] | None = None,
    seed: str | None = None,
    settings: Mapping[str, str] | None = None,
    season: str | os.PathLike[str] | None = None,
    stage: Literal["main", "death-match", "final"] | None = None,
    allow_link_sharing: bool = False,
) -> "Match":
    """Make a match workbook and deal its setup, for `players` or as the next of a `season`. It never overwrites."""
    from hostkit.storage import WriteOptions

    names, within = None if players is None else list(players), None if season is None else os.fspath(season)
    options = WriteOptions(allow_link_sharing=allow_link_sharing)
    location, _ = make_match(game, os.fspath(book), names, seed, settings or {}, within, stage, options)
    return open(location, allow_link_sharing=allow_link_sharing)


def open_season(
    book: str | os.PathLike[str], *, ignore_lock: bool = False, allow_link_sharing: bool = False
) -> "Season":
    """The season in an xlsx file or a Google sheet. The options are those of `open`."""
    from hostkit.season import Season

    return Season(book, ignore_lock=ignore_lock, allow_link_sharing=allow_link_sharing)


def new_season(
    book: str | os.PathLike[str], *, players: Iterable[str], garnets: int = 0, allow_link_sharing: bool = False
) -> "Season":
    """Make a season workbook, in which everyone starts with so many garnets. It never overwrites."""
    from hostkit import season
    from hostkit.storage import WriteOptions

    location, _ = season.new_season(book, list(players), garnets, WriteOptions(allow_link_sharing=allow_link_sharing))
    return open_season(location, allow_link_sharing=allow_link_sharing)


def copy(source: str | os.PathLike[str], target: str | os.PathLike[str], *, allow_link_sharing: bool = False) -> Report:
    """Copy a match to a new xlsx file or a blank Google sheet."""
    from hostkit.match.copying import copy_match
    from hostkit.storage import WriteOptions

    return copy_match(source, target, WriteOptions(allow_link_sharing=allow_link_sharing))


def save_pictures(
    book: str | os.PathLike[str], folder: str | os.PathLike[str], *, to: str | None = None, round: int | None = None
) -> list[Path]:
    """Save the pictures of a match's or a season's public messages, or of one player's, and return their paths."""
    from hostkit.match.album import save_album
    from hostkit.match.match import Match
    from hostkit.match.ownership import is_season
    from hostkit.season import Season
    from hostkit.storage import WriteOptions, open_book

    location = os.fspath(book)
    opened = open_book(location, WriteOptions())
    kind = Season if is_season(opened) else Match
    return save_album(kind._opened(opened, location, WriteOptions())._pictures(to, round), Path(folder))


def format_blocks(blocks: "Iterable[Block]", format: Literal["text", "discord", "bbcode"] = "text") -> list[str]:
    """Blocks, such as those of a batch of messages, as text to paste. Only Discord may need several parts."""
    from hostkit.render.text.pasting import text_parts

    return text_parts(blocks, format)


def verify(file: str | os.PathLike[str], *, commitment: str | None = None) -> Verdict:
    """Check a match's audit file, and with `commitment` that it is the one that the opening post promised."""
    from hostkit.match.fairness.verify import verify_file

    return verify_file(Path(file), commitment)


def demo(folder: str | os.PathLike[str] = "hostkit-demo") -> Path:
    """Play an example match in a new workbook in this folder, and return the workbook's path."""
    from hostkit.match.examples import play_demo

    return play_demo(Path(folder))


def list_games() -> list[str]:
    """The names of the games."""
    from hostkit.games import game_names

    return game_names()


def load_game(file: str | os.PathLike[str]) -> str:
    """Run a Python file, so that this process can play the game in it. Return the game's name."""
    from hostkit.games import load_game_file

    return load_game_file(file).name


def describe_game(game: str) -> str:
    """A game's rules, tabs and rulings, as plain text."""
    from hostkit.match.creation import require_game
    from hostkit.render.text.plain import plain_text
    from hostkit.render.text.reference import game_reference

    return plain_text(game_reference(require_game(game)))


def make_match(
    game: str,
    book: str,
    players: Sequence[str] | None,
    seed: str | None,
    settings: Mapping[str, str],
    season: str | None,
    stage: str | None,
    options: "WriteOptions",
) -> "Made":
    """Make a match, on its own or as the next of a season."""
    from hostkit.match.creation import new_match

    settings = {**settings, **({"seed": seed} if seed else {})}
    if season is not None:
        from hostkit.season import new_episode

        return new_episode(game, book, season, stage or "main", settings, players, options)
    if stage is not None:
        raise UsageError("Only a season has stages. Add --season, or leave out --stage.")
    if players is None:
        raise UsageError('Say who is playing, with --players "Ann,Bo,Cy" or with --season.')
    return new_match(game, book, players, settings, allow_link_sharing=options.allow_link_sharing)
