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
    format_blocks,
    list_games,
    load_game,
    new,
    new_season,
    open,
    open_season,
    save_pictures,
    verify,
)
from hostkit.errors import BadValue, BookBusy, BookError, HostkitError, MaybeWritten, NeedsHost, Stale, UsageError
from hostkit.report import Change, Message, Problem, Question, Reading, Report, Verdict
from hostkit.steps import Action, Step
from hostkit.waits import Wait, reporting_waits

if TYPE_CHECKING:
    from hostkit.match.match import Match
    from hostkit.render.images import Picture
    from hostkit.render.state.messages import MessageState
    from hostkit.render.state.values import (
        ColumnState,
        EntrantState,
        EpisodeState,
        FixtureState,
        MatchState,
        PlayerState,
        RowState,
        SeasonState,
        SettingState,
        TabState,
    )
    from hostkit.season import Season

__all__ = [
    "Action",
    "BadValue",
    "BookBusy",
    "BookError",
    "Change",
    "ColumnState",
    "EntrantState",
    "EpisodeState",
    "FixtureState",
    "HostkitError",
    "Match",
    "MatchState",
    "MaybeWritten",
    "Message",
    "MessageState",
    "NeedsHost",
    "Picture",
    "PlayerState",
    "Problem",
    "Question",
    "Reading",
    "Report",
    "RowState",
    "Season",
    "SeasonState",
    "SettingState",
    "Stale",
    "Step",
    "TabState",
    "UsageError",
    "Verdict",
    "Wait",
    "copy",
    "demo",
    "describe_game",
    "format_blocks",
    "list_games",
    "load_game",
    "new",
    "new_season",
    "open",
    "open_season",
    "reporting_waits",
    "save_pictures",
    "verify",
]

_LAZY = {
    "Match": "hostkit.match.match",
    "MessageState": "hostkit.render.state.messages",
    "Picture": "hostkit.render.images",
    "Season": "hostkit.season",
    **dict.fromkeys(
        (
            "ColumnState",
            "EntrantState",
            "EpisodeState",
            "FixtureState",
            "MatchState",
            "PlayerState",
            "RowState",
            "SeasonState",
            "SettingState",
            "TabState",
        ),
        "hostkit.render.state.values",
    ),
}
"""The modules of the names that are imported on first use, so that `hostkit --help` loads no spreadsheet library."""


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module 'hostkit' has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)
