"""Collecting players' own rows into the host's tabs, once each. No row that a player sends can stop the run."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from hashlib import sha256

from hostkit.engine.intake.inbox import Inbox
from hostkit.engine.journal import Journal
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.wording import show_time
from hostkit.grid import MAX_ROWS
from hostkit.kit import Unreadable, listing
from hostkit.kit.causes import Cause
from hostkit.kit.kinds import Time
from hostkit.kit.rows import RowReading
from hostkit.kit.tabs import ROUND, TIME, VOID
from hostkit.parsing.cells import UNSURE_TIME, cell_text, read_cell
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.mailbox import SEND, CollectedMail, Letter, players_columns
from hostkit.parsing.standard import INBOX
from hostkit.parsing.table import Line
from hostkit.report import Problem
from hostkit.steps import Advice, advise, with_prefix

MOST_LETTERS = 500
"""From one player in one match."""
_KEPT_OF_A_BAD_CELL = 100


class _NotTaken(Exception):
    """A letter is to be entered as a void row."""

    def __init__(self, mark: str, reason: str, round: int | None = None) -> None:
        self.mark, self.reason = mark, reason
        """The text for its Void cell, and what its author is told."""
        self.round = round
        """The round that it was probably meant for, if that is known and may not be the open one."""


class Collection:
    """One visit to one mailbox."""

    def __init__(
        self, mail: CollectedMail, inputs: Inputs, journal: Journal, replay: Replay, inbox: Inbox, now: datetime
    ) -> None:
        self._mail, self._inputs, self._journal, self._replay, self._now = mail, inputs, journal, replay, now
        self._inbox, self.player = inbox, mail.player
        self._mailbox = journal.mailboxes[mail.player, mail.from_form]
        self._open_round = replay.round + replay.finished
        self._zone = replay.script.basics.time_zone

    def collect(self) -> list[Line]:
        """Append the new letters to their tabs, and return those that are to be played."""
        if self._mail.unreadable:
            return []
        new, absent = self._new_and_absent()
        if self.player not in self._replay.script.present(self._replay.round):
            text = f"{self.player} has left, so responses with their email or code are no longer read."
            self._inputs.warnings += [Problem("warning", text)] if new else []
            return []
        for tab, fault in self._mail.faults.items():
            if fault:
                self._report_fault(f"tab {tab}", f"The {tab} tab of your sheet cannot be read. {fault}")
        self._inputs.warnings += (replace(doubt, player=self.player) for _, doubt in self._doubtful())
        self._point_out_drafts(absent)
        allowance = min(MOST_LETTERS, MAX_ROWS // 2 // len(self._replay.host.players))
        room = allowance - sum(self._journal.mailboxes[self.player, form].count for form in (False, True))
        if len(new) > room:
            self._report_fault("flood", f"No more than {allowance} of your rows can be taken. Send moves to the host.")
        lines = [line for letter in new[:room] for line in self._take(letter)]

        took = [_key(letter) for letter in new[:room]]
        forgot = self._forgettable(absent, {letter.tab.name for letter in new[:room]})
        unread = [tab for tab, fault in self._mail.faults.items() if fault]
        if took or forgot or set(unread) != self._mailbox.unread.keys() or self._dates_later_rows():
            self._journal.see(self.player, self._mail.from_form, self._open_round, took, forgot, unread)
        if forgot and not lines:
            # Any copy of the sheet that still has those rows lacks this notice, and is known by that if it returns.
            self._notify("Rows that you sent earlier are no longer in your sheet. That takes nothing back.")
        return lines

    def what_is_unread(self) -> str | None:
        """The part of the mailbox, if any, that could not be read and may hold a move for the open round."""
        if self._mail.unreadable:
            return f"{self.player}'s {self._mail.kind}"
        tables, close = self._inputs.tables, self._journal.closes.get(self._open_round - 1)
        faults = self._mail.faults
        if tabs := [tab for tab in faults if faults[tab] and tables[tab].tab.played_in(self._open_round)]:
            return f"{listing(tabs)} in {self.player}'s {self._mail.kind}"
        for letter, doubt in self._doubtful():
            if not (close and letter.sent and letter.sent < close.at):
                return f"{self.player}'s response at {doubt.place}"
        return None

    def finds_sheet_unchanged(self) -> bool:
        """Whether the mailbox is a sheet that was read whole, and has nothing new."""
        return self._mail.is_whole_sheet and not self._new_and_absent()[0]

    def _taken_keys(self) -> Counter[str]:
        """The keys of the letters that are not to be taken again."""
        # A response stays taken even if the host has since changed whose it is.
        forms = [mailbox for (_, is_form), mailbox in self._journal.mailboxes.items() if is_form]
        return Counter(key for each in (forms if self._mail.from_form else [self._mailbox]) for key, _ in each.taken)

    def _doubtful(self) -> list[tuple[Letter, Problem]]:
        """The letters that wait for the host. A response that was taken for any tab does not."""
        doubtful = [(letter, letter.doubt) for letter in self._mail.letters if letter.doubt]
        taken = {key.rpartition(" ")[2] for key in self._taken_keys()} if doubtful else set()
        return [(letter, doubt) for letter, doubt in doubtful if _digest(letter) not in taken]

    def _point_out_drafts(self, absent: Counter[str]) -> None:
        """Tell the player and the host of filled rows with no tick, other than sent ones that have been unticked."""
        drafts = (draft for draft in self._mail.drafts if draft.cells.keys() - {ROUND.header})
        for tab in dict.fromkeys(draft.tab.name for draft in drafts if _key(draft) not in absent):
            text = f"A row in the {tab} tab of your sheet has no {SEND.header} tick, so it has not been sent."
            if not self._replay.finished:
                self._report_fault(f"draft {tab} {self._open_round}", text)

    def _new_and_absent(self) -> tuple[list[Letter], Counter[str]]:
        """The letters that have not been taken before, and the keys of taken ones that are no longer there."""
        absent, new = self._taken_keys(), []
        for letter in self._mail.letters:
            # An action that has had its effect is not sent again by striking out a part of it.
            same = [letter]
            if letter.with_struck and letter.tab.timing == "instant":
                same.append(letter._replace(cells=letter.with_struck))
            if key := next((key for key in map(_key, same) if absent[key]), None):
                absent[key] -= 1
            elif self._inputs.tables[letter.tab.name].headed and not letter.doubt:
                new.append(letter)
        return new, +absent

    def _forgettable(self, absent: Counter[str], tabs_with_new_rows: set[str]) -> list[str]:
        """The keys of the deleted rows that may be sent again.

        A deleted row stays known, so that putting it back does not send it twice. It is forgotten once its author
        has sent something else in that tab, or its round is over: the same words are then a change of mind, or a
        new round's move.
        """
        rounds = dict(self._mailbox.taken)
        # A stray click on an old gift must not pay it twice.
        absent -= Counter(_key(draft) for draft in self._mail.drafts if draft.tab.timing == "instant")
        return [
            key
            for key in (() if self._mail.from_form else absent.elements())
            if (tab := key.rpartition(" ")[0]) not in self._mail.faults
            and (tab in tabs_with_new_rows or rounds[key] < self._open_round)
        ]

    def _dates_later_rows(self) -> bool:
        """Whether this is the first visit to a sheet, or the first since the deadline, and so must be recorded."""
        deadline = self._replay.deadline(self._open_round, self.player)
        visited = self._mailbox.visited
        return not self._mail.from_form and (not visited or bool(deadline and visited <= deadline < self._now))

    def _take(self, letter: Letter) -> Iterator[Line]:
        """Append a letter to its tab, and yield its line unless it is void or the host must be asked."""
        tab, table = letter.tab, self._inputs.tables[letter.tab.name]
        earliest, latest = self._sent_between(letter)
        envelope: RowReading = {tab.author: self.player}
        if not letter.sent or earliest == latest:
            envelope[TIME.header] = self._time_text(latest)
        if tab.stage is None:
            envelope[ROUND.header] = str(self._open_round)
        try:
            self._refuse_if_restored(letter)
            reading = envelope | self._read(letter)
            on_time = self._is_on_time(letter, reading)
        except _NotTaken as void:
            mark, reason = void.mark, void.reason
            if void.round is not None and tab.stage is None:
                envelope[ROUND.header] = str(void.round)
            typed = {header: cell_text(found)[:_KEPT_OF_A_BAD_CELL] for header, found in letter.cells.items()}
            number = table.append_unread(envelope | typed | {VOID.header: mark}, note=reason)
            text = f"This row arrived void, and its author has been told why. {reason}"
            if mark in ("late", "repeat"):
                text = with_prefix(text, self._how_to_accept(void.round).steps)
            self._inputs.warnings.append(table.problem("warning", text, number, tab.author, self.player))
            self._notify(f"A row that you sent in {tab.name} was not taken. {reason}")
            return
        if on_time:
            yield table.append(reading)
            return
        since = show_time(earliest.astimezone(self._zone)) if earliest else "the start"
        note = f"It reached the sheet between {since} and {show_time(latest.astimezone(self._zone))}."
        table.ask_about_time(table.append_unread(reading | {TIME.header: UNSURE_TIME}, note), self.player)
        self._notify(f"A row that you sent in {tab.name} may have missed its deadline. The host will decide.")

    def _how_to_accept(self, round: int | None) -> Advice:
        """What the host does to make a void row count after all."""
        if round is None:
            return Advice("To accept it, clear its Void and Time cells.")
        clear = f"To accept it for round {round}, clear its Void and Time cells"
        if round in self._journal.closes:
            return advise(f"{clear}, and amend.", "sync", amend=True)
        return Advice(f"{clear}.")

    def _refuse_if_restored(self, letter: Letter) -> None:
        """Refuse a row that was taken before, left the sheet, and has come back with an earlier copy of it."""
        round = self._mailbox.forgotten.get(_key(letter))
        # Within its round, a sealed row that comes back only replaces another, and the receipt shows that.
        if self._mail.outdated and round is not None and (letter.tab.timing != "sealed" or round < self._open_round):
            raise _NotTaken(
                "repeat",
                f"The same row was taken in round {round}, and your sheet seems to be an earlier copy. "
                "To send it again, leave it where it is and add another.",
            )

    def _read(self, letter: Letter) -> RowReading:
        """A letter's cells in their standard spelling. One that is unreadable raises `_NotTaken`."""
        reading, errors = {}, []
        for column in (ROUND, *players_columns(letter.tab)):
            try:
                if text := read_cell(column, letter.cells.get(column.header), self._inputs.roster):
                    reading[column.header] = text
            except Unreadable as error:
                errors.append(str(error))
        if errors:
            raise _NotTaken("unreadable", " ".join(errors))
        return reading

    def _sent_between(self, letter: Letter) -> tuple[datetime | None, datetime]:
        """The earliest and latest time at which a letter can have been sent."""
        if not letter.sent:
            return self._mailbox.last_read(letter.tab.name), self._now
        # A timestamp in the hour that a clock change repeats has two meanings.
        earliest, latest = sorted(letter.sent.replace(fold=fold).astimezone(UTC) for fold in (0, 1))
        return earliest, latest

    def _is_on_time(self, letter: Letter, reading: RowReading) -> bool:
        """True if a letter is certainly on time, and False if the host must decide. A late one raises `_NotTaken`."""
        earliest, latest = self._sent_between(letter)
        round, is_message = int(reading.get(ROUND.header, letter.tab.stage or 0)), letter.tab.name == INBOX.name
        names_no_round = letter.tab.stage is None and ROUND.header not in letter.cells
        change = self._round_change_since(earliest) if names_no_round and earliest else None
        # A message may answer a decision.
        if self._replay.finished and (change or not is_message):
            raise _NotTaken("late", "The match is over.", change[0] if change else min(round, self._replay.round))
        if round in self._journal.closes:
            raise _NotTaken("late", f"Round {round} has closed.", round)
        if change:
            was_open, event = change
            raise _NotTaken(
                "late",
                f"It names no round, and may date from before {event}. "
                f"If it is for round {round}, send it again with that round filled in.",
                was_open,
            )
        deadline = self._replay.deadline(round, self.player)
        if deadline and letter.tab.never_late and not (is_message and self._inbox.can_be_late(reading, self._replay)):
            deadline = None
        if deadline and earliest and earliest > deadline:
            raise _NotTaken("late", f"It came after the deadline of {show_time(deadline)}.")
        return not deadline or latest <= deadline

    def _round_change_since(self, moment: datetime) -> tuple[int, str] | None:
        """If the open round has changed since a moment: the round that was open then, and what happened."""
        if closed := [round for round, close in self._journal.closes.items() if moment < close.at]:
            return min(closed), f"round {min(closed)} closed"
        if self._journal.reopened and moment < self._journal.reopened:
            return min(self._open_round + 1, self._inputs.game.rounds[-1]), f"round {self._open_round} was reopened"
        return None

    def _time_text(self, moment: datetime) -> str:
        """A time with its offset, so that it stays true if the match's time zone is changed."""
        return Time().write(moment.astimezone(self._zone))

    def _report_fault(self, about: str, text: str) -> None:
        """Warn the host of a lasting fault on every run, and tell the player once."""
        player = self.player
        self._inputs.warnings.append(Problem("warning", f"{player} has been told: {text}", player=player))
        address = Cause.of("mail", about), player
        last = self._journal.told().get(address)
        if last is None or last.body != (text,):
            self._journal.say("notice", address, self._replay.round, [text])

    def _notify(self, text: str) -> None:
        self._journal.notify(self.player, self._replay.round, text)


def _key(letter: Letter) -> str:
    """What the journal knows a letter by."""
    return f"{letter.tab.name} {_digest(letter)}"


def _digest(letter: Letter) -> str:
    """A hash of a row's cells, or of a response's time and proof, since its cells change with a question's title."""
    if letter.sent:
        content = f"{letter.sent.replace(tzinfo=None)} {letter.proof}"
    else:
        content = json.dumps(sorted((header, cell_text(found)) for header, found in letter.cells.items()))
    return sha256(content.encode()).hexdigest()[:16]
