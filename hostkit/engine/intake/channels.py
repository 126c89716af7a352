"""Collecting the messages in players' Discord channels into the Inbox: each once, at its time, in its order."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from hashlib import sha256
from typing import NamedTuple

from hostkit.engine.intake.inbox import Inbox, source
from hostkit.engine.intake.shorthand import own_decision
from hostkit.engine.journal import Journal
from hostkit.engine.journal.connection import Taken
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.wording import show_time
from hostkit.grid import MAX_ROWS
from hostkit.kit import Player, Unreadable
from hostkit.kit.rows import RowReading
from hostkit.kit.tabs import PLAYER, ROUND, TIME, VOID
from hostkit.parsing.cells import read_cell
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.messages import MESSAGE
from hostkit.parsing.requests import may_hold_choice, read_choice, read_request
from hostkit.parsing.standard import Typed
from hostkit.parsing.table import Line
from hostkit.report import Problem

MOST_IN_A_ROUND, LONGEST_MESSAGE = 100, 2000
_STRIDE = 50
_CLICKED_YES = "I meant that"
_CALLS_THE_HOST = re.compile(r"\?|<@|\bhosts?\b", re.IGNORECASE)
_PING = re.compile(r"<@!?([0-9]+)>")


class ChannelMessage(NamedTuple):
    """Something that a player has written in their channel, or their click on a Yes button there."""

    id: str
    time: datetime
    """When it got its present words."""
    text: str
    has_files: bool = False
    confirms: int | None = None
    """For a click, the id of the heard message whose proposal it accepts."""


class ChannelMail(NamedTuple):
    """What one player has written in their channel since a certain message."""

    channel: str
    messages: Sequence[ChannelMessage] = ()
    after: int = 0
    unreadable: bool = False
    cut_at: int | None = None
    """The last message that was read, if the channel held more than one visit reads."""


def collect_channels(
    mail: Sequence[ChannelMail], inputs: Inputs, journal: Journal, replay: Replay, inbox: Inbox
) -> tuple[list[Line], list[Player]]:
    """Append every channel's new messages to the Inbox, oldest first.

    Return the rows that are to be played, and the players whose channels may hold more.
    """
    links = journal.connection.links if journal.connection else {}
    owners = {link.channel: to for to, link in links.items() if to and to in replay.host.present}
    visits = [
        ChannelVisit(each, owners[each.channel], inputs, journal, replay, inbox)
        for each in mail
        if each.channel in owners
    ]
    new = [(message, visit) for visit in visits for message in visit.new_messages()]
    new.sort(key=lambda pair: (pair[0].time, int(pair[0].id)))
    lines = [line for message, visit in new if (line := visit.take(message))]
    for visit in visits:
        visit.conclude()
    return lines, [visit.player for visit in visits if visit.is_unread]


def is_new(message: ChannelMessage, known: Taken | None) -> bool:
    """Whether a message has yet to be dealt with in its present words."""
    return known is None or known.digest not in ("", _words_digest(message))


class ChannelVisit:
    """One visit to one player's channel."""

    def __init__(
        self, mail: ChannelMail, player: Player, inputs: Inputs, journal: Journal, replay: Replay, inbox: Inbox
    ) -> None:
        assert journal.connection
        self._mail, self._inputs, self._journal, self._replay, self._inbox = mail, inputs, journal, replay, inbox
        self.player, self._connection, self._channel = player, journal.connection, mail.channel
        self._log = journal.channel_logs[self._channel]
        self._open_round, self._zone = replay.round + replay.finished, inputs.time_zone
        self._can_collect = not mail.unreadable and inbox.table.headed
        self._took: list[Taken] = []
        self._flags: list[str] = []
        self._refused: list[int] = []
        """The round of each message that was over the limit."""
        self._told: set[str] = set()
        self._confirmed: set[int] = set()

    @property
    def is_unread(self) -> bool:
        """Whether the channel may hold a move that has not been read. Past the limit, none would count."""
        return not self._can_collect or (self._mail.cut_at is not None and self._open_round not in self._refused)

    def new_messages(self) -> list[ChannelMessage]:
        messages = self._mail.messages if self._can_collect else ()
        return [message for message in messages if is_new(message, self._log.taken.get(message.id))]

    def take(self, message: ChannelMessage) -> Line | None:
        """Deal with a new or edited message, and return its row if it is to be played."""
        round, change = self._round_at(message.time)
        if self._is_over_limit(round):
            self._refused.append(round)
            return None
        if self._may_be_others_pick(message):
            self._flag(f"may have made a pick that is not theirs alone to make now: {self._link(message.id)}")
            if self._may_be_asked_next(message):
                return None
        known = self._log.taken.get(message.id)
        if known and self._is_settled(known):
            self._took.append(known._replace(digest=_words_digest(message)))
            self._flag(f"edited a message that had been acted on, which changes nothing: {self._link(message.id)}")
            self._tell("That message has been acted on, so editing it changes nothing. Please send a new one.")
            return None
        line = self._enter(message, round, change)
        row = (line.reading[TIME.header], _digest(line.reading[MESSAGE])) if line else ("", "")
        self._took.append(Taken(message.id, _words_digest(message), round, *row))
        return line

    def conclude(self) -> None:
        """Journal the visit, and show the host all that has been flagged in the open round."""
        for known in self._deleted():
            self._took.append(known._replace(digest=""))
            sent = f" of {show_time(datetime.fromisoformat(known.time))}" if known.time else ""
            self._flag(f"deleted their message{sent}. That changes nothing. To take it back, void it in the Inbox.")
        if self._open_round in self._refused and self._flag(
            "has sent more messages than the limit. Read the rest in their channel."
        ):
            self._tell(
                f"That is more messages than I can take: up to {MOST_IN_A_ROUND} in a round, and {self._allowance} "
                "in a match. The rest have not been read, so please give any further move to the host."
            )
        log, passed = self._log, self._passed()
        behind = not self._can_collect or self._mail.cut_at is not None or bool(self._refused)
        if self._took or self._flags or (passed, behind) != (log.passed, log.is_behind):
            self._journal.read_channel(self._channel, self._open_round, self._took, self._flags, passed, behind)
        self._inputs.warnings += (Problem("warning", text, player=self.player) for text in self._flagged())

    def _passed(self) -> int:
        """The id up to which nothing need be read again. A flood moves it in strides, to spare the journal."""
        if self._can_collect and self._mail.cut_at:
            return self._mail.cut_at
        if self._refused and (self._took or len(self._refused) >= _STRIDE):
            return max(int(message.id) for message in self._mail.messages)
        return self._log.passed

    def _enter(self, message: ChannelMessage, round: int, change: str) -> Line | None:
        """Append a message to the Inbox, unless it is refused or has no words."""
        if message.confirms is not None and not self._accept_click(message.confirms):
            return None
        if len(message.text) > LONGEST_MESSAGE:
            self._flag(f"sent a message that is too long to be read: {self._link(message.id)}")
            self._tell(f"Sorry, I read up to {LONGEST_MESSAGE:,} characters. Please send the move by itself.")
            return None
        if message.has_files:
            self._flag(f"sent a file, which is not read: {self._link(message.id)}")
            self._tell("Sorry, I cannot open files or pictures. If there is a move in that one, please type it.")
        try:
            text = read_cell(Typed.columns[0], self._words(message), self._inputs.roster)
        except Unreadable:
            return None
        time = TIME.kind.write(message.time.astimezone(self._zone))
        reading = {ROUND.header: str(round), PLAYER.header: str(self.player), MESSAGE: text, TIME.header: time}
        if (change or _CALLS_THE_HOST.search(text)) and self._is_chat(reading):
            if _CALLS_THE_HOST.search(text):
                self._flag(f"may be asking you something: {self._link(message.id)}")
            if change:
                return None
        if not change:
            return self._inbox.table.append(reading)
        reason = f"It was sent before {change}, and reached the host only afterwards."
        row = self._inbox.table.append_unread(reading | {VOID.header: "late"}, reason)
        self._flag(f"sent a message that was not read until {change}. It is void, in row {row} of the Inbox.")
        self._tell(f"A message of yours has not been entered. {reason} If you still want it, send it again.")
        return None

    def _accept_click(self, id: int) -> bool:
        """Whether a click answers the last thing that its player was asked. A second click on it is dropped."""
        heard = self._journal.heard
        asked = (each for each in heard.values() if each.is_unsettled and each.message[PLAYER.header] == self.player)
        if id in self._confirmed or (id in heard and heard[id].fate == "confirmed"):
            return False
        if id != max((each.id for each in asked), default=None):
            self._tell("That question is no longer open. Please send the move itself.")
            return False
        self._confirmed.add(id)
        return True

    def _words(self, message: ChannelMessage) -> str:
        """The text for the Inbox, with a name in place of each ping of a player."""
        if message.confirms is not None:
            return _CLICKED_YES
        names = {link.member: to for to, link in self._connection.links.items() if to in self._inputs.roster.names}
        return _PING.sub(lambda ping: names.get(ping[1]) or ping[0], message.text)

    def _may_be_others_pick(self, message: ChannelMessage) -> bool:
        """Whether it may answer the open decision, though that is shared or another player's."""
        if not self._replay.log.pending or own_decision(self.player, self._replay):
            return False
        return may_hold_choice(self._words(message), self._inputs.roster)

    def _may_be_asked_next(self, message: ChannelMessage) -> bool:
        """Whether it is a pick that is left in its channel, since its turn may come after another player's."""
        is_pick = bool(read_choice(self._words(message), self._inputs.roster))
        return is_pick and any(own_decision(player, self._replay) for player in self._replay.host.players)

    def _is_chat(self, reading: RowReading) -> bool:
        from hostkit.parsing.freetext import Chat

        return not read_request(reading[MESSAGE]) and isinstance(self._inbox.read(reading, self._replay), Chat)

    def _round_at(self, time: datetime) -> tuple[int, str]:
        """The round that was open at a time, and what has ended it since, if anything has."""
        journal = self._journal
        closed = [round for round, close in journal.closes.items() if time < close.at]
        # What a close did not find in a channel came after it, whatever the host's clock says.
        if closed and self._log.is_behind:
            return min(closed), f"round {min(closed)} closed"
        if journal.reopened and time < journal.reopened:
            return self._open_round, f"round {self._open_round} was reopened"
        return self._open_round, ""

    def _is_settled(self, known: Taken) -> bool:
        """Whether a message has done what an edit cannot undo: it was an answer or an instant move, or it is past."""

        is_alone = sum(each.time == known.time for each in self._log.taken.values()) == 1

        def is_its_row(row: RowReading | None) -> bool:
            """Whether it is the message's row.

            The time is enough unless it is shared, so that the host may reword the row.
            """
            if not row or (row[PLAYER.header], row.get(TIME.header)) != (self.player, known.time):
                return False
            return is_alone or _digest(row[MESSAGE]) == known.entered

        journal, tables = self._journal, self._inputs.tables
        records = [record for record in journal.records.values() if is_its_row(source(record.cells))]
        return any(tables[each.tab].tab.timing == "instant" or each.round in journal.closes for each in records) or any(
            heard.fate in ("answered", "request") and is_its_row(heard.message) for heard in journal.heard.values()
        )

    @property
    def _allowance(self) -> int:
        """How many messages one player may send in a match, so that the Inbox has room for everyone's."""
        return MAX_ROWS // 2 // len(self._replay.host.players)

    def _is_over_limit(self, round: int) -> bool:
        counts, new = self._log.counts, len(self._took)
        return counts[round] + new >= MOST_IN_A_ROUND or counts.total() + new >= self._allowance

    def _deleted(self) -> Iterator[Taken]:
        if self._can_collect and self._mail.cut_at is None:
            present = {message.id for message in self._mail.messages}
            in_view = (each for each in self._log.taken.values() if each.digest and int(each.id) > self._mail.after)
            yield from (each for each in in_view if each.id not in present)

    def _flagged(self) -> list[str]:
        return [text for round, text in self._log.flags if round == self._open_round]

    def _flag(self, what: str) -> bool:
        """Keep a warning for the host until the round closes, and return whether it is new."""
        text = f"{self.player} {what}"
        if is_first := text not in (*self._flagged(), *self._flags):
            self._flags.append(text)
        return is_first

    def _tell(self, text: str) -> None:
        """Write to the player, but not twice in the same words in one run."""
        if text not in self._told:
            self._told.add(text)
            self._journal.notify(self.player, self._replay.round, text)

    def _link(self, id: str) -> str:
        return f"https://discord.com/channels/{self._connection.server}/{self._channel}/{id}"


def _words_digest(message: ChannelMessage) -> str:
    return "" if message.confirms is not None else _digest(message.text)


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]
