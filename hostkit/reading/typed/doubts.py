"""Saying why a message was not understood, and what might have been meant."""

from collections.abc import Iterable
from typing import NamedTuple

from hostkit.kit import Row, fold, listing
from hostkit.kit.words import nearest, quoted
from hostkit.reading.typed.english import HEDGES
from hostkit.reading.typed.grammar import Grammar, Topic
from hostkit.reading.typed.message import Message
from hostkit.reading.typed.parser import Parser, Sense

_HEDGE_OF = {word: effect for effect, words in HEDGES.items() for word in words.split()}


class Trouble(NamedTuple):
    why: str
    """Made only of the author's words and of what everyone knows, so that it can go back to them."""
    topic: Topic | None = None
    respelled: str = ""
    """The message with a likely typo put right."""


def in_words(rows: Iterable[tuple[Topic, Row]]) -> str:
    return "; ".join(f"{topic.tab.name}: {row.summary()}" for topic, row in rows)


def rival_senses(senses: list[Sense]) -> str:
    return f"It may mean {listing((f'({in_words(sense.rows)})' for sense in senses[:3]), 'or')}."


def diagnose(parser: Parser, grammar: Grammar) -> Trouble:
    """The likeliest reason why a parser found no sense in its message."""
    message, reached = parser.message, max(parser.drafts)
    topic = next((draft.topic for draft in parser.drafts[reached] if draft.topic), None)
    unread = range(reached, len(message.tokens))
    for at in unread:
        if effect := _HEDGE_OF.get(message.word(at)):
            start = at - 1 if at and message.word(at) == "'t" else at
            return Trouble(f"{quoted(message.typed(start, at + 1))} {effect}.", topic)
    objection = max(parser.objections, key=lambda each: each.end, default=None)
    if objection and objection.end > reached:
        return Trouble(objection.why, objection.topic)
    for at in unread:
        if trouble := _strange_word(message, at, grammar):
            return trouble._replace(topic=topic)
    return Trouble(f"It is not clear what {quoted(message.typed(reached, unread.stop))} asks for.", topic)


def _strange_word(message: Message, at: int, grammar: Grammar) -> Trouble | None:
    word, typed = message.word(at), message.typed(at, at + 1)
    if not word.removeprefix("@").isalpha() or word in grammar.words or message.roster.find(word):
        return None
    meanings: list[list[str]] = [
        [*message.players_begun(at)],
        *(message.choices_begun(kind, at) for kind in grammar.kinds),
    ]
    if several := next((each for each in meanings if len(each) > 1), None):
        return Trouble(f"{quoted(typed)} could be {listing(several, 'or')}.")
    if any(meanings) or any(message.spells(kind, at) for kind in grammar.kinds):
        return None
    choices = (choice for kind in grammar.kinds for choice in kind.choices)
    vocabulary = [*sorted(grammar.words), *choices, *message.roster.players]
    near = nearest(word, (each for each in vocabulary if len(fold(each)) > 1), cutoff=0.75)
    if near is None:
        return Trouble(f"{quoted(typed)} is not understood.")
    token = message.tokens[at]
    respelled = message.text[: token.start] + near + message.text[token.end :]
    return Trouble(f"{quoted(typed)} is not understood. Is it {quoted(near)}?", respelled=respelled)


def plain_part(parser: Parser) -> str:
    """What the start of the message says, as far as it can be read."""
    for end in sorted(parser.drafts, reverse=True):
        for draft in parser.drafts[end]:
            if rows := [(entry.topic, entry.row()) for entry in draft.entries if not entry.missing]:
                return in_words(rows)
    return ""
