"""The conversation with each player: questions put to them, their answers, and what is still open."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Literal, NamedTuple

from hostkit.engine.delivery import answers_behind_results
from hostkit.engine.intake import shorthand
from hostkit.engine.intake.inbox import Inbox, Rows, source
from hostkit.engine.intake.shorthand import NotTaken
from hostkit.engine.journal import Heard, HeardFate, Journal, Record
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.script import stated_round, stated_time
from hostkit.errors import UsageError
from hostkit.kit import BANK, Player, listing
from hostkit.kit.causes import Cause
from hostkit.kit.rows import RowReading
from hostkit.kit.tabs import PLAYER, Tab
from hostkit.kit.words import quoted, tidy
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.messages import MESSAGE
from hostkit.parsing.requests import Request, may_hold_choice, read_amendment, read_choice, read_request
from hostkit.parsing.standard import DECISIONS, INBOX, TRANSFERS
from hostkit.parsing.table import Cells, Line

Standing = Literal["open", "overtaken", "lapsed"]
"""Of a proposal or a question: it awaits its author; they have since sent a move; or its round has closed."""

NOTHING_ENTERED = "Nothing in that message has been entered."


class Arrival(NamedTuple):
    """When a message or a move came, as far as is known."""

    time: datetime | None
    run: int
    number: int | None
    """Its row, if it came by the Inbox."""

    def is_after(self, other: "Arrival") -> bool:
        if self.time and other.time and self.time != other.time:
            return self.time > other.time
        if self.run != other.run:
            return self.run > other.run
        return bool(self.number and other.number and self.number > other.number)


class Conversation:
    def __init__(self, inputs: Inputs, journal: Journal, inbox: Inbox) -> None:
        self._inputs, self._journal, self._inbox = inputs, journal, inbox
        self.decided = False
        """Whether a player's answer has been written into Decisions."""

    def hear(self, replay: Replay, waiting: list[Line]) -> None:
        """Deal with the new messages whose round has opened. The moves that come of them join `waiting`."""
        inbox = self._inbox
        inbox.forget_deleted()
        due = [line for line in inbox.unheard.values() if not inbox.is_early(line, replay)]
        times = {line: stated_time(line.reading, self._inputs.time_zone) for line in due}
        timed = all(times.values())
        for line in sorted(due, key=lambda line: (timed and times[line], line.number)):
            del inbox.unheard[line.number]
            try:
                moves = self._hear(line, replay, waiting)
            except NotTaken as reason:
                moves = self._note(line, "answered", f"Not acted on. {reason}", f"{NOTHING_ENTERED} {reason}")
            for move in moves:
                later = (at for at, each in enumerate(waiting) if source(each.cells) and each.number > move.number)
                waiting.insert(next(later, len(waiting)), move)

    def confirm(self, number: int, replay: Replay | None, waiting: Sequence[Line]) -> Player:
        """Journal the host's word that a proposal is what was meant, and return its author."""
        line = self._proposal(number, replay)
        replaced = {tab.name for tab, _ in self._inbox.proposed[number] if tab.one_row or tab.one_row_per}
        if tabs := replaced & self.moves_since(line, waiting):
            raise UsageError(
                f"{author(line)} has since sent a newer move in {listing(sorted(tabs))}, so nothing was written. "
                "If this one should count, void the newer one first."
            )
        self._inbox.settle(line, "confirmed", "Confirmed by the host.")
        return author(line)

    def dismiss(self, number: int, replay: Replay | None) -> Player:
        """Journal the host's word that a proposal is wrong, tell its author, and return them."""
        line = self._proposal(number, replay)
        words, heard = self._inbox.in_words(self._inbox.proposed[number]), self._inbox.heard[number]
        self._inbox.settle(line, "dismissed", f"Dismissed by the host. It was proposed as {words}.")
        if replay and author(line) in replay.host.present:
            text = f"The host has not entered this message: {as_quote(line)} Please send what you want again."
            self._journal.say("notice", (Cause.of("inbox", heard.id), author(line)), replay.round, [text])
        return author(line)

    def unsettled(self) -> Iterator[tuple[Line, Heard]]:
        """The proposals and questions that have had no yes or no."""
        heard = self._inbox.heard
        lines = (line for line in self._inbox.table.lines if line.number in heard)
        return ((line, heard[line.number]) for line in lines if heard[line.number].is_unsettled)

    def standing(self, line: Line, replay: Replay) -> Standing:
        if replay.finished or _round(line) != replay.round:
            return "lapsed"
        return "overtaken" if self.moves_since(line) else "open"

    def awaited(self, replay: Replay) -> list[Line]:
        """The proposals and questions that make their authors missing."""
        lines = (line for line, _ in self.unsettled() if author(line) in replay.host.present)
        return [line for line in lines if self.standing(line, replay) == "open"]

    def moves_since(self, line: Line, waiting: Sequence[Line] = (), until: Line | None = None) -> set[str]:
        """The tabs in which a message's author has moved after it, in its round."""
        tables, start = self._inputs.tables, self._turn_of(line)
        moves: list[tuple[Tab, Record | Line, int]] = [(each.tab, each, self._journal.run) for each in waiting]
        moves += ((tables[each.tab].tab, each, each.run) for each in self._journal.records.values())
        return {
            tab.name
            for tab, row, run in moves
            if _is_own_move(tab, row.reading, author(line)) and stated_round(tab, row.reading) == _round(line)
            if (turn := self._turn(row.reading, run, row.number if source(row.cells) else None)).is_after(start)
            if not (until and run == self._journal.run and turn.is_after(self._turn_of(until)))
        }

    def _proposal(self, number: int, replay: Replay | None) -> Line:
        """The proposal in a row of the Inbox, which is journalled if it is new."""
        inbox = self._inbox
        line = next((each for each in inbox.table.lines if each.number == number), None)
        heard = inbox.heard.get(number)
        if line is None or number not in inbox.proposed:
            remark = f" {heard.remark}" if heard else ""
            raise UsageError(f"Row {number} of the Inbox has no proposal to confirm or dismiss.{remark}")
        if heard is None:
            if replay is None or inbox.is_early(line, replay):
                raise UsageError(f"Round {_round(line)} has not opened. Wait until it has, or reword the message.")
            inbox.note(line, "proposed", "", inbox.proposed[number])
        return line

    def _hear(self, line: Line, replay: Replay, waiting: Sequence[Line]) -> list[Line]:
        text = line.reading[MESSAGE]
        if request := read_request(text):
            return self._answer(request, line, replay, waiting)
        if replay.finished and (choice := read_choice(text, self._inputs.roster)):
            answer = shorthand.decide(choice, author(line), replay, self._inputs.tables[DECISIONS.name])
            self.decided = True
            return self._note(line, "answered", f"Entered in Decisions as {answer}.", f"Entered as your {answer}.")
        return self._amend(line, replay, waiting) or self._read(line, replay)

    def _read(self, line: Line, replay: Replay) -> list[Line]:
        from hostkit.parsing.freetext import Chat, Proposal, Understood

        fate, pending = self._inbox.read(line.reading, replay), shorthand.own_decision(author(line), replay)
        if isinstance(fate, Understood):
            return self._inbox.lines(line, fate.rows)
        if isinstance(fate, Chat) and fate.may_be_an_answer:
            _remind_if_awaited(line, replay)
        # Whoever owes a decision may have put it in words that the reader knows nothing of.
        if isinstance(fate, Chat) and not (pending and may_hold_choice(line.reading[MESSAGE], self._inputs.roster)):
            return self._note(line, "chat", "Chat: it holds no move.")
        if pending:
            raise NotTaken(shorthand.how_to_answer(pending))
        if replay.finished or isinstance(fate, Chat):
            raise NotTaken("The match is over.")
        if _round(line) != replay.round and isinstance(fate, Proposal):
            reply = f"{NOTHING_ENTERED} It is not plain, and round {_round(line)} is not open."
        else:
            reply = _with_yes_or_no(fate.reply) if isinstance(fate, Proposal) else fate.reply
        rows = fate.rows if isinstance(fate, Proposal) else ()
        # A provisional reading may rest on what its author cannot see.
        reply = NOTHING_ENTERED if fate.provisional else reply
        return self._note(line, "proposed" if rows else "asked", self._inbox.why(fate), reply, rows)

    def _amend(self, line: Line, replay: Replay, waiting: Sequence[Line]) -> list[Line]:
        """Change one value of an earlier move, if the message does that and the move is certain."""
        amendment, player = read_amendment(line.reading[MESSAGE]), author(line)
        if not amendment or _round(line) != replay.open_round:
            return []
        move = shorthand.amended(amendment, shorthand.standing_moves(player, replay), self._inputs.roster)
        if not move or move[0].name in self.moves_since(line):
            return []
        if any(each.tab.name == move[0].name and _is_own_move(each.tab, each.reading, player) for each in waiting):
            return []
        return self._note(line, "read", rows=(move,))

    def _answer(self, request: Request, line: Line, replay: Replay, waiting: Sequence[Line]) -> list[Line]:
        match request:
            case "status" | "rules" | "help":
                return self._note(line, "request", f"A request for {request}, which is answered.")
            case "accept" | "decline" if _round(line) == replay.open_round:
                sent = self._turn_of(line).time
                return self._note(line, "read", rows=(shorthand.reply_to_offer(request, author(line), sent, replay),))
            case "accept" | "decline":
                raise NotTaken(f"You have no open offer to {request}.")
        return self._settle(request, line, replay, waiting)

    def _settle(self, request: Request, line: Line, replay: Replay, waiting: Sequence[Line]) -> list[Line]:
        """Apply a yes or a no to the last thing that its author was asked."""
        asked, offers = self._last_asked(line, replay, waiting), shorthand.offers_to(author(line), replay)
        is_new = [self._is_yet_to_be_sent(self._inbox.heard[each.number]) for each in asked]
        if (request == "nod" and (not asked or any(is_new))) or (request == "no" and not asked and not offers):
            _remind_if_awaited(line, replay)
            return self._note(line, "chat", "Chat: it holds no move.")
        to_offer = f' To answer {offers[0]}\'s offer, say "accept" or "decline".' if offers else ""
        if not asked:
            raise NotTaken(f"No question is waiting for your yes or no.{to_offer or ' Please send the move itself.'}")
        proposal, heard = asked[-1], self._inbox.heard[asked[-1].number]
        # Only the host can have passed on a question that hostkit has yet to send.
        is_unseen = any(is_new) and line.number not in self._inbox.table.texts(MESSAGE)
        if len(asked) > 1 or heard.fate != "proposed" or is_unseen:
            raise NotTaken(f"It is not certain what it answers. Please send the move itself.{to_offer}")
        words = self._inbox.in_words(self._inbox.proposed[proposal.number])
        if offers and request != "meant":
            raise NotTaken(f'It could answer two things. To enter {words}, say "I meant that".{to_offer}')
        if request == "no":
            self._inbox.settle(proposal, "dismissed", f"{author(line)} said no to {words}.")
            reply = f"Understood: {words} is not entered. Please send what you do want."
            return self._note(line, "answered", f"A no to {words}.", reply)
        self._note(line, "answered", f"A yes to {words}. To take that back, void the message that it confirms.")
        return self._inbox.settle(proposal, "confirmed", f"Confirmed by {author(line)}.")

    def _is_yet_to_be_sent(self, question: Heard) -> bool:
        """Whether a question was put in this run, or the bot is keeping it until results are posted."""
        waiting = (said.cause for said in answers_behind_results(self._journal, self._inputs.game))
        return question.run == self._journal.run or Cause.of("inbox", question.id) in waiting

    def _last_asked(self, answer: Line, replay: Replay, waiting: Sequence[Line]) -> list[Line]:
        """The open proposals and questions that were last put to a player, before they wrote this answer."""
        heard, turn = self._inbox.heard, self._turn_of(answer)
        put = [
            line
            for line in self._inbox.table.lines
            if line.number in heard and heard[line.number].fate in ("proposed", "asked", "confirmed", "dismissed")
            if (author(line), _round(line), _round(answer)) == (author(answer), replay.open_round, replay.open_round)
        ]
        last_run = max((heard[line.number].run for line in put), default=0)
        return [
            line
            for line in put
            if heard[line.number].run == last_run and heard[line.number].is_unsettled
            if turn.is_after(self._turn_of(line)) and not self.moves_since(line, waiting, until=answer)
        ]

    def _note(self, line: Line, fate: HeardFate, remark: str = "", reply: str = "", rows: Rows = ()) -> list[Line]:
        """Journal a message, keep the reply to it, and return the moves that it stands for."""
        if reply:
            self._inputs.replies[line.number] = reply
        return self._inbox.note(line, fate, remark, rows)

    def _turn_of(self, message: Line) -> Arrival:
        heard = self._inbox.heard.get(message.number)
        run, number = (heard.run, heard.number) if heard else (self._journal.run, message.number)
        return self._turn(message.reading, run, number)

    def _turn(self, reading: Cells, run: int, number: int | None) -> Arrival:
        return Arrival(stated_time(reading, self._inputs.time_zone), run, number)


def author(message: Line) -> Player:
    return Player(message.reading[PLAYER.header])


def as_quote(message: Line) -> str:
    return quoted(tidy(message.reading[MESSAGE]))


def _remind_if_awaited(message: Line, replay: Replay) -> None:
    """Refuse curt chat from a player who is on turn or has an offer, since they may think that they have answered."""
    if _round(message) != replay.open_round:
        return
    if offers := shorthand.offers_to(author(message), replay):
        raise NotTaken(f'To answer {offers[0]}\'s offer, say "accept" or "decline".')
    if author(message) in replay.turns.owed:
        raise NotTaken('It is still your turn. Say "help" for an example of a move.')


def _round(message: Line) -> int:
    return stated_round(INBOX, message.reading)


def _is_own_move(tab: Tab, reading: RowReading, player: Player) -> bool:
    """Whether a row is this player's own move. A transfer to the Bank is the host's doing."""
    to_bank = tab.name == TRANSFERS.name and reading["To"] == BANK
    return tab.from_players and tab.name != INBOX.name and reading[tab.author] == player and not to_bank


def _with_yes_or_no(question: str) -> str:
    return f"{question} Nothing is entered until you say yes."
