"""The input tabs of a season."""

from typing import Literal
from zoneinfo import ZoneInfo

from hostkit.kit import Player, Row, Text, Whole, column
from hostkit.kit.kinds import AccountName
from hostkit.kit.own_words import OWN_WORDS
from hostkit.kit.tabs import Tab
from hostkit.parsing.locations import Location
from hostkit.parsing.schedule import Schedule, ScheduleKind
from hostkit.parsing.standard import FORMAT, TimeZone

Stage = Literal["main", "death-match", "final"]

GARNETS = Whole(units=("garnet", "garnets"))
_EPISODE_UNITS = ("e", "ep", "episode")


class Settings(Row):
    title: str = column("The name of the season, for its posts and its chart.", default="The season")
    format: int = column("The version of this workbook. Leave it as it is.", default=FORMAT, kind=Whole(1))
    champion: Player | None = column("Type the name once the final is decided. It ends the season.", default=None)
    losers_garnets: Literal["removed", "to winner"] = column(
        "What becomes of the garnets of a player who loses a Death Match.",
        header="loser's garnets",
        default="removed",
        meanings={
            "removed": "The garnets of a player who loses a Death Match go back to the Bank.",
            "to winner": "The winner of a Death Match takes the loser's garnets.",
        },
    )
    time_zone: ZoneInfo | None = column("The time zone that each new match is given.", default=None, kind=TimeZone())
    schedule: Schedule | None = column(
        "The schedule of deadlines that each new match is given.", default=None, kind=ScheduleKind()
    )


class Setting(Row, tab="Season", key=("setting",)):
    """The season's settings, and in the end its champion."""

    setting: str = column("The name of a setting.", kind=Text(width=22))
    value: str = column("Its value. Blank means the default.", default="", kind=Text(width=36))


class Entrant(Row, tab="Players", key=("player",)):
    """Everyone who starts the season. Those who go out stay listed."""

    player: str = column("The name, as it should appear in every post.", kind=Text(longest=80, width=22))
    garnets: int = column("Garnets at the start of the season. Blank is 0.", default=0, kind=GARNETS)
    aliases: tuple[str, ...] = column(
        "Other names that you may type for this player, with commas between.", default=(), optional=True
    )
    sheet: str = column(
        "This player's own sheet, as a file or a link. Each new match is given it.",
        default="",
        optional=True,
        kind=Location(),
    )
    email: str = column("The verified address by which a Google Form knows this player.", default="", optional=True)
    code: str = column("A secret word by which a Google Form knows this player.", default="", optional=True)


class Fixture(Row, tab="Episodes", key=("match",)):
    """One row for each match. Making a match for the season adds its row."""

    episode: int = column("The episode that the match is part of.", kind=Whole(1, units=_EPISODE_UNITS))
    match: str = column("The match's workbook: a path from this workbook's folder, or a link.", kind=Location())
    death_match_winner: Player | None = column(
        "The candidate or the opponent; the other is out. If blank, whoever wins the episode's death-match stage.",
        default=None,
    )
    stage: Stage = column("Blank is main.", default="main", optional=True)
    also_out: tuple[Player, ...] = column(
        "Players who quit or were removed in this episode.", default=(), optional=True
    )


class Transfer(Row, tab="Transfers"):
    """Gifts of garnets between matches, and your own adjustments through the Bank. Only those concerned are told."""

    episode: int = column(
        "It takes effect after this episode's main match and before its elimination. 0 is before the first.",
        kind=Whole(0, units=_EPISODE_UNITS),
    )
    source: str = column("Who pays: a player, or Bank.", header="From", kind=AccountName())
    target: str = column("Who is paid: a player, or Bank.", header="To", kind=AccountName())
    garnets: int = column("How many garnets.", kind=GARNETS)
    reason: str = column("Goes in the ledger, and is told to both sides.", default="", optional=True)


class Announcement(Row, tab="Announcements"):
    """Your own messages. Each goes out once its episode has begun."""

    round: int | None = column(
        "The episode. Leave it blank to send it now.", default=None, kind=Whole(0, units=_EPISODE_UNITS)
    )
    text: str = column("What to say. A line that starts with a dash is a bullet.", kind=OWN_WORDS)
    player: Player | None = column("Blank for everyone, or the one player to tell.", default=None, optional=True)


SEASON = Tab(Setting, "setup")
PLAYERS = Tab(Entrant, "setup")
EPISODES = Tab(Fixture, "host")
TRANSFERS = Tab(Transfer, "host")
ANNOUNCEMENTS = Tab(Announcement, "host")

INPUT_TABS = (SEASON, PLAYERS, EPISODES, TRANSFERS, ANNOUNCEMENTS)
