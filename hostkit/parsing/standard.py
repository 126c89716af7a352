"""The input tabs and settings that every game has."""

from datetime import datetime
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from hostkit.kit import Game, Kind, Player, Roster, Row, Text, Whole, column, fold
from hostkit.kit.kinds import AccountName, Paragraphs
from hostkit.kit.rows import Column
from hostkit.kit.stakes import AnswerKind, QuestionName
from hostkit.kit.tabs import ROUND, Tab
from hostkit.kit.words import nearest
from hostkit.parsing.announcements import ANNOUNCEMENTS
from hostkit.parsing.locations import Location
from hostkit.parsing.overrides import overrides_tab

FORMAT = 2
"""The version of the workbook and its journal."""

_GARNETS = Whole(units=("garnet", "garnets"))
_NAME = Text(longest=80, width=22)


class TimeZone(Kind[ZoneInfo]):
    wanted = "a time zone as Region/City, such as Europe/London or America/New_York, or UTC"

    def read(self, text: str, roster: Roster) -> ZoneInfo:
        # These two exist, but ignore summer time, which whoever types them seldom means.
        if fold(text) in ("est", "mst"):
            raise self.unreadable("An abbreviation leaves summer time open. ")
        if "/" in text or text == "UTC":
            try:
                return ZoneInfo(text)
            except (LookupError, ValueError, OSError):
                pass
        zones = {fold(name).replace("_", ""): name for name in sorted(available_timezones())}
        if name := zones.get(fold(text).replace("_", "")):
            return ZoneInfo(name)
        cities = {name.rpartition("/")[2]: name for name in zones.values() if not name.startswith("Etc/")}
        city = nearest(text.rpartition("/")[2], cities, cutoff=0.8) if len(text) > 3 and text[-1].isalpha() else None
        raise self.unreadable(f'Did you mean "{cities[city]}"? ' if city else "")


class Basics(Row):
    """The settings of the Match tab that are not rulings."""

    game: str = column("Which game this is.", default="")
    title: str = column("The heading of the opening post. Blank is the game's name.", default="")
    seed: str = column("Secret: every deal and draw comes from it. Blank is drawn at the start.", default="")
    time_zone: ZoneInfo = column("The zone of every time in this workbook.", default=ZoneInfo("UTC"), kind=TimeZone())
    format: int = column("The version of this workbook. Leave it as it is.", default=FORMAT, kind=Whole(1))


class Setting(Row, tab="Match", key=("setting", "from_round")):
    """The game, its settings and your rulings."""

    setting: str = column("The name of a setting or ruling.", kind=Text(width=22))
    value: str = column("Its value. Blank means the default.", default="", kind=Text(width=36))
    from_round: int | None = column(
        "To change a ruling in mid-match, add a second row for it, with the first round of the new value here.",
        default=None,
        kind=ROUND.kind,
        optional=True,
    )


class Seat(Row, tab="Players", key=("player",)):
    """The players, in seat order."""

    player: str = column("The name, as it should appear in every post.", kind=_NAME)
    garnets: int = column("Garnets at the start of the match. Blank is 0.", default=0, kind=_GARNETS)
    aliases: tuple[str, ...] = column(
        "Other names that you may type for this player, with commas between.", default=(), optional=True
    )
    sheet: str = column(
        "This player's own sheet, as a file or a link. Handing out sheets fills it in.",
        default="",
        optional=True,
        kind=Location(),
    )
    email: str = column("The verified address by which a Google Form knows this player.", default="", optional=True)
    code: str = column("A secret word by which a Google Form knows this player.", default="", optional=True)
    left_after_round: int | None = column(
        "For a player who has left, the last round that they played.", default=None, kind=ROUND.kind, optional=True
    )
    substitute: str = column(
        "Who takes the seat after that round, with all that it holds.", default="", kind=_NAME, optional=True
    )

    def left_before(self, round: int) -> bool:
        return self.left_after_round is not None and self.left_after_round < round


class Transfer(Row, tab="Transfers"):
    """Gifts of garnets, and your own adjustments through the Bank. Only those concerned are told."""

    source: str = column("Who pays: a player, or Bank.", header="From", kind=AccountName())
    target: str = column("Who is paid: a player, or Bank.", header="To", kind=AccountName())
    garnets: int = column("How many garnets.", kind=_GARNETS)
    reason: str = column("Goes in the ledger, and is told to both sides.", default="", optional=True)

    def summary(self) -> str:
        return f"{self.garnets} from {self.source} to {self.target}"


class Typed(Row, tab="Inbox"):
    """Messages as players typed them. hostkit reads each as rows of the other tabs, or asks."""

    message: str = column("Paste it as it came.", kind=Paragraphs(longest=32_767, width=50))


class Deadline(Row, tab="Deadlines", key=("round", "player")):
    """When each round closes. A row timed after its deadline is refused."""

    round: int = column("The round.", kind=ROUND.kind)
    deadline: datetime = column("In the match's time zone. It is announced while its round is open.")
    player: Player | None = column(
        "Blank for everyone, or the one player whose deadline this extends.", default=None, optional=True
    )


class TurnDeadline(Deadline, tab="Deadlines", key=("round", "player", "turn")):
    """When each move is due. A row timed after its deadline is refused."""

    turn: int | None = column(
        "Blank for the whole round. hostkit adds a row to give a later turn its own time.",
        default=None,
        kind=Whole(2),
        optional=True,
    )


class Decision(Row, tab="Decisions", key=("question",)):
    """Choices that the rules leave to a person. An answer may be typed before it is needed."""

    question: QuestionName = column("hostkit adds each question as it comes up.")
    answer: tuple[Player, ...] = column(
        "The player chosen. For a tiebreaker, the tied players, best first. A token gift may go to nobody.",
        default=(),
        kind=AnswerKind(),
    )


MATCH = Tab(Setting, "setup")
PLAYERS = Tab(Seat, "setup")
TRANSFERS = Tab(Transfer, "instant", never_late=True, author="From")
READ_AS = Column(
    "", "Read as", Paragraphs(width=60), "hostkit writes its reading here.", default="", optional=True, is_read=False
)
INBOX = Tab(Typed, "instant", never_late=True, remarks=(READ_AS,))
DEADLINES = Tab(Deadline, "host")
DECISIONS = Tab(Decision, "host")


@cache
def input_tabs(game: type[Game[Any]]) -> dict[str, Tab]:
    """Every input tab of a game by name, in the order of a new workbook."""
    submissions = (tab.for_rounds(game.rounds) for tab in (TRANSFERS, INBOX))
    deadlines = Tab(TurnDeadline, "host") if any(tab.in_turn for tab in game.tabs()) else DEADLINES
    tabs = (MATCH, PLAYERS, *game.tabs(), *submissions, deadlines, DECISIONS, overrides_tab(game))
    # A game that was written before there were announcements may have a tab of that name.
    is_taken = fold(ANNOUNCEMENTS.name) in (fold(tab.name) for tab in tabs)
    return {tab.name: tab for tab in (tabs if is_taken else (*tabs, ANNOUNCEMENTS))}
