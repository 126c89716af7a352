"""Host strategy games in the style of The Genius from a spreadsheet.

The names in `__all__` are the library. Every submodule is private, and may change in any release.
"""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from hostkit.errors import BookError, HostkitError, NeedsHost, UsageError
from hostkit.report import Change, Message, Problem, Question, Reading, Report

if TYPE_CHECKING:
    from hostkit.match import Match

__all__ = [
    "BookError",
    "Change",
    "HostkitError",
    "Match",
    "Message",
    "NeedsHost",
    "Problem",
    "Question",
    "Reading",
    "Report",
    "UsageError",
    "demo",
    "describe_game",
    "list_games",
    "new",
    "open",
]

# Each function imports what it needs when it is called, so that `hostkit --help` loads no spreadsheet library.


def open(book: str | os.PathLike[str], *, ignore_lock: bool = False, allow_link_sharing: bool = False) -> "Match":
    """The match in an xlsx file or a Google sheet.

    `ignore_lock` writes even if Excel or LibreOffice seems to have the file open, and `allow_link_sharing` even if
    anyone with its link can open the sheet.
    """
    from hostkit.match import Match

    return Match(book, ignore_lock=ignore_lock, allow_link_sharing=allow_link_sharing)


def new(
    game: str,
    book: str | os.PathLike[str],
    *,
    players: Iterable[str],
    seed: str | None = None,
    settings: Mapping[str, str] | None = None,
) -> "Match":
    """Make a match workbook and deal its setup. An existing file is never overwritten."""
    from hostkit.creation import new_match

    new_match(game, book, players, {**(settings or {}), **({"seed": seed} if seed else {})})
    return open(book)


def demo(folder: str | os.PathLike[str] = "hostkit-demo") -> Path:
    """Play an example match in a new workbook in this folder, and return the workbook's path."""
    from hostkit.examples import play_demo

    return play_demo(Path(folder))


def list_games() -> list[str]:
    """The names of the games."""
    from hostkit.games import game_names

    return game_names()


def describe_game(game: str) -> str:
    """A game's rules, tabs and rulings, as plain text."""
    from hostkit.creation import require_game
    from hostkit.render.reference import game_reference
    from hostkit.render.text import plain_text

    return plain_text(game_reference(require_game(game)))


def __getattr__(name: str) -> object:
    if name != "Match":
        raise AttributeError(f"module 'hostkit' has no attribute {name!r}")
    from hostkit.match import Match

    return Match
