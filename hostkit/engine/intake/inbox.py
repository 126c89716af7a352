"""The Inbox: each typed message stands for rows of the other tabs, and is journalled as those rows."""

import json
from collections import defaultdict
from functools import cached_property
from typing import TYPE_CHECKING, Any

from hostkit.engine.intake.renaming import respelled
from hostkit.engine.journal import Journal
from hostkit.engine.replay.replay import Replay
from hostkit.kit import Player, Setup, Unreadable, listing
from hostkit.kit.rows import Reading
from hostkit.kit.tabs import PLAYER, ROUND, TIME, Tab
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.standard import INBOX, READ_AS
from hostkit.parsing.table import Cells, Line

if TYPE_CHECKING:
    from hostkit.parsing.freetext import Doubt, Fate, Proposal

MESSAGE = "Message"

Rows = tuple[tuple[Tab, Reading], ...]
Parts = dict[int, tuple[int, Tab, Reading]]
"""A message's journalled rows by their place in it, each with how many it had in all."""


def source(cells: Cells) -> Reading | None:
    """For a row that came from the Inbox, the Inbox row that it came from."""
    return json.loads(cells[INBOX.name])["row"] if INBOX.name in cells else None


def part_number(cells: Cells) -> int:
    """For a row that came from the Inbox, its place among the rows of its message."""
    return int(json.loads(cells[INBOX.name])["part"])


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

    def expand(self, line: Line, live: Replay | None) -> list[Line]:
        """The rows that a message stands for. Chat gives none. Nor does a proposal or a doubt, which is a problem.

        One that cannot be judged until its round opens stands for itself.
        """
        if rows := self._remembered(line):
            return self._lines(line, rows)
        from hostkit.parsing.freetext import Chat, Proposal, Understood

        result = self._read(line.reading, live)
        self.understood.pop(line.number, None)
        self.proposed.pop(line.number, None)
        if isinstance(result, Chat):
            self.chat.add(line.number)
            self._show(line, "Chat: it holds no move.")
            return []
        # Its author must fare the same whatever was made of it, or they would learn of what they cannot see.
        waits = result.provisional and self._is_early(line, live)
        if waits:
            self._inputs.replies[line.number] = (
                f"I will read your message when round {line.reading[ROUND.header]} opens."
            )
        if isinstance(result, Understood):
            return self._lines(line, result.rows)
        if isinstance(result, Proposal):
            self.proposed[line.number] = result.rows
        if waits:
            self._show(line, f"NOT UNDERSTOOD YET. {self._why(result)} It is read again when its round opens.")
            return [line]
        self._reject(line, result)
        return []

    def _lines(self, line: Line, rows: Rows) -> list[Line]:
        self.understood[line.number] = rows
        self._show(line, self.in_words(rows))
        lines = []
        for part, (tab, reading) in enumerate(rows):
            envelope = {column.header for column in tab.columns} & {ROUND.header, PLAYER.header, TIME.header}
            whole = {header: text for header, text in line.reading.items() if header in envelope} | reading
            origin = json.dumps({"row": line.reading, "part": part, "of": len(rows)}, sort_keys=True)
            lines.append(Line(tab, line.number, whole | {INBOX.name: origin}, whole))
        return lines

    def is_journalled(self, line: Line) -> bool:
        return bool(self._remembered(line))

    def reply_to(self, message: Reading, live: Replay) -> str | None:
        """What to tell the author of a message that cannot be taken with no host at hand."""
        from hostkit.parsing.freetext import Chat, Understood

        result = self._read(message, live)
        if isinstance(result, Chat):
            return None
        if result.provisional:
            return "Send it again once its round is open."
        return None if isinstance(result, Understood) else result.reply

    def _read(self, message: Reading, live: Replay | None) -> "Fate":
        """With the `live` match, the reading rests on nothing that its author cannot see."""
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

    def in_words(self, rows: Rows) -> str:
        return listing(
            f"{t.name} ({t.row.from_reading(reading, self._inputs.roster).summary()})" for t, reading in rows
        )

    @cached_property
    def _setup(self) -> Setup[Any]:
        return self._inputs.setup_as_typed()[0]

    @cached_property
    def _journalled(self) -> dict[str, Parts]:
        parts: dict[str, Parts] = defaultdict(dict)
        for record in self._journal.records.values():
            if INBOX.name in record.cells:
                origin, tab = json.loads(record.cells[INBOX.name]), self._inputs.tables[record.tab].tab
                own = {c.header: record.reading[c.header] for c in tab.row.columns if c.header in record.reading}
                parts[json.dumps(origin["row"], sort_keys=True)][origin["part"]] = origin["of"], tab, own
        return parts

    def _remembered(self, line: Line) -> Rows:
        """An unchanged message keeps its reading, so that a better reader cannot change the past."""
        parts = self._journalled.get(json.dumps(line.reading, sort_keys=True)) or self._of_the_same_words(line.reading)
        if any(count != len(parts) for count, _, _ in parts.values()):
            return ()
        roster = self._inputs.roster
        try:
            # A player whose name has been corrected is found by their alias.
            return tuple((tab, respelled(tab, reading, roster)) for _, (_, tab, reading) in sorted(parts.items()))
        except Unreadable:
            return ()

    def _of_the_same_words(self, message: Reading) -> Parts:
        """Once its round has closed, a message also keeps its reading through a change of time or of name."""
        if int(message[ROUND.header]) in self._journal.closes:
            for key, parts in self._journalled.items():
                was = json.loads(key)
                author = self._inputs.roster.find(was[PLAYER.header]) or message[PLAYER.header]
                if author == message[PLAYER.header] and all(was[h] == message[h] for h in (ROUND.header, MESSAGE)):
                    return parts
        return {}

    def _is_early(self, line: Line, live: Replay | None) -> bool:
        round = int(line.reading[ROUND.header])
        if live is None:
            return round in self._inputs.game.rounds[1:]
        return round in self._inputs.game.rounds and round > live.round and not live.finished

    def _why(self, result: "Doubt | Proposal") -> str:
        """Why a message is not acted on, for the host."""
        from hostkit.parsing.freetext import Proposal

        if isinstance(result, Proposal):
            return f"It probably means {self.in_words(result.rows)}."
        return f"{result.why} {result.suggestion}".strip()

    def _reject(self, line: Line, doubt: "Doubt | Proposal") -> None:
        why, reply = self._why(doubt), ""
        if not doubt.provisional:
            self._inputs.replies[line.number] = doubt.reply
            reply = f" To ask the player, send: {doubt.reply}"
        text = f"Not acted on. {why} Reword the cell if you are sure what is meant, or mark the row Void.{reply}"
        # A run may read the Inbox more than once.
        if all(problem.row != line.number for problem in self.table.problems):
            self.table.reject(text, line.number, MESSAGE, line.reading[PLAYER.header])
        self._show(line, f"NOT ACTED ON. {why}{reply}")

    def _show(self, line: Line, words: str) -> None:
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
        if player not in replay.host.present:
            continue
        if any(tab.timing == "instant" for tab, _ in rows) if is_open else run == journal.run:
            address, body = (f"reading {records[0].id}", Player(player)), (f"Read as: {inbox.in_words(rows)}.",)
            if address not in told or told[address].body != body:
                journal.say("notice", address, min(records[0].round or 0, replay.round), body)
