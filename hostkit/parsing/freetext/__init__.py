"""Reading what a player typed as rows of the game's tabs. See docs/inbox.md.

A message is understood only if every word of it is accounted for, and in only one way. It goes through `markup`
and `tokens` to the `parser`, which tries the game's `grammar` on it; `doubts` explains whatever fails.
"""

from dataclasses import dataclass
from typing import Any

from hostkit.kit import Game, Player, Roster, Row, Setup, listing
from hostkit.kit.phrases import Unclear
from hostkit.kit.rows import Reading
from hostkit.kit.tabs import Tab
from hostkit.parsing.freetext.chat import is_chat
from hostkit.parsing.freetext.doubts import Trouble, diagnose, in_words, plain_part, rival_senses
from hostkit.parsing.freetext.grammar import Grammar, grammar_of
from hostkit.parsing.freetext.markup import own_words
from hostkit.parsing.freetext.message import Message
from hostkit.parsing.freetext.parser import Parser, Sense
from hostkit.parsing.freetext.sight import Sight

__all__ = ["LONGEST", "Chat", "Doubt", "Fate", "Proposal", "Understood", "read_message"]

LONGEST = 2000
"""Characters in a message, quotes and markup included: as many as Discord allows."""


@dataclass(frozen=True)
class Understood:
    rows: tuple[tuple[Tab, Reading], ...]
    provisional: bool = False
    """Whether it rests on setup rows that the author may be unable to see. If so, it is for the host's eyes
    only, and the message must be read again with the `live` match once its round is open."""


@dataclass(frozen=True)
class Proposal:
    """The one likely reading of a message that is not plain. It counts only if it is confirmed."""

    rows: tuple[tuple[Tab, Reading], ...]
    reply: str
    """The question for the author: "Did you mean: 4 on C?"."""
    provisional: bool = False
    """As for `Understood`."""


@dataclass(frozen=True)
class Chat:
    """A message that holds no move."""


@dataclass(frozen=True)
class Doubt:
    why: str
    suggestion: str
    """For the host. It may be empty."""
    reply: str
    """For the author."""
    provisional: bool = False
    """As for `Understood`: even to be asked would tell the author something."""


Fate = Understood | Proposal | Chat | Doubt


def read_message(
    text: str,
    *,
    game: type[Game[Any]],
    roster: Roster,
    author: Player,
    round: int,
    setup: Setup[Any] | None,
    live: Game[Any] | None = None,
) -> Fate:
    """The rows that a message plainly asks for, legal or not; or else why it must be asked about.

    `live` is the match as it stands. Once `round` has opened in it, the reader knows only as much of the setup as
    the author can see.
    """
    grammar = grammar_of(game)
    sight = Sight(grammar.sees, setup, live, author, round)

    def parser_of(words: str) -> Parser:
        return Parser(Message(words, roster, grammar.words), grammar.topics_in(round), author, round, sight.rows)

    try:
        if len(text) > LONGEST:
            raise Unclear(f"It is longer than {LONGEST} characters.")
        parser = parser_of(own_words(text))
    except Unclear as objection:
        return Doubt(str(objection), "", _reply(Trouble(str(objection)), grammar, round))
    senses = parser.senses()
    if len(senses) == 1:
        rows = tuple((topic.tab, _reading(row)) for topic, row in senses[0])
        return Understood(rows, sight.overreached)
    if senses:
        trouble, suggestion = Trouble("It can be read in more than one way."), rival_senses(senses)
    elif is_chat(Message(text, roster, grammar.words), grammar):
        return Chat()
    else:
        trouble = diagnose(parser, grammar)
        if len(likely := parser_of(trouble.respelled).senses()) == 1:
            rows = tuple((topic.tab, _reading(row)) for topic, row in likely[0])
            return Proposal(rows, _question(likely[0]), sight.overreached)
        suggestion = _suggestion(parser)
    return Doubt(trouble.why, suggestion, _reply(trouble, grammar, round), sight.overreached)


def _reading(row: Row) -> Reading:
    blank = {each.header for each in row.columns if getattr(row, each.name) == each.default}
    return {header: text for header, text in row.reading().items() if header not in blank}


def _question(sense: Sense) -> str:
    """A row of a tab that everyone owes needs no heading."""
    (topic, row), *others = sense
    return f"Did you mean: {in_words(sense) if others or topic.tab.owed == 'no' else row.summary()}?"


def _suggestion(parser: Parser) -> str:
    if part := plain_part(parser):
        return f"Part of it reads as {part}. Ask before you enter any of it."
    return ""


def _reply(trouble: Trouble, grammar: Grammar, round: int) -> str:
    played = [topic for topic in grammar.topics if topic.tab.played_in(round)]
    topics = [trouble.topic] if trouble.topic else [topic for topic in played if topic.tab.owed != "no"] or played
    examples = listing((f'"{topic.book.example}"' for topic in topics), "or")
    model = f", in a form like {examples}" if examples else ""
    return f"Nothing in that message has been entered. {trouble.why} Please send all that you want again{model}."
