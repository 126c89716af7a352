"""Finding every way to account for all the words of a message."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from hostkit.kit import ListOf, Row, fold
from hostkit.kit.kinds import PlayerName
from hostkit.kit.phrases import Cells, Phrase, Said, Unclear
from hostkit.parsing.freetext.english import LAUGHTER, MAY_BE_NO_AMOUNT, NUMBERS, PASSES
from hostkit.parsing.freetext.leeway import GAME_WORD, VALUE, Leeway
from hostkit.parsing.freetext.parse import Parse, Step
from hostkit.parsing.freetext.patterns import Fit, fits
from hostkit.parsing.freetext.small_talk import SmallTalk
from hostkit.parsing.freetext.tokens import STOP
from hostkit.parsing.freetext.topic import Topic

MOST_PARSES = 40
"""At any one token, so that the work keeps in step with the length."""


Sense = tuple[tuple[Topic, Row], ...]
"""One complete understanding of a message."""


class Objection(NamedTuple):
    end: int
    why: str
    topic: Topic | None


class Parser:
    """Reads from left to right, and keeps at each token the parses that account for everything before it.

    With no `leeway` it takes no liberty, and so finds only the plain senses.
    """

    def __init__(self, small_talk: SmallTalk, topics: list[Topic], leeway: Leeway | None = None) -> None:
        self.message, self._sender, self._topics, self._leeway = small_talk.message, small_talk.sender, topics, leeway
        self.parses: dict[int, dict[Parse, Parse]] = {0: {Parse(): Parse()}}
        """At each token, the cheapest of each set of like parses."""
        self.objections: list[Objection] = []
        self.earnest: set[Sense] = set()
        """The plain senses that are surely meant as moves. Any other may be talk."""
        self.refuses_a_turn = False
        """Whether a game has said why the words are no turn. "raise to 6" must not be proposed as a raise of 6."""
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
        for parse in self._best(length):
            try:
                sense = parse.rows()
            except Unclear as objection:
                self.objections.append(Objection(length + 1, str(objection), parse.topic))
                continue
            if parse.stranded and not self._leeway:
                self.objections.append(Objection(length + 2, "It seems to have a heading over nothing.", None))
                return {}
            if not parse.stranded:
                senses.setdefault(sense, parse.cost)
                if not self._leeway and self._is_earnest(parse):
                    self.earnest.add(sense)
        is_timely = {sense: all(topic.tab.played_in(self._sender.round) for topic, _ in sense) for sense in senses}
        return {sense: cost for sense, cost in senses.items() if is_timely[sense]} or ({} if self._leeway else senses)

    def _is_earnest(self, parse: Parse) -> bool:
        """Whether "hi 5" and "12 lol" are ruled out. The less a move says, the less else its message may say."""
        if parse.chatty and any(entry.topic.tab.timing == "instant" for entry in parse.entries):
            return False
        if any(entry.topic.tab.in_turn for entry in parse.entries) and MAY_BE_NO_AMOUNT.search(self.message.text):
            return False
        words = {form for at in range(len(self.message.tokens)) for form in self.message.forms(at)}
        if parse.meant:
            return True
        cells = [(entry.topic, name, value) for entry in parse.entries for name, value in entry.cells]
        if len(cells) == 1 and parse.padded:
            ((topic, name, value),) = cells
            is_a_bare_number = type(value) is int and words.isdisjoint({fold(topic.columns[name].header), *PASSES})
            if is_a_bare_number or topic.tab.in_turn:
                return False
        return words.isdisjoint(LAUGHTER) or not words.isdisjoint(PASSES)

    def _best(self, at: int) -> list[Parse]:
        parses = sorted(self.parses.get(at, {}).values(), key=lambda parse: parse.cost)
        if len(parses) > MOST_PARSES and not self._leeway:
            raise Unclear("It can be read in too many ways.")
        return parses[:MOST_PARSES]

    def _read_through(self) -> None:
        for at in range(len(self.message.tokens)):
            parses = self._best(at)
            for end, topic, step, cost in self._steps(at) if parses else ():
                for parse in parses:
                    try:
                        self._keep(step(parse), end, cost)
                    except Unclear as objection:
                        self.objections.append(Objection(end, str(objection), topic))

    def _keep(self, parse: Parse | None, end: int, cost: int) -> None:
        if parse and (self._leeway or not parse.cost):
            parse, kept = parse.costing(cost), self.parses.setdefault(end, {})
            if parse not in kept or parse.cost < kept[parse].cost:
                kept[parse] = parse

    def _steps(self, at: int) -> Iterator[tuple[int, Topic | None, Step, int]]:
        """Each thing that can start at this token: where it ends, its topic, what it does, and its cost."""
        yield from ((end, None, step, 0) for end, step in self._small_talk.steps(at))
        if self._leeway and at in self._leeway.skips:
            end, cost = self._leeway.skips[at]
            yield end, None, Parse.skipping, cost
        for topic in self._topics:
            if self._leeway and not topic.tab.played_in(self._sender.round):
                continue
            for fit in fits(topic.heading, self.message, at):
                if not fit.slots or self.message.opens_a_line(at):
                    yield fit.at, topic, partial(Parse.announcing, topic=topic, slots=fit.slots), 0
            for fit in fits(topic.none, self.message, at):
                yield fit.at, topic, partial(Parse.forgoing, topic=topic), 0
            for phrase, pattern in topic.phrases:
                for fit in fits(pattern, self._leeway or self.message, at):
                    if fit.at > at and (not fit.lacks_a_word or (len(fit.slots) > 1 and topic.tab.timing == "sealed")):
                        yield fit.at, topic, partial(self._say, topic, phrase, at, fit), fit.cost

    def _say(self, topic: Topic, phrase: Phrase, at: int, fit: Fit, parse: Parse) -> Parse | None:
        if (
            (parse.announced and (topic is not parse.topic or not phrase.after_cue))
            or (phrase.follows and not any(entry.topic is topic for entry in parse.entries))
            or (phrase.gives and parse.wishing)
        ):
            return None
        is_uncued = phrase.cued and parse.topic is not topic
        may_restate = self._may_restate(topic, phrase, at, parse)
        cost = (not parse.is_open_to(topic)) + GAME_WORD * (is_uncued + may_restate)
        if not self._leeway and cost:
            return None
        if may_restate and "for" in map(self.message.word, range(at, fit.at)):
            return parse.costing(cost)
        if self._leeway and len(fit.slots) < 2 and not self._leeway.stands_alone(at, fit.at):
            # One value amid chatter is a move only if no other reading can be found.
            cost += VALUE if is_uncued or not phrase.after_cue else not parse.announced
        said = replace(self._sender, slots=parse.under + fit.slots)
        try:
            rows = list(phrase.means(said)) if phrase.means else [_as_named(topic, said)]
        except Unclear:
            self.refuses_a_turn |= topic.tab.in_turn and bool(phrase.means)
            raise
        for cells in rows:
            parse = parse.adding(topic, cells)
        return parse.costing(cost + bool(self._leeway))

    def _may_restate(self, topic: Topic, phrase: Phrase, at: int, parse: Parse) -> bool:
        """Whether a phrase with no verb may be the price or the terms of the row before it, which is final."""
        last, word = parse.topic, self.message.word
        if not parse.entries or not last or last is topic or last.tab.timing != "instant" or parse.joining:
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
