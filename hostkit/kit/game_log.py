"""The log of a replay: all that a game has said and done. The engine reads it; a game never does."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from hostkit.kit.causes import START, Cause
from hostkit.kit.ledger import Ledger
from hostkit.kit.messages import Block
from hostkit.kit.phases import Phase
from hostkit.kit.roster import Player
from hostkit.kit.rows import Row

Address = tuple[Cause, Player | None]
"""What caused a message, and who it is for (None is everyone). It names the message in every replay."""

NOBODY = ("nobody", "no one", "no-one", "none")
"""The ways to answer that no player is chosen."""


class LoggedMessage(NamedTuple):
    round: int
    blocks: tuple[Block, ...]


class Submission(NamedTuple):
    """A row that has been sent in. `id` is its record in the journal."""

    id: int
    author: Player | None
    row: Row

    @property
    def cause(self) -> Cause:
        return Cause.of("row", self.id)


Ground = Literal["rules", "other rows", "match over", "round over"]
"""Why a row was refused: it broke the rules by itself, or only beside its author's other rows at the close; or it came
after the match's last round, or after its round's last turn."""


class Refused(NamedTuple):
    round: int
    author: Player | None
    reason: str
    ground: Ground


class Slip(NamedTuple):
    round: int
    text: str
    row: Row | None
    until_close: bool


class Asked(NamedTuple):
    question: str
    decider: str
    options: tuple[Player, ...]
    is_ranking: bool = False

    @property
    def takes_nobody(self) -> bool:
        """Whether the decider may choose no player. Only a gift is theirs to withhold."""
        return self.question == "token gift"

    @property
    def answers(self) -> tuple[str, ...]:
        """All that may be typed: the options, and `nobody` where that will do."""
        return (*self.options, NOBODY[0]) if self.takes_nobody else self.options


@dataclass
class GameLog:
    round: int
    answers: Mapping[str, tuple[Player, ...]]
    cause: Cause = START
    run: int = 0
    edited_in: tuple[int, ...] = ()
    """The runs in which the host changed the terms of the row that is being played."""
    ended: bool = False
    heard: bool = True
    absent: set[Player] = field(default_factory=set)
    """Those who have left, and substitutes who are yet to come."""
    ledger: Ledger = field(default_factory=Ledger)
    messages: dict[Address, LoggedMessage] = field(default_factory=dict)
    working: dict[int, list[Block]] = field(default_factory=lambda: defaultdict(list))
    legal: list[Submission] = field(default_factory=list)
    """The sealed rows of the closing round that have not been refused."""
    phases: deque[Phase] = field(default_factory=deque)
    """Those that are left of the open round, the present one first."""
    refused: dict[int, Refused] = field(default_factory=dict)
    notes: dict[int, str] = field(default_factory=dict)
    """What the game has to say in the receipts of legal sealed rows, by record."""
    slips: list[Slip] = field(default_factory=list)
    pending: Asked | None = None

    def say(self, cause: Cause, to: Player | None, blocks: Sequence[Block]) -> None:
        """All that one audience is told for one cause is one message."""
        if to in self.absent:
            return
        earlier = self.messages.get((cause, to))
        self.messages[cause, to] = LoggedMessage(self.round, (*(earlier.blocks if earlier else ()), *blocks))

    def refuse(self, submission: Submission, reason: str, ground: Ground = "rules") -> None:
        _, author, row = submission
        self.refused[submission.id] = Refused(self.round, author, reason, ground)
        if author:
            words = f"Not accepted in {row.tab}: {row.summary()}. {reason} It has cost you nothing."
            self.say(submission.cause, author, [words])

    def forget_refusal(self, submission: Submission) -> None:
        del self.refused[submission.id]
        del self.messages[submission.cause, submission.author]
