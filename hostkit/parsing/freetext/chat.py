"""Telling a message that holds no move from one whose move could not be read.

Chat gets no reply, so a move that is taken for chat is lost. Any sign of a move is therefore enough to ask.
"""

from hostkit.parsing.freetext import english
from hostkit.parsing.freetext.grammar import Grammar
from hostkit.parsing.freetext.message import Message
from hostkit.parsing.freetext.patterns import fits


def is_chat(message: Message, grammar: Grammar) -> bool:
    return not any(_is_a_sign(message, at, grammar) for at in range(len(message.tokens)))


def _is_a_sign(message: Message, at: int, grammar: Grammar) -> bool:
    word = message.word(at)
    return (
        any(map(str.isdecimal, word))
        or word in english.NUMBERS
        or word in english.HEDGES
        or word in ("yes", "accept", "all")
        or any(message.spells(kind, at) for kind in grammar.kinds)
        or any(fits(each, message, at) for t in grammar.topics for each in (t.heading, *dict(t.phrases).values()))
    )
