"""The entries of a journal, and the state that they add up to."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, NamedTuple

from hostkit.engine.journal import chain
from hostkit.engine.journal.connection import ChannelLog, Connection, Taken
from hostkit.engine.journal.encoding import decode_entry, encode_blocks, encode_facts, read_entry
from hostkit.engine.journal.heard import Heard, HeardFate
from hostkit.errors import BookError
from hostkit.kit import Block, Facts, Player, PlayerName
from hostkit.kit.game_log import Address
from hostkit.kit.rows import RowReading
from hostkit.parsing.inputs import Past
from hostkit.parsing.settings import UPGRADE, Settings
from hostkit.parsing.standard import FORMAT, INBOX, PLAYERS
from hostkit.parsing.table import Cells, Line, RowKey, message_key

SaidKind = Literal["message", "notice", "correction", "retraction"]
Fate = Literal["posted", "pasted", "skipped", "voided"]
"""A message went to Discord; was sent by the host; was out of date before its turn; or was posted and called void."""


class Record(NamedTuple):
    """A row as hostkit last read it. An edit keeps its `id`, its `run` and its place in the order."""

    id: int
    tab: str
    number: int
    """The row of the sheet in which it stood."""
    round: int | None
    """For a submission, the round in which it is dealt with."""
    run: int
    cells: Cells
    reading: RowReading
    edited_in: tuple[int, ...] = ()
    """The runs in which an edit gave this instant row new terms."""


class Close(NamedTuple):
    at: datetime
    facts: Facts


class SaidEntry(NamedTuple):
    id: int
    run: int
    round: int
    kind: SaidKind
    cause: str
    to: Player | None
    preface: tuple[Block, ...]
    """What a correction or retraction says of itself."""
    body: tuple[Block, ...]

    @property
    def blocks(self) -> tuple[Block, ...]:
        return (*self.preface, *self.body)

    @property
    def opens_round(self) -> bool:
        openers = ("left", "substitute", "ruling", "open", "catch-up", "announcement", "deadline")
        return self.cause.partition(" ")[0] in openers


class Undo(NamedTuple):
    id: int
    run: int
    round: int
    withdraws: list[int]
    released: int
    """Messages up to this id may have been on players' sheets at the time."""


class Prepared(NamedTuple):
    """Where a match that was prepared early will get its players."""

    season: str
    players: list[str] | None
    """Those whom the host chose for it, if not everyone who is left."""


@dataclass
class Mailbox:
    """What has been collected from one player's sheet, or from their responses to forms."""

    visited: datetime | None = None
    """A time at which all that it then held had been collected."""
    taken: list[tuple[str, int]] = field(default_factory=list)
    """The key of each row that is not to be taken again, and the round in which it was."""
    count: int = 0
    forgotten: dict[str, int] = field(default_factory=dict)
    """The key of each row that was taken and has since left the mailbox, and the round in which it was taken."""
    unread: dict[str, datetime | None] = field(default_factory=dict)
    """The tabs that could not be read at the last visit, and when each last was."""

    def last_read(self, tab: str) -> datetime | None:
        """A time at which all that the tab then held had been collected."""
        return self.unread.get(tab, self.visited)


class Journal:
    def __init__(self, links: Sequence[chain.Link] = ()) -> None:
        self.chain = list(links)
        self.settings: Settings | None = None
        self.salt = ""
        self.rules_version = 0
        self.records: dict[int, Record] = {}
        self.heard: dict[int, Heard] = {}
        self.closes: dict[int, Close] = {}
        self.defaults: dict[int, int] = {}
        """The round of each turn in which the host had the default played. Its id gives its place among the records."""
        self.supplied: dict[int, Mapping[str, Any]] = {}
        """By round, the values that a game was given from outside, as JSON."""
        self.reopened: datetime | None = None
        """When a round was last reopened."""
        self.undos: list[Undo] = []
        self.said: dict[int, SaidEntry] = {}
        """Every message that `undo` has not taken back."""
        self.withdrawn: dict[int, SaidEntry] = {}
        self.ever_seated: dict[Player, int] = {}
        """The record of each name's seat. Names that have since been changed are here too, and keep their DM tabs."""
        self.tabs: list[str] = []
        self.home = ""
        """The place of the one workbook that may collect and deliver."""
        self.prepared: Prepared | None = None
        self.mail_key = ""
        self.mailboxes: dict[tuple[Player, bool], Mailbox] = defaultdict(Mailbox)
        """By player, and whether it is a form."""
        self.released = 0
        """Messages up to this id may be on players' sheets."""
        self.discord_key = ""
        self.connection: Connection | None = None
        self.channel_logs: dict[str, ChannelLog] = defaultdict(ChannelLog)
        """By the id of each player's channel."""
        self.run_times: dict[int, datetime] = {}
        self.sent: dict[int, Fate] = {}
        self.run = 0
        self._count = 0
        self._at = datetime.min
        self._unwritten_run: chain.Entry | None = None
        for text in chain.entry_texts(links):
            self._apply(read_entry(text))

    @property
    def started(self) -> bool:
        return self.settings is not None

    def told(self) -> dict[Address, SaidEntry]:
        """The latest word on each cause for each audience."""
        latest = {(said.cause, said.to): said for said in self.said.values()}
        return {address: said for address, said in latest.items() if said.kind != "retraction"}

    def is_sent(self, said: SaidEntry) -> bool:
        """Whether `hostkit post` is done with a message, so that nobody need send it."""
        return said.id in self.sent

    def records_of(self, tab: str) -> list[Record]:
        return [record for record in self.records.values() if record.tab == tab]

    def players(self) -> list[Player]:
        """Substitutes too."""
        seats = [record.reading for record in self.records_of(PLAYERS.name)]
        return [Player(seat[header]) for header in ("Player", "Substitute") for seat in seats if header in seat]

    @property
    def addressees(self) -> list[Player]:
        """Everyone to whom anything has been said, even if it was then taken back."""
        messages = sorted((*self.said.values(), *self.withdrawn.values()), key=lambda said: said.id)
        return list(dict.fromkeys(said.to for said in messages if said.to))

    def past(self) -> Past | None:
        if self.settings is None:
            return None
        rows: dict[str, dict[RowKey, RowReading]] = defaultdict(dict)
        played: dict[str, Counter[RowKey]] = defaultdict(Counter)
        parts: Counter[tuple[RowKey, int]] = Counter()
        causes = {said.cause for said in self.said.values()}
        for record in self.records.values():
            # A row that has had no effect yet is read afresh, so that a misplaced alias can still be put right.
            if record.round is None or record.round in self.closes or f"row {record.id}" in causes:
                key = frozenset(record.cells.items())
                rows[record.tab][key] = record.reading
                if INBOX.name in record.cells:
                    origin = json.loads(record.cells[INBOX.name])
                    parts[message_key(origin["row"]), origin["part"]] += 1
                else:
                    played[record.tab][key] += 1
        for (key, _), count in parts.items():
            played[INBOX.name][key] = max(count, played[INBOX.name][key])
        tabs = frozenset(INBOX.name if INBOX.name in each.cells else each.tab for each in self.records.values())
        return Past(self.settings, frozenset(self.players()), rows, tabs, played)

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

    def mark_sent(self, fate: Fate, ids: Iterable[int]) -> None:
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

    def _apply(self, entry: chain.Entry) -> None:
        self._count += 1
        match entry["entry"]:
            case "run" if entry["format"] <= FORMAT:
                self.run, self._at = entry["number"], datetime.fromisoformat(entry["at"])
                self.run_times[self.run] = self._at
            case "setup":
                self.settings = Settings(entry["cells"], entry["settings"])
                self.rules_version, self.salt = entry["rules"], entry["salt"]
            case "row":
                self._apply_row(entry)
            case "heard":
                rows = tuple((tab, reading) for tab, reading in entry.get("rows", ()))
                fields = entry["row"], entry["message"], entry["fate"], rows, entry["remark"]
                self.heard[self._count] = Heard(self._count, self.run, *fields)
            case "settled":
                id = entry["heard"]
                self.heard[id] = self.heard[id]._replace(fate=entry["fate"], remark=entry["remark"])
            case "default" if "removes" in entry:
                del self.defaults[entry["removes"]]
            case "default":
                self.defaults[self._count] = entry["round"]
            case "supplied":
                self.supplied[entry["round"]] = entry["values"]
            case "close":
                earlier = self.closes.get(entry["round"])
                self.closes[entry["round"]] = Close(earlier.at if earlier else self._at, entry["facts"])
            case "reopen":
                del self.closes[entry["round"]]
                self.reopened = self._at
                self.undos.append(Undo(self._count, self.run, entry["round"], entry["withdraws"], self.released))
                for id in entry["withdraws"]:
                    self.withdrawn[id] = self.said.pop(id)
            case "said":
                about = entry["round"], entry["kind"], entry["cause"], entry.get("to")
                blocks = entry["preface"], entry["body"]
                self.said[self._count] = SaidEntry(self._count, self.run, *about, *blocks)
            case "seen":
                self._apply_seen(entry)
            case "home":
                self.home = entry["place"]
            case "prepared":
                self.prepared = Prepared(entry["season"], entry.get("players"))
            case "mail":
                self.mail_key = entry["key"]
            case "release":
                self.released = entry["through"]
            case "discord":
                self.discord_key = entry["key"]
            case "connection":
                self.connection = Connection.decode(entry) if "server" in entry else None
            case "channel":
                self.channel_logs[entry["channel"]].apply(entry)
            case "sent":
                self.sent |= dict.fromkeys(entry["said"], entry["fate"])
            case "unsent":
                self.sent = {id: fate for id, fate in self.sent.items() if id not in entry["said"]}
            case "tabs":
                self.tabs += entry["names"]
            case _:
                raise BookError(UPGRADE)

    def _apply_seen(self, entry: chain.Entry) -> None:
        mailbox = self.mailboxes[entry["player"], "form" in entry]
        mailbox.unread = {tab: mailbox.last_read(tab) for tab in entry.get("unread", ())}
        mailbox.visited = self._at
        for key in entry.get("forgot", ()):
            mailbox.forgotten[key] = next(round for each, round in mailbox.taken if each == key)
            mailbox.taken.remove((key, mailbox.forgotten[key]))
        for key in entry.get("took", ()):
            mailbox.forgotten.pop(key, None)
        mailbox.taken += [(key, entry["round"]) for key in entry.get("took", ())]
        mailbox.count += len(entry.get("took", ()))

    def _apply_row(self, entry: chain.Entry) -> None:
        if "removes" in entry:
            del self.records[entry["removes"]]
            return
        id = entry.get("replaces", self._count)
        if id in self.records and entry["tab"] == PLAYERS.name:
            # A renamed player keeps their channel, and all that they have been told.
            old, new = self.records[id].reading["Player"], entry["reading"]["Player"]
            self.connection = self.connection and self.connection.renamed(Player(old), new)
            for messages in (self.said, self.withdrawn):
                messages.update({said.id: said._replace(to=new) for said in messages.values() if said.to == old})
        run = self.records[id].run if id in self.records else self.run
        cells = entry["reading"] | entry.get("typed", {})
        edited_in = self.records[id].edited_in if id in self.records else ()
        if entry.get("new_terms"):
            edited_in += (self.run,)
        self.records[id] = Record(
            id, entry["tab"], entry["row"], entry.get("round"), run, cells, entry["reading"], edited_in
        )
        if entry["tab"] == PLAYERS.name:
            self.ever_seated[entry["reading"]["Player"]] = id


def _has_new_terms(record: Record, line: Line) -> bool:
    """Whether an edit changes an instant row in more than its round, its time or a player's name."""
    headers = (each.header for each in line.tab.row.columns if not isinstance(each.kind, PlayerName))
    return line.tab.timing == "instant" and any(record.reading.get(each) != line.reading.get(each) for each in headers)


def _row_fields(line: Line) -> dict[str, Any]:
    typed = {header: text for header, text in line.cells.items() if line.reading.get(header) != text}
    return {"tab": line.tab.name, "row": line.number, "reading": line.reading, "typed": typed or None}
