"""Retracing an audit's events from the committed setup, and noting each time that the host stepped in.

The notes are worked out here, and never read from the file, so no change can take effect without one.
"""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from hostkit.engine.journal import Journal, Record
from hostkit.kit import BANK, Game, Player, Roster
from hostkit.kit.rows import Column, RowReading, reading_text
from hostkit.kit.tabs import Tab
from hostkit.parsing.overrides import OVERRIDES
from hostkit.parsing.settings import Settings
from hostkit.parsing.standard import DEADLINES, PLAYERS, TRANSFERS, Seat, input_tabs
from hostkit.parsing.table import Line


class Retracing:
    """Raises ValueError or LookupError for what no audit holds."""

    def __init__(self, game: type[Game[Any]], terms: Mapping[str, Any]) -> None:
        game = game._for_setup(lambda tab: (row["values"] for row in terms["setup"] if row["tab"] == tab))
        self.game, self.tabs = game, input_tabs(game)
        self.journal = Journal()
        self.notes: list[str] = []
        self._ids: dict[int, int] = {}
        """The journal's id for each of the audit's."""
        self._names: dict[Player, Player] = {}
        """What each name that has been used is now."""
        self._ever_closed: set[int] = set()
        self._begin_run()
        self._set_up(terms["settings"])
        for id, row in enumerate(terms["setup"], 1):
            if self.tabs[row["tab"]].timing != "setup":
                raise ValueError(row)
            self._add(id, self.tabs[row["tab"]], None, row["values"])
        self.opening_settings, self.opening_rows = self.settings, list(self.journal.records.values())

    @property
    def roster(self) -> Roster:
        """The players, each of whom is also found by their earlier names."""
        return Roster.of_holders(self._names)

    def follow(self, event: object) -> None:
        match event:
            case {"event": "run"}:
                self._begin_run()
            case {"event": "settings", "values": dict(values)}:
                self._change_settings(values)
            case {"event": "add", "id": int(id), "tab": str(tab), "round": int() | None as round, "values": dict(row)}:
                self._note_addition(self._add(id, self.tabs[tab], round, row))
            case {"event": "edit", "id": int(id), "values": dict(values), **rest}:
                self._edit(self.journal.records[self._ids[id]], values, "new_terms" in rest)
            case {"event": "remove", "id": int(id)}:
                self._remove(self.journal.records[self._ids[id]])
            case {"event": "default", "id": int(id), "round": int(round)} if id not in self._ids:
                self._ids[id] = self.journal.play_default(round)
            case {"event": "remove default", "id": int(id)}:
                self._note(f"A default move of round {self.journal.defaults[self._ids[id]]} was taken back.")
                self.journal.remove_default(self._ids[id])
            case {"event": "supplied", "round": int(round), "values": dict(values)}:
                self.journal.supply(round, values)
            case {"event": "close", "round": int(round)}:
                self.journal.close(round, {})
                self._ever_closed.add(round)
            case {"event": "reopen", "round": int(round)}:
                self._note(f"Round {round} was undone.")
                self.journal.reopen(round)
            case {"event": "correction", "round": int(round)}:
                self._note(f"Corrections were written for round {round}.")
            case _:
                raise ValueError(event)

    def _begin_run(self) -> None:
        self.journal.begin_run("verify", datetime.min)

    def _set_up(self, values: RowReading) -> None:
        self.settings = _texts(values)
        self.journal.set_up(Settings({}, values), self.game.rules_version, salt="")

    def _change_settings(self, values: RowReading) -> None:
        old = self.settings
        self._set_up(values)
        for name in old | values:
            if old.get(name) != values.get(name):
                self._note(f"Match was changed: {_change(name, old, values)}.")

    def _add(self, id: int, tab: Tab, round: int | None, values: RowReading) -> Record:
        if id in self._ids or tab.takes_submissions != (round is not None):
            raise ValueError(id)
        record = self.journal.add(_line(tab, values), round)
        self._ids[id] = record.id
        if tab is PLAYERS:
            self._seat(None, values)
        return record

    def _note_addition(self, record: Record) -> None:
        values = record.reading
        if record.tab == OVERRIDES:
            self._note(f"An override: {reading_text(values)}.")
        elif record.tab == TRANSFERS.name and BANK in (values["From"], values["To"]):
            self._note(f"A transfer through the Bank: {reading_text(values)}.")
        elif self.tabs[record.tab].timing == "setup" or self._is_of_a_closed_round(record):
            self._note(f"A row was added to {record.tab}: {reading_text(values)}.")

    def _edit(self, record: Record, values: RowReading, new_terms: bool) -> None:
        tab, old = self.tabs[record.tab], record.reading
        self.journal.replace(record, _line(tab, values), new_terms=new_terms)
        columns = tab.columns
        if tab is PLAYERS:
            self._seat(old, values)
            columns = tuple(each for each in columns if each.header == "Garnets")
        roster = self.roster
        changed = [c.header for c in columns if _value(c, old, roster) != _value(c, values, roster)]
        if changed and (self._is_settled(record) or self._is_settled(self.journal.records[record.id])):
            key = reading_text({header: old[header] for header in tab.key if header in old})
            changes = "; ".join(_change(header, old, values) for header in changed)
            self._note(f"{tab.name} was changed{f' ({key})' if key else ''}: {changes}.")

    def _remove(self, record: Record) -> None:
        self.journal.remove(record)
        if self._is_settled(record):
            self._note(f"A row was taken out of {record.tab}: {reading_text(record.reading)}.")

    def _seat(self, before: RowReading | None, values: RowReading) -> None:
        seat = Seat.from_reading(values, Roster())
        old = Seat.from_reading(before, Roster()) if before else Seat(player=seat.player)
        if old.player != seat.player:
            self._note(f"{old.player} was renamed {seat.player}.")
            self._names |= {name: Player(seat.player) for name, now in self._names.items() if now == old.player}
        self._names |= {Player(name): Player(name) for name in (seat.player, seat.substitute) if name}
        if (old.left_after_round, old.substitute) == (seat.left_after_round, seat.substitute):
            return
        if seat.left_after_round is None:
            self._note(f"{seat.player} was put back into the match.")
        else:
            heir = f", and {seat.substitute} took the seat" if seat.substitute else ""
            self._note(f"{seat.player} left after round {seat.left_after_round}{heir}.")

    def _is_settled(self, record: Record) -> bool:
        """Whether changing a row counts as stepping in.

        A sealed row or a deadline is free to change until its round first closes. Any other row has had effect.
        """
        tab = self.tabs[record.tab]
        return self._is_of_a_closed_round(record) if tab.timing == "sealed" or tab.name == DEADLINES.name else True

    def _is_of_a_closed_round(self, record: Record) -> bool:
        """An undone round counts, since the host has seen how it came out."""
        round = int(record.reading["Round"]) if record.tab == DEADLINES.name else record.round
        return round in self._ever_closed

    def _note(self, text: str) -> None:
        when = f"After round {max(self.journal.closes)}" if self.journal.closes else "In the first round"
        self.notes.append(f"{when}: {text}")


def _line(tab: Tab, values: RowReading) -> Line:
    return Line(tab, 0, _texts(values), values)


def _texts(values: RowReading) -> RowReading:
    if not all(isinstance(text, str) for text in values.values()):
        raise ValueError(values)
    return values


def _value(column: Column, values: RowReading, roster: Roster) -> Any:
    return column.kind.read(values[column.header], roster) if column.header in values else column.default


def _change(name: str, old: RowReading, new: RowReading) -> str:
    return f"{name} was {old.get(name, 'blank')}, and became {new.get(name, 'blank')}"
