"""Finding every way to account for all the words of a message."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from hostkit.kit import ListOf, Row
from hostkit.kit.kinds import PlayerName
from hostkit.kit.phrases import Cells, Phrase, Said, Unclear
from hostkit.parsing.freetext.draft import Draft, Step
from hostkit.parsing.freetext.english import NUMBERS
from hostkit.parsing.freetext.leeway import GAME_WORD, VALUE, Leeway
from hostkit.parsing.freetext.patterns import Fit, fits
from hostkit.parsing.freetext.small_talk import SmallTalk
from hostkit.parsing.freetext.tokens import STOP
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
    """Reads from left to right, and keeps at each token the drafts that account for everything before it.

    With no `leeway` it takes no liberty, and so finds only the plain senses.
    """

    def __init__(self, small_talk: SmallTalk, topics: list[Topic], leeway: Leeway | None = None) -> None:
        self.message, self._sender, self._topics, self._leeway = small_talk.message, small_talk.sender, topics, leeway
        self.drafts: dict[int, dict[Draft, Draft]] = {0: {Draft(): Draft()}}
        """At each token, the cheapest of each set of like drafts."""
        self.objections: list[Objection] = []
        self._small_talk = small_talk

    def senses(self) -> dict[Sense, int]:
        """The different things that the whole message can mean, each with its cost."""
        length = len(self.message.tokens)
        try:
            self._read_through()
        except Unclear as objection:
            self.objections.append(Objection(length + 1, str(objection), None))
            return {}
        senses: dict[Sense, int] = {}
        for draft in self._best(length):
            try:
                sense = draft.rows()
            except Unclear as objection:
                self.objections.append(Objection(length + 1, str(objection), draft.topic))
                continue
            if draft.stranded and not self._leeway:
                self.objections.append(Objection(length + 2, "It seems to have a heading over nothing.", None))
                return {}
            is_final = any(topic.tab.timing == "instant" for topic, _ in sense)
            if draft.chatty and is_final and not self._leeway:
                why = "What cannot be taken back needs a message that says nothing else."
                self.objections.append(Objection(length + 1, why, draft.topic))
            elif not draft.stranded:
                senses.setdefault(sense, draft.cost)
        is_timely = {sense: all(topic.tab.played_in(self._sender.round) for topic, _ in sense) for sense in senses}
        return {sense: cost for sense, cost in senses.items() if is_timely[sense]} or ({} if self._leeway else senses)

    def _best(self, at: int) -> list[Draft]:
        drafts = sorted(self.drafts.get(at, {}).values(), key=lambda draft: draft.cost)
        if len(drafts) > MOST_DRAFTS and not self._leeway:
            raise Unclear("It can be read in too many ways.")
        return drafts[:MOST_DRAFTS]

    def _read_through(self) -> None:
        for at in range(len(self.message.tokens)):
            drafts = self._best(at)
            for end, topic, step, cost in self._steps(at) if drafts else ():
                for draft in drafts:
                    try:
                        self._keep(step(draft), end, cost)
                    except Unclear as objection:
                        self.objections.append(Objection(end, str(objection), topic))

    def _keep(self, draft: Draft | None, end: int, cost: int) -> None:
        if draft and (self._leeway or not draft.cost):
            draft, kept = draft.costing(cost), self.drafts.setdefault(end, {})
            if draft not in kept or draft.cost < kept[draft].cost:
                kept[draft] = draft

    def _steps(self, at: int) -> Iterator[tuple[int, Topic | None, Step, int]]:
        """Each thing that can start at this token: where it ends, its topic, what it does, and its cost."""
        yield from ((end, None, step, 0) for end, step in self._small_talk.steps(at))
        if self._leeway and at in self._leeway.skips:
            end, cost = self._leeway.skips[at]
            yield end, None, Draft.skipping, cost
        for topic in self._topics:
            if self._leeway and not topic.tab.played_in(self._sender.round):
                continue
            for fit in fits(topic.heading, self.message, at):
                if not fit.slots or self.message.opens_a_line(at):
                    yield fit.at, topic, partial(Draft.announcing, topic=topic, slots=fit.slots), 0
            for pattern, remark in (topic.tail, Draft.rounding_off), (topic.none, Draft.forgoing):
                for fit in fits(pattern, self.message, at):
                    yield fit.at, topic, partial(remark, topic=topic), 0
            for phrase, pattern in topic.phrases:
                for fit in fits(pattern, self._leeway or self.message, at):
                    if fit.at > at and (not fit.lacks_a_word or (len(fit.slots) > 1 and topic.tab.timing == "sealed")):
                        yield fit.at, topic, partial(self._say, topic, phrase, at, fit), fit.cost

    def _say(self, topic: Topic, phrase: Phrase, at: int, fit: Fit, draft: Draft) -> Draft | None:
        if (
            (draft.announced and (topic is not draft.topic or not phrase.after_cue))
            or (phrase.follows and not any(entry.topic is topic for entry in draft.entries))
            or (phrase.gives and draft.wishing)
        ):
            return None
        is_uncued = phrase.cued and draft.topic is not topic
        may_restate = self._may_restate(topic, phrase, at, draft)
        cost = (not draft.is_open_to(topic)) + GAME_WORD * (is_uncued + may_restate)
        if not self._leeway and cost:
            return None
        if may_restate and "for" in map(self.message.word, range(at, fit.at)):
            return draft.costing(cost)
        if self._leeway and len(fit.slots) < 2 and not self._leeway.stands_alone(at, fit.at):
            # One value amid chatter is a move only if no other reading can be found.
            cost += VALUE if is_uncued or not phrase.after_cue else not draft.announced
        said = replace(self._sender, slots=draft.under + fit.slots)
        for cells in phrase.means(said) if phrase.means else [_as_named(topic, said)]:
            draft = draft.adding(topic, cells)
        return draft.costing(cost + bool(self._leeway))

    def _may_restate(self, topic: Topic, phrase: Phrase, at: int, draft: Draft) -> bool:
        """Whether a phrase with no verb may be the price or the terms of the row before it, which is final."""
        last, word = draft.topic, self.message.word
        if not draft.entries or not last or last is topic or last.tab.timing != "instant" or draft.joining:
            return False
        has_no_verb = word(at).isdecimal() or word(at) in NUMBERS or word(at + 1).isdecimal()
        return has_no_verb and (word(at - 1) != STOP or phrase.gives or word(at + 1) == "g")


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
