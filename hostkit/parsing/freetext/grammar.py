"""All that can be said in one game, compiled once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from hostkit.kit import Game, Kind, Player, Row
from hostkit.kit.phrases import Phrasebook
from hostkit.parsing.freetext import english, small_talk
from hostkit.parsing.freetext.derived import GIFTS, completed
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

    def topics_in(self, round: int) -> list[Topic]:
        """A stage that is over is no longer talked about, so that its phrases cannot catch a later slip."""
        return [topic for topic in self.topics if topic.tab.stage is None or round <= topic.tab.stage]


@cache
def grammar_of(game: type[Game[Any]]) -> Grammar:
    own = _own_phrases(game)
    books = {book.row: book for book in (GIFTS, *own.get("PHRASEBOOKS", ()))}
    topics = tuple(
        Topic(tab, completed(books.get(tab.row, Phrasebook(tab.row)), tab))
        for tab in input_tabs(game).values()
        if tab.takes_submissions and tab.row is not INBOX.row and not tab.row.hosts_alone
    )
    words = english.NOT_SHORT_FORMS.union(small_talk.WORDS, english.NUMBERS, *(topic.words for topic in topics))
    return Grammar(topics, words, own.get("sees"))


def _own_phrases(game: type[Game[Any]]) -> dict[str, Any]:
    """What the module `phrases` beside the game's class defines, if there is one."""
    package = game.__module__.rpartition(".")[0]
    name = f"{package}.phrases"
    return vars(import_module(name)) if package and find_spec(name) else {}
