"""Finding every way to account for all the words of a message."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from hostkit.kit import ListOf, Player, Row
from hostkit.kit.kinds import PlayerName
from hostkit.kit.phrases import Cells, Phrase, Said, Unclear
from hostkit.parsing.freetext.draft import Draft, Step
from hostkit.parsing.freetext.message import Message
from hostkit.parsing.freetext.patterns import fits
from hostkit.parsing.freetext.small_talk import SmallTalk
from hostkit.parsing.freetext.topic import Topic

MOST_DRAFTS = 40
"""At any one token, so that the work keeps in step with the length."""


Sense = tuple[tuple[Topic, Row], ...]
"""One complete understanding of a message."""


class Objection(NamedTuple):
    end: int
    why: str
    topic: Topic | None


class Parser:
    """Reads from left to right, and keeps at each token the drafts that account for everything before it."""

    def __init__(
        self, message: Message, topics: list[Topic], author: Player, round: int, visible: Callable[[Any], list[Any]]
    ) -> None:
        self.message, self.topics, self.author, self.round, self.visible = message, topics, author, round, visible
        # Dicts for sets, since their order is the same in every run.
        self.drafts: dict[int, dict[Draft, None]] = {0: {Draft(): None}}
        self.objections: list[Objection] = []
        kinds = [kind for topic in topics for kind in topic.book.kinds.values()]
        self._small_talk = SmallTalk(message, author, round, kinds)

    def senses(self) -> list[Sense]:
        """The different things that the whole message can mean."""
        length = len(self.message.tokens)
        try:
            self._read_through()
        except Unclear as objection:
            self.objections.append(Objection(length + 1, str(objection), None))
            return []
        senses: dict[Sense, None] = {}
        for draft in self.drafts.get(length, ()):
            try:
                senses[draft.rows()] = None
            except Unclear as objection:
                self.objections.append(Objection(length + 1, str(objection), draft.topic))
            else:
                if draft.stranded:
                    self.objections.append(Objection(length + 2, "It seems to have a heading over nothing.", None))
                    return []
        timely = [sense for sense in senses if all(topic.tab.played_in(self.round) for topic, _ in sense)]
        return timely or list(senses)

    def _read_through(self) -> None:
        for at in range(len(self.message.tokens)):
            if at in self.drafts:
                for end, topic, step in self._steps(at):
                    self._take(step, at, end, topic)

    def _take(self, step: Step, at: int, end: int, topic: Topic | None) -> None:
        for draft in self.drafts[at]:
            try:
                if longer := step(draft):
                    self.drafts.setdefault(end, {})[longer] = None
            except Unclear as objection:
                self.objections.append(Objection(end, str(objection), topic))
        if len(self.drafts.get(end, ())) > MOST_DRAFTS:
            raise Unclear("It can be read in too many ways.")

    def _steps(self, at: int) -> Iterator[tuple[int, Topic | None, Step]]:
        for end, step in self._small_talk.steps(at):
            yield end, None, step
        for topic in self.topics:
            for fit in fits(topic.heading, self.message, at):
                if not fit.slots or self.message.opens_a_line(at):
                    yield fit.at, topic, partial(Draft.announcing, topic=topic, slots=fit.slots)
            for pattern, remark in (topic.tail, Draft.rounding_off), (topic.none, Draft.forgoing):
                for fit in fits(pattern, self.message, at):
                    yield fit.at, topic, partial(remark, topic=topic)
            for phrase, pattern in topic.phrases:
                for fit in fits(pattern, self.message, at):
                    said = Said(fit.slots, self.author, self.round, self.visible)
                    yield fit.at, topic, partial(self._say, topic, phrase, said)

    def _say(self, topic: Topic, phrase: Phrase, said: Said, draft: Draft) -> Draft | None:
        if (
            not draft.is_open_to(topic)
            or (phrase.cued and draft.topic is not topic)
            or (phrase.follows and not any(entry.topic is topic for entry in draft.entries))
            or (phrase.gives and draft.wishing)
            or (draft.announced and not phrase.after_cue)
        ):
            return None
        said = replace(said, slots=draft.under + said.slots)
        for cells in phrase.means(said) if phrase.means else [_as_named(topic, said)]:
            draft = draft.adding(topic, cells)
        return draft


def _as_named(topic: Topic, said: Said) -> Cells:
    """Each slot in the field of its name. Slots that name no field are there only to be accounted for."""
    cells = {}
    for name, column in topic.columns.items():
        values = said.all(name)
        if values and isinstance(column.kind, ListOf):
            cells[name] = tuple(values)
        # A player may well be named twice, but an amount that is given twice may be meant to add up.
        elif len(set(values) if isinstance(column.kind, PlayerName) else values) > 1:
            raise Unclear(f"It gives {column.header} twice.")
        elif values:
            cells[name] = values[0]
    return cells
