"""A tab as something to talk about."""

from hostkit.kit.phrases import Phrasebook
from hostkit.kit.tabs import Tab
from hostkit.reading.typed import english
from hostkit.reading.typed.patterns import Compiler


class Topic:
    """A tab with its phrasebook, compiled."""

    def __init__(self, tab: Tab, book: Phrasebook) -> None:
        self.tab, self.book = tab, book
        compiler = Compiler({**english.TERMS, "cue": book.cue, **book.terms}, book.kinds)
        self.heading = compiler.compile(english.HEADING)
        self.phrases = [(phrase, compiler.compile(phrase.pattern)) for phrase in book.phrases]
        self.words = compiler.words
        self.columns = {each.name: each for each in tab.row.columns}
        self.needs = [each for each in tab.row.columns if each.required or each.name in book.needs]
