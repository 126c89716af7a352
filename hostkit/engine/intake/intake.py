"""Bringing the journal up to date with the sheet: edits to known rows, then new rows as they fall due."""

from collections.abc import Iterator
from typing import NamedTuple

from hostkit.engine.intake.conversation import Conversation
from hostkit.engine.intake.history import correct_outcome
from hostkit.engine.intake.inbox import Inbox
from hostkit.engine.intake.ordering import as_turns_fall, in_playing_order
from hostkit.engine.intake.pairing import pair_rows
from hostkit.engine.intake.renaming import Renaming
from hostkit.engine.intake.times import reject_uncertain_times
from hostkit.engine.journal import Journal, Record
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.script import stated_round, stated_time
from hostkit.engine.replay.wording import show_time
from hostkit.kit.tabs import ROUND
from hostkit.parsing.announcements import ANNOUNCEMENTS
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.standard import INBOX, MATCH
from hostkit.parsing.table import InputTab, Line


class Edit(NamedTuple):
    """A row that is not as the journal has it: changed, gone (no line) or added (no record)."""

    record: Record | None
    line: Line | None


class Intake:
    """How the input tabs differ from the journal, and the means to bring the journal up to date."""

    def __init__(self, inputs: Inputs, journal: Journal, live: Replay | None) -> None:
        self._inputs, self._journal = inputs, journal
        self.lines: dict[int, Line] = {}
        """Where each record stands in the sheet."""
        self.edits: list[Edit] = []
        self.waiting: list[Line] = []
        """Submissions for the open round or a later one that the journal does not have."""
        self.stamped: list[Line] = []
        """Rows whose Round was blank."""
        self._first_open = max(journal.closes, default=inputs.game.rounds[0] - 1) + 1
        self.renaming = Renaming(inputs, journal)
        self.inbox = Inbox(inputs, journal)
        self.conversation = Conversation(inputs, journal, self.inbox)
        for table in inputs.tables.values():
            reject_uncertain_times(table, inputs, journal)
            self._stamp_rounds(table, live)
        typed = self._read_inbox(live)
        for name, table in inputs.tables.items():
            if table.tab is not MATCH and table is not self.inbox.table:
                self._compare(table, [*table.lines, *(line for line in typed if line.tab.name == name)])

    def record_edits(self) -> None:
        """Journal the rows that have changed or gone, new setup rows, and new rows for closed rounds."""
        backdated = []
        for record, line in self.edits:
            if record and line:
                self._journal.replace(record, line)
            elif record:
                self._journal.remove(record)
            elif line and line.tab.takes_submissions:
                backdated.append(line)
            elif line:
                self._add(line, None)
        for line in in_playing_order(backdated, self._inputs):
            self._add(line, stated_round(line.tab, line.reading))

    def take_due(self, replay: Replay) -> None:
        """Journal and play the rows that are due: the open round's, and those that no round will take."""
        for message in [line for line in self.due(replay) if line.tab.name == INBOX.name]:
            self.waiting.remove(message)
            self.waiting += self.inbox.expand(message, replay)
        self.conversation.hear(replay, self.waiting)
        due = list(self.due(replay))
        taken = set(due)
        self.waiting = [line for line in self.waiting if line not in taken]
        said = dict(replay.log.messages)
        for line in as_turns_fall(in_playing_order(due, self._inputs), replay):
            if objection := replay.objection(line):
                header, text = objection
                self._inputs.tables[line.tab.name].reject(text, line.number, header, line.reading[line.tab.author])
                continue
            # An amendment may make a finished match run on, and a row must then fall in its own round.
            round = max(replay.round + 1, stated_round(line.tab, line.reading)) if replay.finished else replay.round
            replay.script.add(self._add(line, round))
            replay.take(replay.script.plays[round][-1])
        if due and replay.finished:
            correct_outcome(self._journal, said, replay)

    def due(self, replay: Replay) -> Iterator[Line]:
        """The waiting rows that are not for a round still to come."""
        for line in self.waiting:
            round = stated_round(line.tab, line.reading)
            if replay.finished or round <= replay.round or not line.tab.played_in(round):
                yield line

    def _add(self, line: Line, round: int | None) -> Record:
        record = self._journal.add(line, round)
        self.lines[record.id] = line
        return record

    def _stamp_rounds(self, table: InputTab, live: Replay | None) -> None:
        """Write the open round into blank Round cells, so that a later edit cannot land in another round."""
        if table.tab is ANNOUNCEMENTS:
            # No round opens after the last, so a closing word belongs to that one.
            round = live.round if live else self._first_open
        elif table.tab.takes_submissions and table.tab.stage is None:
            round = self._first_open
        else:
            return
        for line in [line for line in table.lines if ROUND.header not in line.reading]:
            if doubt := self._doubt_about_round(table, line):
                table.reject(f"Round is blank, {doubt}. Type the round that it is for.", line.number, ROUND.header)
                table.lines.remove(line)
            else:
                table.write(line, ROUND.header, str(round))
                self.stamped.append(line)

    def _doubt_about_round(self, table: InputTab, line: Line) -> str | None:
        """Why the open round cannot be written into this row, if it cannot."""
        if not table.can_write(line.number, ROUND.header):
            return "and hostkit will not write into a formula or a merged cell"
        if last_close := self._journal.closes.get(self._first_open - 1):
            zone = self._inputs.time_zone
            time = stated_time(line.reading, zone)
            # Times are mostly typed to the minute.
            if time and time < last_close.at.replace(second=0):
                closed = show_time(last_close.at.replace(second=0).astimezone(zone))
                return f"and the row is timed before round {self._first_open - 1} was closed ({closed})"
        return None

    def _read_inbox(self, live: Replay | None) -> list[Line]:
        """The rows that the Inbox's messages stand for.

        A message whose round is yet to open is read only to show the host, and waits to be read again when due.
        """
        rows = []
        for message in list(self.inbox.table.lines):
            expanded = self.inbox.expand(message, live)
            has_opened = live is not None and stated_round(message.tab, message.reading) <= self._first_open
            if has_opened or self.inbox.is_journalled(message):
                rows += expanded
            elif expanded:
                self.waiting.append(message)
        return rows

    def _compare(self, table: InputTab, lines: list[Line]) -> None:
        """Sort a tab's differences from the journal into `edits` and `waiting`."""
        tab, records = table.tab, self._journal.records_of(table.tab.name)
        pairing = pair_rows(tab, self.renaming.applied_to(tab, records), lines)
        self.lines |= pairing.lines
        for record in records:
            if (line := pairing.lines.get(record.id)) and (line.cells, line.reading) != (record.cells, record.reading):
                self.edits.append(Edit(record, line))
        # While a tab has unreadable cells, a row that seems to be gone may be among them.
        gone = (record for record in records if record.id not in pairing.lines)
        self.edits += (Edit(r, None) for r in gone if self._inputs.table_of(r.tab, r.cells).readable)
        for line in pairing.new:
            source = self._inputs.table_of(tab.name, line.cells)
            if tab.timing == "sealed" and source.has_unreadable_above(line):
                # Taken now, it would be first read before the row that it is meant to replace.
                continue
            if tab.in_turn and any(p.kind == "unreadable" and (p.row or 0) < line.number for p in source.problems):
                # Taken now, it would be refused for good as out of turn, though the move before it has been made.
                continue
            if tab.takes_submissions and not self._is_backdated(line):
                self.waiting.append(line)
            else:
                self.edits.append(Edit(None, line))

    def _is_backdated(self, line: Line) -> bool:
        """Whether a new row is for a round that has closed."""
        round = stated_round(line.tab, line.reading)
        return round < self._first_open and line.tab.played_in(round) and not line.tab.never_backdated
