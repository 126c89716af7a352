"""The script of a match: the journal's rows as the objects that a replay plays."""

from collections import defaultdict
from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from hostkit.engine.journal import Journal, Record
from hostkit.engine.replay.commitment import commitment, committed
from hostkit.engine.replay.seating import Seating
from hostkit.kit import Game, Player, Roster, Row, Setup
from hostkit.kit.game_log import Refused, Submission
from hostkit.kit.rows import Column, RowReading
from hostkit.kit.tabs import ROUND, TIME, Tab
from hostkit.parsing.settings import change_name, has_stakes
from hostkit.parsing.standard import PLAYERS, Basics, Deadline, Decision, Seat, TurnDeadline, input_tabs


class Play(NamedTuple):
    submission: Submission
    tab: Tab
    round: int
    """The round that the row says it is for."""
    time: datetime | None
    run: int
    sender: Player | None
    """The name that was typed. The submission's author is whoever holds that seat."""
    edited_in: tuple[int, ...] = ()

    def replaces_earlier(self, refused: Mapping[int, Refused]) -> bool:
        """Whether it takes the place of earlier rows. With `one_row_per`, even one refused at the close does."""
        refusal = refused.get(self.submission.id)
        return refusal is None or (refusal.ground == "other rows" and bool(self.tab.one_row_per))


def stated_round(tab: Tab, reading: RowReading) -> int:
    return int(reading[ROUND.header]) if tab.stage is None else tab.stage


def stated_time(reading: RowReading, zone: ZoneInfo) -> datetime | None:
    return in_zone(datetime.fromisoformat(reading[TIME.header]), zone) if TIME.header in reading else None


def in_zone(moment: datetime, zone: ZoneInfo) -> datetime:
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


class Script:
    """A match's setup and rows, as the objects that a replay plays.

    Each seat goes by one name throughout a script. `named_for` gives the same match under another round's names.
    """

    def __init__(self, game: type[Game[Any]], journal: Journal) -> None:
        assert journal.settings, "A match has a script only once it has started."
        self.game = game = game._for_setup(lambda tab: (each.reading for each in journal.records_of(tab)))
        self.tabs = input_tabs(game)
        self.commitment = commitment(committed(journal, self.tabs))
        self.basics = Basics.from_reading(journal.settings.reading, Roster())
        seats = {each.id: Seat.from_reading(each.reading, Roster()) for each in journal.records_of(PLAYERS.name)}
        self._seat_names = {id: Player(seat.player) for id, seat in seats.items()}
        self.seating = Seating(seats.values())
        self.senders = self.seating
        """Says whose rows count in which round."""
        self._settings = journal.settings.reading
        # These five are shared with every renamed copy.
        self.closed = set(journal.closes)
        self.defaults = dict(journal.defaults)
        self.supplied = dict(journal.supplied)
        self._records = list(journal.records.values())
        self._record_ids: dict[int, tuple[Row, int]] = {}
        self._read_records(self.next_round)

    @property
    def title(self) -> str:
        return self.basics.title or self.game.title

    @property
    def next_round(self) -> int:
        """The open round, or the one after the last of a finished match."""
        return max(self.closed, default=self.game.rounds[0] - 1) + 1

    @property
    def substitutes(self) -> dict[Player, Player]:
        """Who has taken whose seat so far, by the old name."""
        leavers = self.seating.leavers(self.next_round)
        return {Player(seat.player): Player(seat.substitute) for seat in leavers if seat.substitute}

    @property
    def left(self) -> list[Player]:
        """Those who have left so far with no substitute."""
        return [Player(seat.player) for seat in self.seating.leavers(self.next_round) if not seat.substitute]

    def present(self, round: int) -> tuple[Player, ...]:
        """Those who may be sent anything in this round."""
        return self.seating.present(round)

    def named_for(self, round: int) -> "Script":
        if self.seating.holders(round) == self.holders:
            return self
        script = copy(self)
        script._read_records(round)
        return script

    def with_substitutes_of(self, other: "Script") -> "Script":
        """This match as it would read had the other's substitutes been known, with the same rows counting."""
        script = copy(self)
        script.seating = self.seating.with_substitutes_of(other.seating, self.next_round - 1)
        script._read_records(self.next_round)
        return script

    def names_in(self, other: "Script") -> dict[Player, Player]:
        """What each player is called in an edited version of this match."""
        return {name: other._seat_names.get(id, name) for id, name in self._seat_names.items()}

    def changed_rulings(self, round: int) -> list[Column]:
        return [each for each in self.game.rulings_row.columns if change_name(each.header, round) in self._settings]

    def has_stakes(self, round: int) -> bool:
        return has_stakes(self._settings_in(round), self.game)

    def rulings_in(self, round: int) -> Row:
        rulings = self.game.rulings_row.from_reading(self._settings_in(round), self.names)
        in_force: Row = self.game.rulings_in_force(replace(self.setup, rulings=rulings))
        return in_force

    def add(self, record: Record) -> None:
        self._records.append(record)
        self._read(record)

    def record_id(self, row: Row | None) -> int | None:
        return self._record_ids[id(row)][1] if id(row) in self._record_ids else None

    def deadline(self, round: int, player: Player | None, turn: int = 1) -> datetime | None:
        """A player's deadline in a turn of a round, or everyone's.

        An extension never leaves a player less time than the others have, nor a turn less than the one before.
        """
        rows = (*self.deadlines.get((round, None), ()), *self.deadlines.get((round, player), ()))
        return max((moment for first_turn, moment in rows if first_turn <= max(turn, 1)), default=None)

    def _settings_in(self, round: int) -> RowReading:
        reading = dict(self._settings)
        for earlier in range(self.game.rounds[0], round + 1):
            reading |= {c.header: reading[change_name(c.header, earlier)] for c in self.changed_rulings(earlier)}
        return reading

    def _read_records(self, round: int) -> None:
        self.holders = self.seating.holders(round)
        self.names = Roster.of_holders(self.holders)
        self.garnets = {self.holders[Player(seat.player)]: seat.garnets for seat in self.seating.seats}
        self.roster = Roster(self.garnets)
        rulings = self.game.rulings_row.from_reading(self._settings, self.names)
        self.setup = Setup(self.roster.players, rulings, self.basics.seed, _supplied=self.supplied)
        self.plays: dict[int, list[Play]] = defaultdict(list)
        """By the round in which they are dealt with, in the order first read."""
        for record in self._records:
            self._read(record)
        self.setup.rulings = self.game.rulings_in_force(self.setup)
        self.answers: dict[str, Decision] = {row.question: row for row in self.setup.rows(Decision)}
        self.deadlines: dict[tuple[int, Player | None], list[tuple[int, datetime]]] = {}
        """By round and player, each with the turn from which it holds."""
        for row in (*self.setup.rows(Deadline), *self.setup.rows(TurnDeadline)):
            turn = row.turn if isinstance(row, TurnDeadline) else None
            moment = in_zone(row.deadline, self.basics.time_zone)
            self.deadlines.setdefault((row.round, row.player), []).append((turn or 1, moment))

    def _read(self, record: Record) -> None:
        tab, reading = self.tabs[record.tab], record.reading
        row = tab.row.from_reading(reading, self.names)
        # The row is kept, so that no other object is given its id.
        self._record_ids[id(row)] = row, record.id
        if record.round is None:
            self.setup.tabs.setdefault(tab.row, []).append(row)
            return
        typed = Player(reading[tab.author])
        submission = Submission(record.id, self.holders.get(typed), row)
        time, sender = stated_time(reading, self.basics.time_zone), typed if submission.author else None
        self.plays[record.round].append(
            Play(submission, tab, stated_round(tab, reading), time, record.run, sender, record.edited_in)
        )
