"""A tab as something to talk about."""

import re

from hostkit.kit.phrases import Phrasebook
from hostkit.kit.tabs import Tab
from hostkit.parsing.freetext import english
from hostkit.parsing.freetext.derived import names
from hostkit.parsing.freetext.patterns import Compiler, Either
from hostkit.parsing.freetext.tokens import pattern_for


class Topic:
    """A tab with its phrasebook, compiled."""

    def __init__(self, tab: Tab, book: Phrasebook) -> None:
        self.tab, self.book = tab, book
        plural, singular = map(pattern_for, names(tab))
        terms = {**english.TERMS, "cue": book.cue, "tab": f"{plural} | {singular}", **book.terms}
        compiler = Compiler(terms, book.kinds)
        self.heading = compiler.compile(english.HEADING)
        # Where a row is owed, "no bids" is a move of its own.
        is_optional = tab.timing == "sealed" and tab.owed == "no"
        self.none = compiler.compile(english.NONE) if is_optional else Either(())
        self.phrases = [(phrase, compiler.compile(phrase.pattern)) for phrase in book.phrases]
        self.words, self.slots = compiler.words, list(compiler.slots.values())
        self.columns = {each.name: each for each in tab.row.columns}
        self.needs = [each for each in tab.row.columns if each.required or each.name in book.needs]
        named = " ".join((*(each.header for each in tab.row.columns), book.example)).casefold()
        self.keywords = frozenset((*re.findall("[a-z]{4,}", named), *names(tab))) - {"with", "from"}
        """The words that carry its moves: its name, its headers, and the words of its example."""
