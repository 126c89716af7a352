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
    discord_bot,
    discord_sign_in,
    format_blocks,
    game_details,
    game_fault,
    list_games,
    load_game,
    new,
    new_season,
    open,
    open_any,
    open_season,
    save_pictures,
    scaffold,
    sign_in,
    sign_in_status,
    simulate,
    try_design,
    verify,
)
from hostkit.errors import BadValue, BookBusy, BookError, HostkitError, MaybeWritten, NeedsHost, Stale, UsageError
from hostkit.report import Added, Change, Message, Problem, Question, Reading, Report, SeasonReport, Verdict
from hostkit.steps import Action, Step
from hostkit.waits import Wait, reporting_waits

if TYPE_CHECKING:
    from hostkit.authoring.playtest.plan import MatchFailed
    from hostkit.authoring.playtest.simulation import Simulation
    from hostkit.authoring.scaffold import Scaffold
    from hostkit.match.connecting import ChannelPlan, DiscordPlan
    from hostkit.match.discord_bot import DiscordBot
    from hostkit.match.match import Match
    from hostkit.match.posting import PostPart, PostPlan, PostRefused
    from hostkit.match.signing_in import Instruction, SignInStatus
    from hostkit.match.webhooks import WebhookList, WebhookState
    from hostkit.render.images import Picture
    from hostkit.render.state.games import GameDetails
    from hostkit.render.state.messages import MessageState
    from hostkit.render.state.values import ColumnState, RowState, SettingState, TabState
    from hostkit.render.state.workbooks import (
        EntrantState,
        EpisodeState,
        FixtureState,
        MatchState,
        PlayerState,
        SeasonState,
    )
    from hostkit.season import Season

__all__ = [
    "Action",
    "Added",
    "BadValue",
    "BookBusy",
    "BookError",
    "Change",
    "ChannelPlan",
    "ColumnState",
    "DiscordBot",
    "DiscordPlan",
    "EntrantState",
    "EpisodeState",
    "FixtureState",
    "GameDetails",
    "HostkitError",
    "Instruction",
    "Match",
    "MatchFailed",
    "MatchState",
    "MaybeWritten",
    "Message",
    "MessageState",
    "NeedsHost",
    "Picture",
    "PlayerState",
    "PostPart",
    "PostPlan",
    "PostRefused",
    "Problem",
    "Question",
    "Reading",
    "Report",
    "RowState",
    "Scaffold",
    "Season",
    "SeasonReport",
    "SeasonState",
    "SettingState",
    "SignInStatus",
    "Simulation",
    "Stale",
    "Step",
    "TabState",
    "UsageError",
    "Verdict",
    "Wait",
    "WebhookList",
    "WebhookState",
    "copy",
    "demo",
    "describe_game",
    "discord_bot",
    "discord_sign_in",
    "format_blocks",
    "game_details",
    "game_fault",
    "list_games",
    "load_game",
    "new",
    "new_season",
    "open",
    "open_any",
    "open_season",
    "reporting_waits",
    "save_pictures",
    "scaffold",
    "sign_in",
    "sign_in_status",
    "simulate",
    "try_design",
    "verify",
]

_LAZY = {
    "ChannelPlan": "hostkit.match.connecting",
    "DiscordBot": "hostkit.match.discord_bot",
    "DiscordPlan": "hostkit.match.connecting",
    "GameDetails": "hostkit.render.state.games",
    "Instruction": "hostkit.match.signing_in",
    "Match": "hostkit.match.match",
    "MatchFailed": "hostkit.authoring.playtest.plan",
    "MessageState": "hostkit.render.state.messages",
    "Picture": "hostkit.render.images",
    "PostPart": "hostkit.match.posting",
    "PostPlan": "hostkit.match.posting",
    "PostRefused": "hostkit.match.posting",
    "Scaffold": "hostkit.authoring.scaffold",
    "Season": "hostkit.season",
    "SignInStatus": "hostkit.match.signing_in",
    "Simulation": "hostkit.authoring.playtest.simulation",
    "WebhookList": "hostkit.match.webhooks",
    "WebhookState": "hostkit.match.webhooks",
    **dict.fromkeys(("ColumnState", "RowState", "SettingState", "TabState"), "hostkit.render.state.values"),
    **dict.fromkeys(
        ("EntrantState", "EpisodeState", "FixtureState", "MatchState", "PlayerState", "SeasonState"),
        "hostkit.render.state.workbooks",
    ),
}
"""The modules of the names that are imported on first use, so that `hostkit --help` loads no spreadsheet library."""


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module 'hostkit' has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)
