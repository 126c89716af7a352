"""Reading a journal: the state that its entries add up to."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from hostkit.engine.journal import chain
from hostkit.engine.journal.connection import ChannelLog, Connection
from hostkit.engine.journal.encoding import read_entry
from hostkit.engine.journal.heard import Heard
from hostkit.engine.journal.mailbox import Mailbox
from hostkit.engine.journal.origin import origin_of
from hostkit.engine.journal.values import Close, Prepared, Record, SaidEntry, SentFate, Undo
from hostkit.errors import BookError
from hostkit.kit import Player
from hostkit.kit.causes import Cause
from hostkit.kit.game_log import Address
from hostkit.kit.rows import RowReading
from hostkit.parsing.inputs import Past
from hostkit.parsing.settings import UPGRADE, Settings
from hostkit.parsing.standard import FORMAT, INBOX, PLAYERS
from hostkit.parsing.table import RowKey, message_key


class JournalState:
    """What a journal's entries add up to. It only reads them; `Journal` writes them."""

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
        self.sent: dict[int, SentFate] = {}
        self.run = 0
        self._count = 0
        self._at = datetime.min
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
        """Everyone in Players, and after them their substitutes."""
        seats = [record.reading for record in self.records_of(PLAYERS.name)]
        return [Player(seat[header]) for header in ("Player", "Substitute") for seat in seats if header in seat]

    @property
    def addressees(self) -> list[Player]:
        """Everyone to whom anything has been said, even if it was then taken back."""
        messages = sorted((*self.said.values(), *self.withdrawn.values()), key=lambda said: said.id)
        return list(dict.fromkeys(said.to for said in messages if said.to))

    def past(self) -> Past | None:
        """What parsing must know of earlier runs, or None if the match has not started."""
        if self.settings is None:
            return None
        rows: dict[str, dict[RowKey, RowReading]] = defaultdict(dict)
        played: dict[str, Counter[RowKey]] = defaultdict(Counter)
        parts: Counter[tuple[RowKey, int]] = Counter()
        causes = {said.cause for said in self.said.values()}
        for record in self.records.values():
            # A row that has had no effect yet is read afresh, so that a misplaced alias can still be put right.
            if record.round is None or record.round in self.closes or Cause.of("row", record.id) in causes:
                key = frozenset(record.cells.items())
                rows[record.tab][key] = record.reading
                if origin := origin_of(record.cells):
                    parts[message_key(origin.row), origin.part] += 1
                else:
                    played[record.tab][key] += 1
        for (key, _), count in parts.items():
            played[INBOX.name][key] = max(count, played[INBOX.name][key])
        tabs = frozenset(INBOX.name if INBOX.name in each.cells else each.tab for each in self.records.values())
        return Past(self.settings, frozenset(self.players()), rows, tabs, played)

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
                about = entry["round"], entry["kind"], Cause(entry["cause"]), entry.get("to")
                blocks = entry["preface"], entry["body"]
                self.said[self._count] = SaidEntry(self._count, self.run, *about, *blocks)
            case "seen":
                self.mailboxes[entry["player"], "form" in entry].apply(entry, self._at)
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

    def _apply_row(self, entry: chain.Entry) -> None:
        if "removes" in entry:
            del self.records[entry["removes"]]
            return
        id = entry.get("replaces", self._count)
        if id in self.records and entry["tab"] == PLAYERS.name:
            # A renamed player keeps their channel, their mailboxes, and all that they have been told.
            old, new = self.records[id].reading["Player"], entry["reading"]["Player"]
            self.connection = self.connection and self.connection.renamed(Player(old), new)
            for is_form in (False, True):
                if (old, is_form) in self.mailboxes:
                    self.mailboxes[new, is_form] = self.mailboxes.pop((Player(old), is_form))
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
