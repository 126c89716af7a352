"""Collecting players' own rows into the host's tabs, once each. No row that a player sends can stop the run."""

import json
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from hashlib import sha256

from hostkit.engine.intake.inbox import Inbox
from hostkit.engine.journal import Journal
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.wording import show_time
from hostkit.grid import MAX_ROWS
from hostkit.kit import Unreadable
from hostkit.kit.kinds import Time
from hostkit.kit.rows import Reading
from hostkit.kit.tabs import ROUND, TIME, VOID
from hostkit.parsing.cells import UNSURE_TIME, cell_text, read_cell
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.mailbox import CollectedMail, Letter, players_columns
from hostkit.parsing.standard import INBOX
from hostkit.parsing.table import Line
from hostkit.report import Problem

MOST_LETTERS = 500
"""From one player in one match."""
_KEPT_OF_A_BAD_CELL = 100


class _Void(Exception):
    """A letter is not taken. Its arguments are the mark for the Void cell, and the reason for its author."""


class Collection:
    """One visit to one mailbox."""

    def __init__(
        self, bag: CollectedMail, inputs: Inputs, journal: Journal, replay: Replay, inbox: Inbox, now: datetime
    ) -> None:
        self._bag, self._inputs, self._journal, self._replay, self._now = bag, inputs, journal, replay, now
        self._inbox, self.player = inbox, bag.player
        self._mailbox = journal.mailboxes[bag.player, bag.from_form]
        self._open_round = replay.round + replay.finished
        self._zone = replay.script.basics.time_zone

    def collect(self) -> list[Line]:
        """Append the new letters to their tabs, and return those that are to be played."""
        new, absent = self._sort_letters()
        if self._bag.player not in self._replay.script.present(self._replay.round):
            text = f"{self._bag.player} has left, so responses with their email or code are no longer read."
            self._inputs.warnings += [Problem("warning", text)] if new else []
            return []
        for tab, fault in self._bag.faults.items():
            if fault:
                self._complain(f"tab {tab}", f"The {tab} tab of your sheet cannot be read. {fault}")
        allowance = min(MOST_LETTERS, MAX_ROWS // 2 // len(self._replay.host.players))
        room = allowance - sum(self._journal.mailboxes[self._bag.player, form].count for form in (False, True))
        if len(new) > room:
            self._complain("flood", f"No more than {allowance} of your rows can be taken. Send moves to the host.")
        lines = [line for letter in new[:room] for line in self._take(letter)]

        took = [_key(letter) for letter in new[:room]]
        forgot = self._forgettable(absent, {letter.tab.name for letter in new[:room]})
        if took or forgot or self._is_landmark():
            self._journal.see(self._bag.player, self._bag.from_form, self._open_round, took, forgot)
        return lines

    def finds_sheet_unchanged(self) -> bool:
        return not (self._bag.from_form or self._bag.faults or self._sort_letters()[0])

    def _sort_letters(self) -> tuple[list[Letter], Counter[str]]:
        """The letters that have not been taken before, and the keys of taken ones that are no longer there."""
        # A response stays taken even if the host has since changed whose it is.
        forms = [mailbox for (_, is_form), mailbox in self._journal.mailboxes.items() if is_form]
        absent = Counter(key for each in (forms if self._bag.from_form else [self._mailbox]) for key, _ in each.taken)
        new = []
        for letter in self._bag.letters:
            if absent[key := _key(letter)]:
                absent[key] -= 1
            elif self._inputs.tables[letter.tab.name].headed:
                new.append(letter)
        return new, +absent

    def _forgettable(self, absent: Counter[str], tabs_with_news: set[str]) -> list[str]:
        """A deleted row stays known, so that putting it back does not send it twice.

        It is forgotten once its author has sent something else in that tab, or its round is over: the same
        words are then a change of mind, or a new round's move.
        """
        rounds = dict(self._mailbox.taken)
        # A stray click on an old gift must not pay it twice.
        absent -= Counter(_key(draft) for draft in self._bag.drafts if draft.tab.timing == "instant")
        return [
            key
            for key in (() if self._bag.from_form else absent.elements())
            if (tab := key.rpartition(" ")[0]) not in self._bag.faults
            and (tab in tabs_with_news or rounds[key] < self._open_round)
        ]

    def _is_landmark(self) -> bool:
        """The first visit, or the first since the deadline: it dates later rows even if it finds none."""
        deadline = self._replay.script.deadline(self._open_round, self._bag.player)
        visited = self._mailbox.visited
        return not self._bag.from_form and (not visited or bool(deadline and visited <= deadline < self._now))

    def _take(self, letter: Letter) -> Iterator[Line]:
        tab, table = letter.tab, self._inputs.tables[letter.tab.name]
        envelope = {tab.author: self._bag.player, TIME.header: self._spelled(letter.sent or self._now)}
        if tab.stage is None:
            envelope[ROUND.header] = str(self._open_round)
        try:
            reading = envelope | self._read(letter)
            on_time = self._is_on_time(letter, int(reading.get(ROUND.header, tab.stage or 0)))
            if tab.name == INBOX.name and (reply := self._inbox.reply_to(reading, self._replay)):
                raise _Void("unclear", reply)
        except _Void as void:
            mark, reason = void.args
            typed = {header: cell_text(found)[:_KEPT_OF_A_BAD_CELL] for header, found in letter.cells.items()}
            number = table.append_unread(envelope | typed | {VOID.header: mark}, note=reason)
            text = f"This row arrived void, and its author has been told why. {reason}"
            if mark == "late":
                text += " To accept it, clear its Void and Time cells."
            self._inputs.warnings.append(table.problem("warning", text, number, tab.author, self._bag.player))
            self._tell(f"A row that you sent in {tab.name} was not taken. {reason}")
            return
        if on_time:
            yield table.append(reading)
            return
        since = show_time(self._mailbox.visited.astimezone(self._zone)) if self._mailbox.visited else "the start"
        note = f"It reached the sheet between {since} and {show_time(self._now.astimezone(self._zone))}."
        table.ask_about_time(table.append_unread(reading | {TIME.header: UNSURE_TIME}, note), self._bag.player)
        self._tell(f"A row that you sent in {tab.name} may have missed its deadline. The host will decide.")

    def _read(self, letter: Letter) -> Reading:
        reading, errors = {}, []
        for column in (ROUND, *players_columns(letter.tab)):
            try:
                if text := read_cell(column, letter.cells.get(column.header), self._inputs.roster):
                    reading[column.header] = text
            except Unreadable as error:
                errors.append(str(error))
        if errors:
            raise _Void("unreadable", " ".join(errors))
        return reading

    def _is_on_time(self, letter: Letter, round: int) -> bool:
        """True if it certainly is, and False if the host must decide. A late one is void."""
        earliest, latest = (letter.sent, letter.sent) if letter.sent else (self._mailbox.visited, self._now)
        if round in self._journal.closes or self._replay.finished:
            raise _Void("late", "The match is over." if self._replay.finished else f"Round {round} has closed.")
        names_no_round = letter.tab.stage is None and ROUND.header not in letter.cells
        if names_no_round and earliest and (turn := self._turn_since(earliest)):
            raise _Void(
                "late",
                f"It names no round, and may date from before {turn}. "
                f"If it is for round {round}, send it again with that round filled in.",
            )
        deadline = None if letter.tab.never_late else self._replay.script.deadline(round, self._bag.player)
        if deadline and earliest and earliest > deadline:
            raise _Void("late", f"It came after the deadline of {show_time(deadline)}.")
        return not deadline or latest <= deadline

    def _turn_since(self, moment: datetime) -> str | None:
        """What has changed the open round since then, if anything has."""
        if (close := self._journal.closes.get(self._open_round - 1)) and moment < close.at:
            return f"round {self._open_round - 1} closed"
        reopened = self._journal.reopened
        return f"round {self._open_round} was reopened" if reopened and moment < reopened else None

    def _spelled(self, moment: datetime) -> str:
        """With its offset, so that it stays true if the match's time zone is changed."""
        return Time().write(moment.astimezone(self._zone))

    def _complain(self, about: str, text: str) -> None:
        """A fault that lasts: the host sees it on every run, and the player is told once."""
        player = self._bag.player
        self._inputs.warnings.append(Problem("warning", f"{player} has been told: {text}", player=player))
        last = self._journal.told().get((f"mail {about}", player))
        if last is None or last.body != (text,):
            self._journal.say("notice", (f"mail {about}", player), self._replay.round, [text])

    def _tell(self, text: str) -> None:
        self._journal.say("notice", (f"mail {len(self._journal.chain)}", self._bag.player), self._replay.round, [text])


def _key(letter: Letter) -> str:
    """What a letter is known by. A response's cells will not do, as they change when a question is retitled."""
    if letter.sent:
        content = f"{letter.sent.replace(tzinfo=None)} {letter.proof}"
    else:
        content = json.dumps(sorted((header, cell_text(found)) for header, found in letter.cells.items()))
    return f"{letter.tab.name} {sha256(content.encode()).hexdigest()[:16]}"
