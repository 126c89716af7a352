"""Saying why a message was not understood, and what might have been meant."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from hostkit.kit import Kind, Row, listing
from hostkit.kit.words import quoted, tidy
from hostkit.parsing.freetext.english import ASKS
from hostkit.parsing.freetext.grammar import Grammar
from hostkit.parsing.freetext.message import ScannedMessage
from hostkit.parsing.freetext.parser import Objection, Parser, Sense
from hostkit.parsing.freetext.tokens import pattern_for
from hostkit.parsing.freetext.topic import Topic


class Trouble(NamedTuple):
    why: str
    """Made only of the author's words and of what everyone knows, so that it can go back to them."""
    topic: Topic | None = None


def in_words(rows: Iterable[tuple[Topic, Row]]) -> str:
    return "; ".join(f"{topic.tab.name}: {row.summary()}" for topic, row in rows)


def rival_senses(senses: list[Sense]) -> str:
    return f"It may mean {listing((f'({in_words(sense)})' for sense in senses[:3]), 'or')}."


def diagnose(parser: Parser, grammar: Grammar, topics: Sequence[Topic]) -> Trouble:
    """The likeliest reason why a parser found no sense in its message."""
    message, reached = parser.message, max(parser.parses)
    unread = range(reached, len(message.tokens))
    announced = (parse.topic for parse in parser.parses[reached] if parse.announced)
    last = (parse.topic for parse in parser.parses[reached] if parse.topic)
    topic = next(announced, None) or _topic_meant(message, unread, topics) or next(last, None)
    for at in unread:
        if effect := ASKS if message.word(at) == "?" else message.hedge(at):
            start = at - 1 if at and message.word(at) == "'t" else at
            return Trouble(f"{quoted(message.typed(start, at + 1))} {effect}.", topic)
    kinds = list(topic.book.kinds.values()) if topic else grammar.kinds
    for at in unread:
        is_a_value = any(message.spells(kind, at) and not (at and message.spells(kind, at - 1)) for kind in kinds)
        if not is_a_value and (several := _meanings(message, at, kinds))[1:]:
            return Trouble(f"{quoted(message.typed(at, at + 1))} could be {listing(several, 'or')}.", topic)
    objection = max(parser.objections, key=lambda each: each.end, default=Objection(reached, "", None))
    for at in range(max(reached, objection.end), unread.stop):
        if _is_strange(message, at, grammar):
            return Trouble(f"{quoted(message.typed(at, at + 1))} is not understood.", topic)
    if objection.end > reached:
        return Trouble(objection.why, objection.topic)
    return Trouble(f"It is not clear what {quoted(tidy(message.typed(reached, unread.stop)))} asks for.", topic)


def _topic_meant(message: ScannedMessage, places: range, topics: Sequence[Topic]) -> Topic | None:
    """The one topic that has the most of these words as keywords or choices, or else the most in its example."""

    def has(topic: Topic, at: int) -> bool:
        is_a_choice = message.word(at) != "a" and any(message.spells(kind, at) for kind in topic.book.kinds.values())
        return is_a_choice or not message.forms(at).isdisjoint(topic.keywords)

    words = {word for word in map(message.word, places) if word.isalpha()}
    scores = {
        topic: (sum(has(topic, at) for at in places), len(words.intersection(pattern_for(topic.book.example).split())))
        for topic in topics
    }
    best = [topic for topic, score in scores.items() if score > (0, 1) and score == max(scores.values())]
    return best[0] if len(best) == 1 else None


def _meanings(message: ScannedMessage, at: int, kinds: list[Kind[Any]]) -> Sequence[str]:
    """What a word may be short for."""
    word = message.word(at)
    if (word in message.known and len(word) > 1) or message.typed(at, at + 1) == "a":
        return ()
    begun: list[Sequence[str]] = [message.players_begun(word), *(message.choices_begun(kind, at) for kind in kinds)]
    return max(begun, key=len)


def _is_strange(message: ScannedMessage, at: int, grammar: Grammar) -> bool:
    word = message.word(at).removeprefix("@")
    if word in ("a", "i") or not word.isalpha() or message.forms(at) & grammar.words or message.roster.find(word):
        return False
    return not _meanings(message, at, grammar.kinds) and not any(message.spells(kind, at) for kind in grammar.kinds)


def plain_part(parser: Parser) -> str:
    """What the start of the message says, as far as it can be read."""
    for end in sorted(parser.parses, reverse=True):
        for parse in parser.parses[end]:
            if rows := [(entry.topic, entry.row()) for entry in parse.entries if not entry.missing]:
                return in_words(rows)
    return ""
