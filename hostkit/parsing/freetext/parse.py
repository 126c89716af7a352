"""One way of understanding a message so far, and the rules by which its phrases add up to rows."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from hostkit.kit import Row, listing
from hostkit.kit.phrases import Cells, Unclear
from hostkit.parsing.freetext.topic import Topic


class Entry(NamedTuple):
    """A row in the making."""

    topic: Topic
    cells: frozenset[tuple[str, Any]]

    @property
    def missing(self) -> list[str]:
        given = dict(self.cells)
        return [each.header for each in self.topic.needs if each.name not in given]

    def check(self) -> None:
        if self.missing:
            raise Unclear(f"It does not give {listing(self.missing)}, for {self.topic.tab.name}.")

    def row(self) -> Row:
        self.check()
        return self.topic.tab.row(**dict(self.cells))


@dataclass(frozen=True)
class Parse:
    entries: tuple[Entry, ...] = ()
    topic: Topic | None = None
    """What the message is about at this point."""
    announced: bool = False
    """Whether the topic has been announced, and nothing said on it yet."""
    paused: bool = True
    """Whether a new topic may begin. Without a pause, "pass 2 garnets to Bo" would be a pass and a gift."""
    joining: bool = False
    """Whether an "and" or an "I'll" is waiting for a move."""
    chatty: bool = False
    """Whether the message has a "lol" or the like, beside which a move may be no more than a remark."""
    padded: bool = False
    """Whether it has any words that are no part of a move, if only a "hi"."""
    meant: bool = False
    """Whether it has words that say a move is meant: a cue, an "I'll" or a "please"."""
    interrupted: bool = False
    """Whether a "sorry" or the like has come after a move, so that a like value may be a correction."""
    afresh: bool = False
    """Whether the message opened by taking back an earlier one."""
    continues: bool = False
    """Whether the message opened by adding to an earlier one."""
    wishing: bool = False
    """Whether "I want" or the like is waiting for what is wanted."""
    forgone: frozenset[Topic] = frozenset()
    """The topics of which the message says that it has none, as in "no bribes"."""
    under: tuple[tuple[str, Any], ...] = ()
    """The slots that a heading has filled, for the phrase that comes next."""
    stranded: bool = False
    """Whether a heading that held a value had no row under it, so that the value may have been a move."""
    cost: int = field(default=0, compare=False)
    """Of the liberties taken so far. A plain reading has none."""

    def costing(self, cost: int) -> Self:
        return replace(self, cost=self.cost + cost) if cost else self

    def skipping(self) -> Self:
        return replace(self, paused=True)

    def chatting(self) -> Self:
        return replace(self, chatty=True, padded=True, interrupted=bool(self.entries))

    def announcing(self, topic: Topic, slots: tuple[tuple[str, Any], ...]) -> Self | None:
        if not self.is_open_to(topic):
            return None
        stranded = self.stranded or bool(slots and self.under)
        under = slots or self.under
        return replace(self, topic=topic, announced=True, meant=True, wishing=False, under=under, stranded=stranded)

    def forgoing(self, topic: Topic) -> Self | None:
        if self.announced and topic is not self.topic:
            return None
        return replace(self._after(None), forgone=self.forgone | {topic}, stranded=self.stranded or bool(self.under))

    def is_open_to(self, topic: Topic) -> bool:
        return topic is self.topic or (self.paused and not self.announced)

    def joined(self) -> Self:
        return replace(self, paused=True, joining=True, continues=self.continues or not self.entries)

    def started_afresh(self) -> Self:
        if self.entries:
            raise Unclear("It changes its mind part of the way through.")
        return replace(self, afresh=True)

    def adding(self, topic: Topic, cells: Cells) -> Self:
        entries, entry = list(self.entries), Entry(topic, frozenset(cells.items()))
        earlier = next((each for each in entries if each.topic is topic), None)
        if entry in entries or (topic.tab.one_row and earlier and entry.cells <= earlier.cells):
            # Twice nothing is nothing, as in "pass, saving my chips". Anything else may be meant twice.
            return self._after(topic).costing(any(cells.values()) or not cells)
        if earlier and topic.tab.in_turn:
            raise Unclear("It gives two moves for one turn.")
        if not topic.tab.one_row:
            entry.check()
            entries.append(entry)
        elif earlier is None:
            entries.append(entry)
        elif twice := sorted(topic.columns[name].header for name, _ in earlier.cells if name in cells):
            raise Unclear(f"It gives {listing(twice)} twice.")
        else:
            entries[entries.index(earlier)] = Entry(topic, earlier.cells | entry.cells)
        sorts = {type(value) for _, value in earlier.cells} if earlier and self.interrupted else set()
        may_correct = any(type(value) in sorts for value in cells.values())
        return replace(self._after(topic), entries=tuple(entries)).costing(may_correct)

    def _after(self, topic: Topic | None) -> Self:
        return replace(self, topic=topic, announced=False, paused=False, joining=False, wishing=False, under=())

    def rows(self) -> tuple[tuple[Topic, Row], ...]:
        """The rows, if the message can end here."""
        if not self.entries:
            raise Unclear("It holds no move.")
        if self.announced or self.joining:
            raise Unclear("It seems to break off.")
        if any(entry.topic in self.forgone for entry in self.entries):
            raise Unclear("It contradicts itself.")
        # Only where the last row is the one that counts does a new row undo an old one, and there it undoes all of it.
        replacing = [entry.topic.tab.one_row for entry in self.entries]
        if self.afresh and (self.forgone or not all(replacing)):
            raise Unclear("It takes back an earlier message, which only the host can strike out.")
        if self.continues and replacing[0]:
            raise Unclear("It adds to an earlier message, but would replace it.")
        return tuple((entry.topic, entry.row()) for entry in self.entries)


Step = Callable[[Parse], Parse | None]
"""What some words do to a parse: None if they cannot follow it, and `Unclear` if there is a reason to give."""
