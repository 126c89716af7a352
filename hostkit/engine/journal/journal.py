"""Writing a journal: a method for each kind of entry."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

from hostkit.engine.journal import chain
from hostkit.engine.journal.connection import Connection, Taken
from hostkit.engine.journal.encoding import decode_entry, encode_blocks, encode_facts
from hostkit.engine.journal.heard import Heard, HeardFate
from hostkit.engine.journal.state import JournalState
from hostkit.engine.journal.values import Prepared, Record, SaidEntry, SaidKind, SentFate
from hostkit.kit import Block, Facts, Player, PlayerName
from hostkit.kit.causes import Cause
from hostkit.kit.game_log import Address
from hostkit.kit.rows import RowReading
from hostkit.parsing.settings import Settings
from hostkit.parsing.standard import FORMAT
from hostkit.parsing.table import Line


class Journal(JournalState):
    """A journal that can be added to. Each new entry goes on the chain, and takes effect as if it had been read."""

    _unwritten_run: chain.Entry | None = None

    def begin_run(self, command: str, now: datetime) -> None:
        """Open a run. It is written only with its first entry, so a run with nothing to do leaves no trace."""
        self.run += 1
        self._unwritten_run = {"entry": "run", "format": FORMAT, "command": command, "at": now.isoformat()}

    def set_up(self, settings: Settings, rules_version: int, salt: str) -> None:
        self._write("setup", rules=rules_version, salt=salt, settings=settings.reading, cells=settings.cells)

    def add(self, line: Line, round: int | None) -> Record:
        self._write("row", **_row_fields(line), round=round)
        return self.records[self._count]

    def replace(self, record: Record, line: Line, *, new_terms: bool | None = None) -> None:
        """Enter an edit. Whether it gives the row new terms is worked out, unless the caller says."""
        if new_terms is None:
            new_terms = _has_new_terms(record, line)
        self._write("row", **_row_fields(line), round=record.round, replaces=record.id, new_terms=new_terms or None)

    def remove(self, record: Record) -> None:
        self._write("row", removes=record.id)

    def hear(self, line: Line, fate: HeardFate, rows: Sequence[tuple[str, RowReading]], remark: str) -> Heard:
        """Record what was made of a message."""
        self._write("heard", row=line.number, message=line.reading, fate=fate, rows=rows or None, remark=remark)
        return self.heard[self._count]

    def settle(self, heard: Heard, fate: HeardFate, remark: str = "") -> Heard:
        self._write("settled", heard=heard.id, fate=fate, remark=remark)
        return self.heard[heard.id]

    def play_default(self, round: int) -> int:
        """Record that the turn which is open was missed, and return the id of that."""
        self._write("default", round=round)
        return self._count

    def remove_default(self, id: int) -> None:
        self._write("default", removes=id)

    def supply(self, round: int, values: Mapping[str, Any]) -> None:
        """Record the values that the game is given for a round, in place of any before."""
        if values != self.supplied.get(round, {}):
            self._write("supplied", round=round, values=values)

    def close(self, round: int, facts: Facts) -> None:
        """Close a round, or bring the facts of a closed one up to date."""
        self._write("close", round=round, facts=encode_facts(facts))

    def reopen(self, round: int, withdraws: Iterable[SaidEntry] = ()) -> None:
        self._write("reopen", round=round, withdraws=[said.id for said in withdraws])

    def say(
        self, kind: SaidKind, address: Address, round: int, body: Iterable[Block], preface: Iterable[Block] = ()
    ) -> None:
        cause, to = address
        blocks = {"preface": encode_blocks(preface) or None, "body": encode_blocks(body)}
        self._write("said", kind=kind, round=round, cause=cause, to=to, **blocks)

    def notify(self, player: Player, round: int, text: str) -> None:
        """Tell a player something about their mail, in a notice that no later one replaces."""
        self.say("notice", (Cause.of("mail", len(self.chain)), player), round, [text])

    def see(
        self,
        player: Player,
        form: bool,
        round: int,
        took: Sequence[str] = (),
        forgot: Sequence[str] = (),
        unread: Sequence[str] = (),
    ) -> None:
        """Record a visit to a mailbox: the rows taken, those that may be sent again, and the tabs not read."""
        found = {"took": took or None, "forgot": forgot or None, "unread": unread or None}
        self._write("seen", player=player, form=form or None, round=round, **found)

    def set_home(self, place: str) -> None:
        if place != self.home:
            self._write("home", place=place, moved=bool(self.home) or None)

    def prepare(self, prepared: Prepared) -> None:
        self._write("prepared", **prepared._asdict())

    def key_mail(self, key: str) -> None:
        """Give the match the key that tells its players' sheets from those of any other, unless it has one."""
        if not self.mail_key:
            self._write("mail", key=key)

    def release(self) -> None:
        if (newest := max(self.said, default=0)) > self.released:
            self._write("release", through=newest)

    def key_discord(self, key: str) -> None:
        """Give the match the name under which the host's computer keeps its webhooks and its log of posts."""
        self._write("discord", key=key)

    def connect(self, connection: Connection | None) -> None:
        """Record the bot's channels, or with None that the bot is no longer used."""
        if connection != self.connection:
            self._write("connection", **(connection.encode() if connection else {}))

    def read_channel(
        self, channel: str, round: int, took: Sequence[Taken], flags: Sequence[str], passed: int, behind: bool
    ) -> None:
        """Record a visit to a player's channel. The fields are those of `ChannelLog`."""
        found = {"took": took or None, "flags": flags or None, "behind": behind or None}
        self._write("channel", channel=channel, round=round, passed=str(passed), **found)

    def mark_sent(self, fate: SentFate, ids: Iterable[int]) -> None:
        if new := [id for id in ids if self.sent.get(id) != fate]:
            self._write("sent", fate=fate, said=new)

    def mark_unsent(self, ids: Sequence[int]) -> None:
        if ids:
            self._write("unsent", said=ids)

    def claim_tabs(self, names: Iterable[str]) -> None:
        if new := [name for name in names if name not in self.tabs]:
            self._write("tabs", names=new)

    def _write(self, name: str, /, **fields: Any) -> None:
        entries = [{"entry": name} | {key: value for key, value in fields.items() if value is not None}]
        if self._unwritten_run:
            entries.insert(0, self._unwritten_run | {"number": self.run})
            self._unwritten_run = None
        for entry in entries:
            chain.extend(self.chain, entry)
            self._apply(decode_entry(entry))


def _has_new_terms(record: Record, line: Line) -> bool:
    """Whether an edit changes an instant row in more than its round, its time or a player's name."""
    headers = (each.header for each in line.tab.row.columns if not isinstance(each.kind, PlayerName))
    return line.tab.timing == "instant" and any(record.reading.get(each) != line.reading.get(each) for each in headers)


def _row_fields(line: Line) -> dict[str, Any]:
    typed = {header: text for header, text in line.cells.items() if line.reading.get(header) != text}
    return {"tab": line.tab.name, "row": line.number, "reading": line.reading, "typed": typed or None}
