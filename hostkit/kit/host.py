"""The host, as a game sees them: the only way to tell anyone anything, or to move a garnet."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from hostkit.kit.causes import Cause
from hostkit.kit.game_log import NOBODY, Asked, GameLog, Slip, Submission
from hostkit.kit.messages import Block
from hostkit.kit.outcome import Outcome
from hostkit.kit.phases import Phase
from hostkit.kit.roster import Player
from hostkit.kit.rows import Row
from hostkit.kit.tabs import Tab
from hostkit.kit.words import counted

if TYPE_CHECKING:
    from hostkit.kit.offers import Offers

R = TypeVar("R", bound=Row)


class Refusal(Exception):
    """A row is against the rules. Its author is told the reason, so it may hold only what they may know."""


class Stop(Exception):
    """The round cannot close until the host has done what `text` says, about `row` and its `field` if given."""

    def __init__(self, text: str, row: Row | None = None, field: str = "") -> None:
        super().__init__(text)
        self.text, self.row = text, row
        self.header = next((each.header for each in row.columns if each.name == field), "") if row else ""


class Unanswered(Exception):
    """The rest of the outcome waits for a decision."""


def require(condition: object, reason: str) -> None:
    """Refuse the row unless the condition holds. Check first, then act: a refusal must leave no trace."""
    if not condition:
        raise Refusal(reason)


class Host:
    def __init__(self, players: tuple[Player, ...], log: GameLog) -> None:
        self.players = players
        self.outcome = Outcome(absent=log.absent)
        self._log = log
        self._tabs: Mapping[type[Row], Tab] = {}
        self._offers: list[Offers[Any]] = []

    @property
    def round(self) -> int:
        return self._log.round

    @property
    def present(self) -> tuple[Player, ...]:
        """The players who have not left. Nobody else is told anything, or may be picked.

        A round's opening should not depend on this: it is often published before the host hears of a leaver.
        """
        absent = self._log.absent
        return tuple(player for player in self.players if player not in absent) if absent else self.players

    @property
    def is_heard(self) -> bool:
        """False in a simulation, where a game may save time by wording nothing. No result may depend on it."""
        return self._log.heard

    def announce(self, *blocks: Block) -> None:
        """Tell everyone."""
        self._log.say(self._log.cause, None, blocks)

    def tell(self, player: Player, *blocks: Block) -> None:
        """Tell one player, in private."""
        self._log.say(self._log.cause, player, blocks)

    def show_working(self, *blocks: Block) -> None:
        """Show the host alone how a result of this round came about."""
        self._log.working[self.round].extend(blocks)

    def warn(self, text: str, row: Row | None = None, *, until_close: bool = False) -> None:
        """Show the host something that is legal, but probably a slip, for good or until this round closes."""
        self._log.slips.append(Slip(self.round, text, row, until_close))

    def garnets(self, account: str) -> int:
        return self._log.ledger.balances[account]

    def pay(self, source: str, target: str, garnets: int, reason: str) -> None:
        """Move garnets between accounts, or refuse the row if the source has too few."""
        if not self._log.ledger.can_pay(source, garnets):
            raise Refusal(f"That takes {counted(garnets, 'garnet')}, and you have {self.garnets(source)}.")
        self._log.ledger.move(self.round, source, target, garnets, reason)

    def give_turns(self, kind: type[Row], *players: Player) -> None:
        """Have each of these players make a move of this kind, one after another, after the turns already given."""
        for player in players:
            self.add_phase(kind, [player])

    def add_phase(self, kind: type[Row], players: Iterable[Player], then: Callable[[], None] | None = None) -> None:
        """Have these players each make a move of this kind, in any order, after the turns already given.

        `then` is called once the last of them has moved.
        """
        if kind not in self._tabs or not self._tabs[kind].in_turn:
            raise TypeError(f"No method of the game is marked @turn({kind.__name__}).")
        self._log.phases.append(Phase(kind, list(players), then))

    def legal(self, kind: type[R]) -> list[tuple[Player, R]]:
        """At a close, the legal rows of a sealed tab: by seat, and each player's in their order.

        In a tab with `one_row_per`, those that have been replaced are left out.
        """
        sent = [(author, row) for _, author, row in self._log.legal if author and isinstance(row, kind)]
        if (tab := self._tabs.get(kind)) and tab.one_row_per:
            last = {(author, tab.subject(row)): row for author, row in sent}
            return [(author, row) for author, row in sent if last[author, tab.subject(row)] is row]
        return sent

    def last(self, kind: type[R]) -> dict[Player, R]:
        """At a close, each player's last legal row of a sealed tab. Missing players are left out."""
        return dict(self.legal(kind))

    def refuse(self, row: Row, reason: str) -> None:
        """At a close, refuse a sealed row that passed by itself but fails beside its author's others.

        In a tab with `one_row_per`, the rows that it replaced stay replaced.
        """
        submission = self._submission(row)
        self._log.legal = [each for each in self._log.legal if not self._falls_with(each, submission)]
        self._log.refuse(submission, reason, "other rows")

    def note(self, row: Row, text: str) -> None:
        """At a close, give the sentence that follows a legal sealed row in its author's receipt."""
        self._log.notes[self._submission(row).id] = text

    def end_match(self) -> None:
        """Make this round the last."""
        self._log.ended = True

    # The rest is for the kit alone.

    @property
    def _run(self) -> int:
        """The same number for instant rows that hostkit first read together, and for no others."""
        return self._log.run

    @property
    def _edited_in(self) -> tuple[int, ...]:
        """Each `_run` in which the host changed the terms of the row that is being played."""
        return self._log.edited_in

    def _has_legal(self, player: Player, kind: type[Row]) -> bool:
        return any(each.author == player and type(each.row) is kind for each in self._log.legal)

    def _submission(self, row: Row) -> Submission:
        return next(each for each in self._log.legal if each.row is row)

    def _falls_with(self, other: Submission, refused: Submission) -> bool:
        tab = self._tabs.get(type(refused.row))
        if tab and tab.one_row_per and other.author == refused.author and isinstance(other.row, tab.row):
            return tab.subject(other.row) == tab.subject(refused.row)
        return other is refused

    def _has_answer(self, question: str) -> bool:
        return question in self._log.answers

    def _ask(
        self, question: str, decider: str, options: Sequence[Player], *, order: bool = False
    ) -> tuple[Player, ...]:
        """After the last close, get a decision: one of the options, or with `order` all of them, best first.

        Where `nobody` is a legal answer, it is returned as no players.
        While there is no legal answer this does not return, so whatever follows it is held back.
        """
        asked, answer = Asked(question, decider, tuple(options), order), self._log.answers.get(question, ())
        if asked.takes_nobody and len(answer) == 1 and answer[0] in NOBODY and answer[0] not in self.players:
            answer = ()
        elif not (sorted(answer) == sorted(options) if order else len(answer) == 1 and answer[0] in options):
            self._log.pending = asked
            raise Unanswered
        self._log.cause = Cause.of("answer", question)
        return answer
