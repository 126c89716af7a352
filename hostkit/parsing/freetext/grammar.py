"""All that can be said in one game, compiled once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from hostkit.games.neighbours import neighbour_names
from hostkit.kit import Game, Kind, Player, Row, Whole
from hostkit.kit.phrases import Phrasebook
from hostkit.parsing.freetext import english, small_talk
from hostkit.parsing.freetext.derived import GIFTS, completed
from hostkit.parsing.freetext.patterns import Slot
from hostkit.parsing.freetext.topic import Topic
from hostkit.parsing.standard import INBOX, input_tabs

Sees = Callable[[Any, Player, Row], bool]
"""Whether, in a match as it stands, a player can see a row of a setup tab."""


@dataclass(frozen=True)
class Grammar:
    topics: tuple[Topic, ...]
    words: frozenset[str]
    """Every word of every pattern."""
    sees: Sees | None

    @property
    def kinds(self) -> list[Kind[Any]]:
        return [kind for topic in self.topics for kind in topic.book.kinds.values()]

    @cached_property
    def slots(self) -> list[Slot]:
        return [slot for topic in self.topics for slot in topic.slots]

    @cached_property
    def keywords(self) -> frozenset[str]:
        return english.KEYWORDS.union(*(topic.keywords for topic in self.topics))

    @cached_property
    def spellings(self) -> frozenset[str]:
        """Every word of every choice and unit."""
        units = (unit for kind in self.kinds if isinstance(kind, Whole) for unit in kind.units)
        choices = (word for kind in self.kinds for choice in kind.choices for word in choice.casefold().split())
        return frozenset((*units, *choices))

    def topics_in(self, round: int) -> list[Topic]:
        """A stage that is over is no longer talked about, so that its phrases cannot catch a later slip."""
        return [topic for topic in self.topics if topic.tab.stage is None or round <= topic.tab.stage]


@cache
def grammar_of(game: type[Game[Any]]) -> Grammar:
    own = neighbour_names(game, "phrases")
    books = {book.row: book for book in (GIFTS, *own.get("PHRASEBOOKS", ()))}
    topics = tuple(
        Topic(tab, completed(books.get(tab.row, Phrasebook(tab.row)), tab))
        for tab in input_tabs(game).values()
        if tab.takes_submissions and tab.row is not INBOX.row and not tab.row.hosts_alone
    )
    words = english.NOT_SHORT_FORMS.union(small_talk.WORDS, english.NUMBERS, *(topic.words for topic in topics))
    return Grammar(topics, words, own.get("sees"))
