"""Reading what a player typed as rows of the game's tabs. See docs/moves.md.

A message goes through `markup` and `tokens` to the `parser`, which tries the game's `grammar` on it. It is understood
if this strict pass accounts for every word, in only one way. If not, it may be `chat`. Otherwise the same parser
makes a lenient pass, after `repairs` and with `leeway`, whose cheapest reading is proposed. `doubts` explains the rest.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

from hostkit.kit import Game, Player, Roster, Row, Setup, listing
from hostkit.kit.phrases import Said, Unclear
from hostkit.kit.rows import RowReading
from hostkit.kit.tabs import Tab
from hostkit.parsing.freetext.chat import is_chat, may_be_an_answer, remarks
from hostkit.parsing.freetext.doubts import Trouble, diagnose, plain_part, rival_senses
from hostkit.parsing.freetext.english import MAY_BE_TALK, SHORT_GARNETS
from hostkit.parsing.freetext.examples import own_examples
from hostkit.parsing.freetext.grammar import Grammar, grammar_of
from hostkit.parsing.freetext.leeway import Leeway
from hostkit.parsing.freetext.markup import own_words
from hostkit.parsing.freetext.message import ScannedMessage
from hostkit.parsing.freetext.parser import Parser, Sense
from hostkit.parsing.freetext.repairs import repaired
from hostkit.parsing.freetext.sight import Sight
from hostkit.parsing.freetext.small_talk import SmallTalk
from hostkit.parsing.freetext.tokens import tokenize

__all__ = ["LONGEST", "Chat", "Doubt", "Fate", "Proposal", "Understood", "read_message"]

LONGEST = 2000
"""Characters in a message, quotes and markup included: as many as Discord allows."""
_MOST_TOKENS = 300
"""In the author's own words, so that no message is slow to read."""
_LONGEST_LENIENT = 100, 50
"""Tokens in a message that gets the lenient pass, and in one that gets it again with omissions. Both are slow."""


@dataclass(frozen=True)
class Understood:
    rows: tuple[tuple[Tab, RowReading], ...]
    provisional: bool = False
    """Whether it rests on setup rows that the author may be unable to see. If so, it is for the host's eyes
    only, and the message must be read again with the `live` match once its round is open."""


@dataclass(frozen=True)
class Proposal:
    """The one likely reading of a message that is not plain. It counts only if it is confirmed."""

    rows: tuple[tuple[Tab, RowReading], ...]
    reply: str
    """The question for the author: "Did you mean: 4 on C?"."""
    provisional: bool = False
    """As for `Understood`."""


@dataclass(frozen=True)
class Chat:
    """A message that holds no move."""

    may_be_an_answer: bool = False
    """Whether it may yet be meant as one, if its author is on turn or has an offer to answer."""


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
    topics, sender = grammar.topics_in(round), Said((), author, round, sight.rows)

    @cache
    def weigh(words: str) -> Leeway:
        return Leeway(ScannedMessage(words, roster, grammar.words), grammar, author)

    try:
        if len(text) > LONGEST:
            raise Unclear(f"It is longer than {LONGEST} characters.")
        message = ScannedMessage(words := own_words(text), roster, grammar.words)
        if len(message.tokens) > _MOST_TOKENS:
            raise Unclear(f"It has more than {_MOST_TOKENS} words, numbers and marks.")
    except Unclear as objection:
        return Doubt(str(objection), "", _reply(Trouble(str(objection)), grammar, round, live, author))
    strict = Parser(SmallTalk(message, sender, {}), topics)
    is_short = len(message.tokens) <= _LONGEST_LENIENT[0]
    if not (senses := list(strict.senses())) and is_short and (asides := remarks(weigh(words), grammar)):
        strict = Parser(SmallTalk(message, sender, asides), topics)
        senses = list(strict.senses())
    if len(senses) == 1 and not _may_give_a_price(words, sense := senses[0]):
        if sense in strict.earnest and not MAY_BE_TALK.match(words):
            return Understood(_rows(sense), sight.overreached)
        return Proposal(_rows(sense), _question(sense), sight.overreached)
    rewritten = list(repaired(words, grammar, weigh)) if is_short else [weigh(words)]
    # What is struck out or quoted counts here, since "~~3 on A~~" may take a move back.
    may_be_chat = not senses and len(tokenize(text, roster)) <= _MOST_TOKENS
    if may_be_chat and is_chat(rewritten[0], grammar, round) and is_chat(weigh(text), grammar, round):
        return Chat(may_be_an_answer(message))
    passes = rewritten, [each.allowing_omissions() for each in rewritten]
    likely: list[Sense] = []
    for attempts, longest in zip(passes, _LONGEST_LENIENT, strict=True):
        if len(message.tokens) > longest or strict.refuses_a_turn:
            break
        if likely := _cheapest(Parser(SmallTalk(each.message, sender, {}), topics, each).senses() for each in attempts):
            break
    if len(likely) == 1:
        return Proposal(_rows(likely[0]), _question(likely[0]), sight.overreached)
    trouble = Trouble("It can be read in more than one way.") if senses else diagnose(strict, grammar, topics)
    suggestion = rival_senses(senses) if senses[1:] else _suggestion(strict)
    return Doubt(trouble.why, suggestion, _reply(trouble, grammar, round, live, author), sight.overreached)


def _may_give_a_price(words: str, sense: Sense) -> bool:
    """Whether a "2g" may be what a final action costs, though it also reads as a sealed move."""
    return {"instant", "sealed"} <= {topic.tab.timing for topic, _ in sense} and bool(SHORT_GARNETS.search(words))


def _cheapest(attempts: Iterable[dict[Sense, int]]) -> list[Sense]:
    costs = [(cost, sense) for senses in attempts for sense, cost in senses.items()]
    least = min((cost for cost, _ in costs), default=0)
    return list(dict.fromkeys(sense for cost, sense in costs if cost == least))


def _rows(sense: Sense) -> tuple[tuple[Tab, RowReading], ...]:
    return tuple((topic.tab, _reading(row)) for topic, row in sense)


def _reading(row: Row) -> RowReading:
    blank = {each.header for each in row.columns if getattr(row, each.name) == each.default}
    return {header: text for header, text in row.reading().items() if header not in blank}


def _question(sense: Sense) -> str:
    """The question that proposes a sense. A lone row of a tab that everyone owes goes without the tab's name."""
    (topic, row), *others = sense
    if others or topic.tab.owed == "no":
        return f"Did you mean: {'; '.join(f'{row.summary()} ({topic.tab.name})' for topic, row in sense)}?"
    return f"Did you mean: {row.summary()}?"


def _suggestion(parser: Parser) -> str:
    if part := plain_part(parser):
        return f"Part of it reads as {part}. Ask before you enter any of it."
    return ""


def _reply(trouble: Trouble, grammar: Grammar, round: int, live: Game[Any] | None, author: Player) -> str:
    played = [topic for topic in grammar.topics if topic.tab.played_in(round)]
    topics = [trouble.topic] if trouble.topic else [topic for topic in played if topic.tab.owed != "no"] or played
    own = own_examples(topics, live, author) if live and live.host.round == round else []
    forms = listing((f'"{example}"' for example in own or (topic.book.example for topic in topics)), "or")
    model = f", in a form like {forms}" if forms else ""
    return f"Nothing in that message has been entered. {trouble.why} Please send all that you want again{model}."
