"""The script of a match: the journal's rows as the objects that a replay plays."""

from collections import defaultdict
from datetime import datetime
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from hostkit.engine.journal import Journal, Record
from hostkit.kit import Game, Player, Roster, Row, Setup
from hostkit.kit.minutes import Submission
from hostkit.kit.rows import Reading
from hostkit.kit.tabs import ROUND, TIME, Tab
from hostkit.reading.standard import Basics, Deadline, Decision, Seat, input_tabs


class Play(NamedTuple):
    submission: Submission
    tab: Tab
    round: int
    """The round that the row says it is for."""
    time: datetime | None
    run: int


def stated_round(tab: Tab, reading: Reading) -> int:
    return int(reading[ROUND.header]) if tab.stage is None else tab.stage


def stated_time(reading: Reading, zone: ZoneInfo) -> datetime | None:
    return in_zone(datetime.fromisoformat(reading[TIME.header]), zone) if TIME.header in reading else None


def in_zone(moment: datetime, zone: ZoneInfo) -> datetime:
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


class Script:
    def __init__(self, game: type[Game[Any]], journal: Journal) -> None:
        assert journal.settings, "A match has a script only once it has started."
        self.game = game
        self.tabs = input_tabs(game)
        self.roster = Roster(journal.players())
        self.basics = Basics.from_reading(journal.settings.reading, self.roster)
        rulings = game.rulings_row.from_reading(journal.settings.reading, self.roster)
        self.setup = Setup(self.roster.players, rulings, self.basics.seed)
        self.closed = set(journal.closes)
        self.plays: dict[int, list[Play]] = defaultdict(list)
        """By the round in which they are dealt with, in the order first read."""
        self._record_ids: dict[int, int] = {}
        for record in journal.records.values():
            self.add(record)
        self.setup.rulings = game.rulings_in_force(self.setup)
        self.garnets = {Player(seat.player): seat.garnets for seat in self.setup.rows(Seat)}
        self.answers: dict[str, Decision] = {row.question: row for row in self.setup.rows(Decision)}
        self.deadlines = {
            (row.round, row.player): in_zone(row.deadline, self.basics.time_zone) for row in self.setup.rows(Deadline)
        }

    @property
    def title(self) -> str:
        return self.basics.title or self.game.title

    def add(self, record: Record) -> None:
        tab, reading = self.tabs[record.tab], record.reading
        row = tab.row.from_reading(reading, self.roster)
        self._record_ids[id(row)] = record.id
        if record.round is None:
            self.setup.tabs.setdefault(tab.row, []).append(row)
            return
        author = Player(reading[tab.author]) if reading[tab.author] in self.roster.players else None
        time = stated_time(reading, self.basics.time_zone)
        play = Play(Submission(record.id, author, row), tab, stated_round(tab, reading), time, record.run)
        self.plays[record.round].append(play)

    def record_id(self, row: Row | None) -> int | None:
        return self._record_ids.get(id(row))

    def deadline(self, round: int, player: Player | None) -> datetime | None:
        """An extension never leaves a player less time than the others have."""
        both = self.deadlines.get((round, None)), self.deadlines.get((round, player))
        return max(filter(None, both), default=None)
