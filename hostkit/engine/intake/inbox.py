"""The Inbox: each typed message stands for rows of the other tabs, and is journalled as those rows."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from hostkit.engine.intake.hearing import find_heard
from hostkit.engine.intake.renaming import respelled
from hostkit.engine.journal import HeardFate, Journal, Record
from hostkit.engine.journal.origin import Origin, origin_of
from hostkit.engine.replay.replay import Replay
from hostkit.kit import Player, Setup, Unreadable, listing
from hostkit.kit.causes import Cause
from hostkit.kit.rows import RowReading
from hostkit.kit.tabs import PLAYER, ROUND, TIME, Tab
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.messages import MESSAGE, all_messages
from hostkit.parsing.requests import read_amendment, read_choice, read_request
from hostkit.parsing.standard import INBOX, READ_AS
from hostkit.parsing.table import Cells, Line

if TYPE_CHECKING:
    from hostkit.parsing.freetext import Doubt, Fate, Proposal

Rows = tuple[tuple[Tab, RowReading], ...]
Parts = dict[int, tuple[int, Tab, RowReading]]
"""A message's journalled rows by their place in it, each with how many it had in all."""


def source(cells: Cells) -> RowReading | None:
    """For a row that came from the Inbox, the Inbox row that it came from."""
    return origin.row if (origin := origin_of(cells)) else None


def part_number(cells: Cells) -> int:
    """A row's place among the rows that were read from its message, counted from 0."""
    return origin.part if (origin := origin_of(cells)) else 0


class Inbox:
    def __init__(self, inputs: Inputs, journal: Journal) -> None:
        self._inputs, self._journal = inputs, journal
        self.table = inputs.tables[INBOX.name]
        self.understood: dict[int, Rows] = {}
        """By row of the tab."""
        self.proposed: dict[int, Rows] = {}
        """The likely readings of messages that are not plain, by row of the tab. They are not played."""
        self.chat: set[int] = set()
        """The rows that hold no move."""
        self.heard = find_heard(self.table, journal, inputs.roster)
        """What the journal has of each message that was not simply read as moves, by row."""
        self.unheard: dict[int, Line] = {}
        """The new messages that are not simply moves, which the conversation deals with once their round is open."""

    def expand(self, line: Line, live: Replay | None) -> list[Line]:
        """The rows that a message stands for. Any new message but a plain move gives none, and joins `unheard`."""
        if line.number in self.heard:
            return self._recall(line)
        if rows := self._remembered(line):
            return self.lines(line, rows)
        if request := read_request(line.reading[MESSAGE]):
            self.unheard[line.number] = line
            if request not in ("accept", "decline"):
                self.chat.add(line.number)
            return []
        from hostkit.parsing.freetext import Chat, Doubt, Proposal, Understood

        fate, is_early = self.read(line.reading, live), self.is_early(line, live)
        self.understood.pop(line.number, None)
        # Its author must fare the same whatever was made of it, or they would learn of what they cannot see.
        if is_early and not isinstance(fate, Chat) and (fate.provisional or isinstance(fate, Proposal)):
            round = line.reading[ROUND.header]
            self._inputs.replies[line.number] = f"I will read your message when round {round} opens."
        elif is_early and isinstance(fate, Doubt):
            self._inputs.replies[line.number] = fate.reply
        if isinstance(fate, Understood) and not self._may_be_shorthand(line, live):
            return self.lines(line, fate.rows)
        if isinstance(fate, Doubt | Proposal) and self._was_a_move(line):
            text = f"This message counted, and is no longer plain. {self.why(fate)} Reword it, or mark the row Void."
            # A run may read the Inbox more than once.
            if all(problem.row != line.number for problem in self.table.problems):
                self.table.reject(text, line.number, MESSAGE, line.reading[PLAYER.header])
            self.show(line, f"NOT ACTED ON. {self.why(fate)}")
            return []
        self.unheard[line.number] = line
        if isinstance(fate, Chat):
            self.chat.add(line.number)
        if isinstance(fate, Proposal):
            self.proposed[line.number] = fate.rows
        if is_early and isinstance(fate, Doubt | Proposal):
            self.show(line, f"NOT UNDERSTOOD YET. {self.why(fate)} It is read again when its round opens.")
        return []

    def lines(self, line: Line, rows: Rows) -> list[Line]:
        """Take a message for these rows."""
        heard = self.heard.get(line.number)
        self.understood[line.number] = rows
        self.proposed.pop(line.number, None)
        self.show(line, f"{self.in_words(rows)}. {heard.remark}" if heard and heard.remark else self.in_words(rows))
        lines = []
        for part, (tab, reading) in enumerate(rows):
            envelope = {column.header for column in tab.columns} & {ROUND.header, PLAYER.header, TIME.header}
            whole = {header: text for header, text in line.reading.items() if header in envelope} | reading
            origin = Origin(line.reading, part, len(rows), heard.id if heard else None)
            lines.append(Line(tab, line.number, whole | origin.as_cell(), whole))
        return lines

    def note(self, line: Line, fate: HeardFate, remark: str, rows: Rows) -> list[Line]:
        """Journal what was made of a message, and return the rows that are to be played for it."""
        self.heard[line.number] = self._journal.hear(line, fate, [(tab.name, row) for tab, row in rows], remark)
        return self._recall(line)

    def settle(self, line: Line, fate: HeardFate, remark: str) -> list[Line]:
        """Confirm or dismiss a message, and return the rows that are to be played for it."""
        self.heard[line.number] = self._journal.settle(self.heard[line.number], fate, remark)
        return self._recall(line)

    def forget_deleted(self) -> None:
        """Let the words of a message that has left the tab be sent anew."""
        present = {heard.id for heard in self.heard.values()}
        for heard in list(self._journal.heard.values()) if self.table.readable else ():
            if heard.id not in present and heard.fate != "gone":
                self._journal.settle(heard, "gone")

    def is_journalled(self, line: Line) -> bool:
        return line.number in self.heard or bool(self._remembered(line))

    def can_be_late(self, message: RowReading, live: Replay) -> bool:
        """Whether a message may hold a move that a deadline applies to."""
        from hostkit.parsing.freetext import Proposal, Understood

        if request := read_request(message[MESSAGE]):
            return request in ("accept", "decline")
        fate = self.read(message, live)
        if isinstance(fate, Understood | Proposal):
            return not all(tab.never_late for tab, _ in fate.rows)
        return bool(read_amendment(message[MESSAGE]))

    def read(self, message: RowReading, live: Replay | None) -> "Fate":
        """Read one message. With the `live` match, the reading rests on nothing that its author cannot see."""
        # Imported late, since a match with an empty Inbox has no use for a grammar.
        from hostkit.parsing.freetext import read_message

        author = Player(message[PLAYER.header])
        return read_message(
            message[MESSAGE],
            game=self._inputs.game,
            roster=self._inputs.roster,
            author=author,
            round=int(message[ROUND.header]),
            setup=self._setup,
            live=live.game if live and not live.finished and author in live.host.present else None,
        )

    def _recall(self, line: Line) -> list[Line]:
        """File a heard message by its fate, and return its rows if it is played."""
        heard, tables = self.heard[line.number], self._inputs.tables
        self.chat.discard(line.number)
        self.proposed.pop(line.number, None)
        rows = self._respelled((tables[tab].tab, reading) for tab, reading in heard.rows)
        if heard.is_played:
            return self.lines(line, rows)
        if heard.fate == "proposed" and rows:
            self.proposed[line.number] = rows
        if heard.fate in ("chat", "answered", "request"):
            self.chat.add(line.number)
        return []

    def _may_be_shorthand(self, line: Line, live: Replay | None) -> bool:
        """Whether a message that reads as a move may rather change an earlier one, or answer a decision."""
        if live is None:
            return False
        if live.finished:
            return bool(read_choice(line.reading[MESSAGE], self._inputs.roster))
        return int(line.reading[ROUND.header]) == live.round and bool(read_amendment(line.reading[MESSAGE]))

    def _was_a_move(self, line: Line) -> bool:
        """Whether the host has reworded a message that counted. It must not be taken for deleted."""
        was = self._sources.get(line.number)
        if was is None or any(was[header] != line.reading[header] for header in (ROUND.header, PLAYER.header)):
            return False
        messages = all_messages(self.table, self._inputs.roster).values()
        return not any(all(each.get(h) == was[h] for h in (PLAYER.header, MESSAGE)) for each in messages)

    @cached_property
    def _sources(self) -> dict[int, RowReading]:
        """The messages that the journal has rows for, by where they stood."""
        return {each.number: origin for each in self._journal.records.values() if (origin := source(each.cells))}

    def in_words(self, rows: Rows) -> str:
        summaries = ((tab, tab.row.from_reading(reading, self._inputs.roster).summary()) for tab, reading in rows)
        return listing(summary if _stands_alone(tab) else f"{tab.name} ({summary})" for tab, summary in summaries)

    @cached_property
    def _setup(self) -> Setup[Any]:
        return self._inputs.setup_as_typed()[0]

    @cached_property
    def _journalled(self) -> dict[str, Parts]:
        parts: dict[str, Parts] = defaultdict(dict)
        for record in self._journal.records.values():
            # The same words again are not confirmed by an earlier yes.
            if (origin := origin_of(record.cells)) and origin.heard is None:
                tab = self._inputs.tables[record.tab].tab
                own = {c.header: record.reading[c.header] for c in tab.row.columns if c.header in record.reading}
                parts[json.dumps(origin.row, sort_keys=True)][origin.part] = origin.of, tab, own
        return parts

    def _remembered(self, line: Line) -> Rows:
        """The rows that the journal holds for a message.

        An unchanged message keeps its reading, so that a better reader cannot change the past.
        """
        parts = self._journalled.get(json.dumps(line.reading, sort_keys=True)) or self._of_the_same_words(line.reading)
        if any(count != len(parts) for count, _, _ in parts.values()):
            return ()
        return self._respelled((tab, reading) for _, (_, tab, reading) in sorted(parts.items()))

    def _respelled(self, rows: Iterable[tuple[Tab, RowReading]]) -> Rows:
        """A player whose name has been corrected is found by their alias. If one is not, there are no rows."""
        try:
            return tuple((tab, respelled(tab, reading, self._inputs.roster)) for tab, reading in rows)
        except Unreadable:
            return ()

    def _of_the_same_words(self, message: RowReading) -> Parts:
        """Once its round has closed, a message also keeps its reading through a change of time or of name."""
        if int(message[ROUND.header]) in self._journal.closes:
            for key, parts in self._journalled.items():
                was = json.loads(key)
                author = self._inputs.roster.find(was[PLAYER.header]) or message[PLAYER.header]
                if author == message[PLAYER.header] and all(was[h] == message[h] for h in (ROUND.header, MESSAGE)):
                    return parts
        return {}

    def is_early(self, line: Line, live: Replay | None) -> bool:
        round = int(line.reading[ROUND.header])
        if live is None:
            return round in self._inputs.game.rounds[1:]
        return round in self._inputs.game.rounds and round > live.round and not live.finished

    def why(self, result: "Doubt | Proposal") -> str:
        """Why a message is not acted on, for the host."""
        from hostkit.parsing.freetext import Proposal

        if isinstance(result, Proposal):
            return f"It probably means {self.in_words(result.rows)}."
        return f"{result.why} {result.suggestion}".strip()

    def show(self, line: Line, words: str) -> None:
        self.table.annotate(line.number, READ_AS.header, words)


def post_readings(journal: Journal, replay: Replay, inbox: Inbox) -> None:
    """Tell each author how their message was read. Sealed rows of the open round are on the round's receipt."""
    messages = defaultdict(list)
    for record in journal.records.values():
        if origin := source(record.cells):
            messages[record.number, record.run, origin[PLAYER.header]].append(record)
    told = journal.told() if messages else {}
    for (_, run, player), records in messages.items():
        rows = tuple((replay.script.tabs[record.tab], record.reading) for record in records)
        is_open = records[0].round == replay.open_round
        if player not in replay.host.present or all(_is_repeated(each, Player(player), replay) for each in records):
            continue
        if any(tab.timing == "instant" for tab, _ in rows) if is_open else run == journal.run:
            address = Cause.of("reading", records[0].id), Player(player)
            body = (f"Read as: {inbox.in_words(rows)}.",)
            if address not in told or told[address].body != body:
                journal.say("notice", address, min(records[0].round or 0, replay.round), body)


def _stands_alone(tab: Tab) -> bool:
    return tab.in_turn or tab.row.stands_alone


def _is_repeated(record: Record, author: Player, replay: Replay) -> bool:
    """Whether the answer to a row begins by saying all that its reading would."""
    tab, answer = replay.script.tabs[record.tab], replay.log.messages.get((Cause.of("row", record.id), author))
    if not (_stands_alone(tab) and answer and answer.blocks and isinstance(opening := answer.blocks[0], str)):
        return False
    values = (record.reading[column.header] for column in tab.row.columns if column.header in record.reading)
    return all(re.search(rf"\b{re.escape(value)}\b", opening) for value in values)
