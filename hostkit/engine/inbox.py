"""The Inbox: each typed message stands for rows of the other tabs, and is journalled as those rows."""

import json
from collections import defaultdict
from functools import cached_property
from typing import TYPE_CHECKING, Any

from hostkit.engine.journal import Journal
from hostkit.engine.replay import Replay
from hostkit.kit import Player, Setup, Unreadable, listing
from hostkit.kit.rows import Reading
from hostkit.kit.tabs import PLAYER, ROUND, TIME, Tab
from hostkit.reading.inputs import Inputs
from hostkit.reading.standard import INBOX, READ_AS
from hostkit.reading.table import Cells, Line

if TYPE_CHECKING:
    from hostkit.reading.typed import Doubt, Understood

MESSAGE = "Message"

Rows = tuple[tuple[Tab, Reading], ...]


def source(cells: Cells) -> Reading | None:
    """For a row that came from the Inbox, the Inbox row that it came from."""
    return json.loads(cells[INBOX.name])["row"] if INBOX.name in cells else None


class Inbox:
    def __init__(self, inputs: Inputs, journal: Journal) -> None:
        self._inputs, self._journal = inputs, journal
        self.table = inputs.tables[INBOX.name]
        self.understood: dict[int, Rows] = {}
        """By row of the tab."""

    def expand(self, line: Line, live: Replay | None) -> list[Line]:
        """The rows that a message stands for. One that is not understood gives none, and is a problem."""
        rows = self._remembered(line) or self._read_or_reject(line, live)
        if not rows:
            self.understood.pop(line.number, None)
            return []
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
        from hostkit.reading.typed import Doubt

        result = self._read(message, live)
        if result.provisional:
            return "Send it again once its round is open."
        return result.reply if isinstance(result, Doubt) else None

    def _read(self, message: Reading, live: Replay | None) -> "Understood | Doubt":
        """With the `live` match, the reading rests on nothing that its author cannot see."""
        # Imported late, since a match with an empty Inbox has no use for a grammar.
        from hostkit.reading.typed import read_message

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
    def _journalled(self) -> dict[str, dict[int, tuple[int, Tab, Reading]]]:
        parts: dict[str, dict[int, tuple[int, Tab, Reading]]] = defaultdict(dict)
        for record in self._journal.records.values():
            if INBOX.name in record.cells:
                origin, tab = json.loads(record.cells[INBOX.name]), self._inputs.tables[record.tab].tab
                own = {c.header: record.reading[c.header] for c in tab.row.columns if c.header in record.reading}
                parts[json.dumps(origin["row"], sort_keys=True)][origin["part"]] = origin["of"], tab, own
        return parts

    def _remembered(self, line: Line) -> Rows:
        """An unchanged message keeps its reading, so that a better reader cannot change the past."""
        parts = self._journalled.get(json.dumps(line.reading, sort_keys=True), {})
        if any(count != len(parts) for count, _, _ in parts.values()):
            return ()
        rows = tuple((tab, reading) for _, (_, tab, reading) in sorted(parts.items()))
        try:
            self.in_words(rows)
        except Unreadable:
            # It names a player who has since been renamed.
            return ()
        return rows

    def _read_or_reject(self, line: Line, live: Replay | None) -> Rows:
        from hostkit.reading.typed import Understood

        result = self._read(line.reading, live)
        if isinstance(result, Understood):
            return result.rows
        why = f"{result.why} {result.suggestion}".strip()
        reply = ""
        if not result.provisional:
            self._inputs.replies[line.number] = result.reply
            reply = f" To ask the player, send: {result.reply}"
        text = f"Not acted on. {why} Reword the cell if you are sure what is meant, or mark the row Void.{reply}"
        self.table.reject(text, line.number, MESSAGE, line.reading[PLAYER.header])
        self.table.lines.remove(line)
        self._show(line, f"NOT ACTED ON. {why}{reply}")
        return ()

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
