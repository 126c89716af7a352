"""What a run hands back to the host, or to a script."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from hostkit.steps import Step, steps_of

ProblemKind = Literal["unreadable", "changed", "question", "missing", "illegal", "warning"]


@dataclass(frozen=True)
class Problem:
    """Something the host should know about, with its place in the workbook where it has one."""

    kind: ProblemKind
    text: str
    tab: str | None = None
    row: int | None = None
    cell: str | None = None
    player: str | None = None
    round: int | None = None

    @property
    def place(self) -> str:
        """The place as a spreadsheet names it, such as `Bids!C7`."""
        return f"{self.tab}!{self.cell}" if self.cell else self.tab or ""

    @property
    def steps(self) -> tuple[Step, ...]:
        """The lines of `text`, each with its action if it has one."""
        return steps_of(self.text)


@dataclass(frozen=True)
class Question:
    """A choice that the rules leave to a person, to be answered in the Decisions tab."""

    question: str
    decider: str
    options: tuple[str, ...]
    is_ranking: bool = field(default=False, compare=False)
    """Whether the answer is all of the options, best first."""
    answers: tuple[str, ...] = field(default=(), compare=False)
    """In a match, the options and also `nobody` where that is an answer."""


@dataclass(frozen=True)
class Message:
    """A message as plain text. `to` is None for a public one."""

    round: int
    to: str | None
    text: str
    blocks: tuple[object, ...] = field(default=(), compare=False, repr=False)
    """The same as the kit's blocks, for a message that a run wrote or withdrew."""


@dataclass(frozen=True)
class Change:
    """A published message, and what an edit makes of it. Either text is empty where there is none."""

    round: int
    to: str | None
    was: str
    now: str


@dataclass(frozen=True)
class Reading:
    """How the message in a row of the Inbox was read."""

    row: int
    rows: tuple[tuple[str, Mapping[str, str | int]], ...]
    """Each a tab, and its values by header."""
    text: str


@dataclass(frozen=True)
class Added:
    """A message that `add` has put in a row of the Inbox."""

    row: int
    player: str
    sent: datetime | None
    text: str


@dataclass(frozen=True)
class Report:
    """Where the match stands after a run, and what that run did."""

    next_step: str
    round: int | None = None
    """The open round; None once the match has finished, or while its setup cannot be read."""
    finished: bool = False
    needs_host: bool = False
    missing: tuple[str, ...] = ()
    pending: tuple[Question, ...] = ()
    problems: tuple[Problem, ...] = ()
    closed: tuple[int, ...] = ()
    """The rounds that this run closed."""
    messages: tuple[Message, ...] = ()
    """The messages that this run wrote."""
    withdrawn: tuple[Message, ...] = ()
    """The messages that `undo` took back."""
    changes: tuple[Change, ...] = ()
    """How edits to the workbook alter published messages."""
    delivered: tuple[str, ...] = ()
    """The players whose own sheets this run wrote to."""
    posted: tuple[Message, ...] = ()
    """The messages that this run posted to Discord."""
    readings: tuple[Reading, ...] = ()
    reply: str = ""
    """After `add`, what to send back to the player."""
    proposals: tuple[Reading, ...] = ()
    """The likely readings of messages that are not plain. They count only once they are confirmed."""
    chat: tuple[int, ...] = ()
    """The rows of the Inbox that hold no move."""
    added: tuple[Added, ...] = ()
    replies: tuple[Message, ...] = ()
    """After `add`, what to send back to each author. `reply` is empty if there are several authors."""
    strangers: tuple[str, ...] = ()
    """After `add`, the names in the text that are no player's, and could be made somebody's alias."""

    @property
    def steps(self) -> tuple[Step, ...]:
        """The lines of `next_step`, each with its action if it has one. The first action is the one to offer most."""
        return steps_of(self.next_step)

    def as_json(self) -> dict[str, Any]:
        """The report as `check --json` gives it, in values that `json.dumps` takes."""
        keys = ("kind", "tab", "row", "cell", "player", "text")
        return {
            "round": self.round,
            "missing": list(self.missing),
            "pending": [{"question": each.question, "options": list(each.options)} for each in self.pending],
            "problems": [{key: getattr(problem, key) for key in keys} for problem in self.problems],
            "readings": list(map(_reading_json, self.readings)),
            "proposals": list(map(_reading_json, self.proposals)),
            "chat": list(self.chat),
            "next_step": self.next_step,
        }


def _reading_json(reading: Reading) -> dict[str, Any]:
    return {"row": reading.row, "rows": [{"tab": tab, "values": dict(values)} for tab, values in reading.rows]}


class SeasonReport(Report):
    """A report in which a round is an episode."""


@dataclass(frozen=True)
class Verdict:
    """What `verify` found."""

    commitment: str
    """Worked out from the file's contents. It proves nothing until it is held against the opening post."""
    faults: tuple[str, ...]
    amendments: tuple[str, ...] = ()
    """Each time that the host stepped in, oldest first."""
    standings: str = ""
    """As the replay has them, in plain text. Empty if the match could not be replayed."""

    @property
    def passed(self) -> bool:
        return not self.faults
