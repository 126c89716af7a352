"""Host strategy games in the style of The Genius from a spreadsheet.

The names in `__all__` are the library, and `hostkit.kit` and `hostkit.testing` are for those who write games. Every
other submodule is private, and may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from hostkit.api import (
    copy,
    demo,
    describe_game,
    list_games,
    load_game,
    new,
    new_season,
    open,
    open_season,
    save_pictures,
    verify,
)
from hostkit.errors import BookError, HostkitError, NeedsHost, UsageError
from hostkit.report import Change, Message, Problem, Question, Reading, Report, Verdict

if TYPE_CHECKING:
    from hostkit.match.match import Match
    from hostkit.season import Season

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
    "Season",
    "UsageError",
    "Verdict",
    "copy",
    "demo",
    "describe_game",
    "list_games",
    "load_game",
    "new",
    "new_season",
    "open",
    "open_season",
    "save_pictures",
    "verify",
]

_LAZY = {"Match": "hostkit.match.match", "Season": "hostkit.season"}
"""The modules of the names that are imported on first use, so that `hostkit --help` loads no spreadsheet library."""


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module 'hostkit' has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)
