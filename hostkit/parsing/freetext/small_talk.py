"""The words between phrases, and what each does to a draft."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from hostkit.kit import Kind, Player, Text, Whole, fold
from hostkit.kit.kinds import PlayerName
from hostkit.kit.phrases import Unclear
from hostkit.parsing.freetext import english
from hostkit.parsing.freetext.draft import Draft, Step
from hostkit.parsing.freetext.message import Message
from hostkit.parsing.freetext.patterns import Compiler, Pattern, fits
from hostkit.parsing.freetext.tokens import COMMA, STOP


def _unchanged(draft: Draft) -> Draft:
    return draft


def _requested(draft: Draft) -> Draft:
    return replace(draft, requested=True)


_COMPILER = Compiler(english.TERMS, {"number": Whole(), "player": PlayerName(), "name": Text()})
_compile = _COMPILER.compile

_PLAIN: tuple[tuple[Pattern, Step], ...] = (
    (_compile(english.FILLER), _unchanged),
    (_compile(english.INTENT), lambda draft: replace(draft, joining=True)),
    (_compile(english.WISH), lambda draft: replace(draft, wishing=True)),
    (_compile(", | ."), lambda draft: replace(draft, paused=True)),
    (_compile(english.JOINER), Draft.joined),
    (_compile(english.COPULA), lambda draft: draft if draft.announced else None),
    (_compile(english.AFRESH), Draft.started_afresh),
    (_compile(english.REQUEST), _requested),
    (_compile("?"), lambda draft: replace(draft, requested=False, paused=True) if draft.requested else None),
)
_PLEA, _PLEASE = _compile(english.PLEA), _compile("<please>")
_ROUND, _GREETING = _compile(english.ROUND), _compile(english.GREETING)
_SIGNATURE, _PLAYER = _compile(english.SIGNATURE), _compile("{player}")
_SIGN_OFF, _TOTAL = _compile(english.SIGN_OFF), _compile(english.TOTAL)
# Compiled apart, so that its many words may still be short for a name or a choice.
_REMARK = Compiler(english.REMARK_TERMS, {}).compile(english.REMARK)

WORDS = frozenset(_COMPILER.words)


class SmallTalk:
    def __init__(self, message: Message, author: Player, round: int, kinds: list[Kind[Any]]) -> None:
        self.message, self.author, self.round, self.kinds = message, author, round, kinds
        says_please = any(fits(_PLEASE, message, at) for at in range(len(message.tokens)))
        self._plain = (*_PLAIN, (_PLEA, _requested)) if says_please else _PLAIN

    def steps(self, at: int) -> Iterator[tuple[int, Step]]:
        """Each piece of small talk that starts at this token, by where it ends."""
        message = self.message
        for pattern, step in self._plain:
            yield from ((fit.at, step) for fit in fits(pattern, message, at))
        for end, ((_, number),) in fits(_ROUND, message, at):
            yield end, partial(self._in_round, number)
        for end, ((_, player),) in fits(_SIGNATURE, message, at):
            yield end, partial(self._signed, player)
        for end, ((_, player),) in fits(_SIGN_OFF, message, at):
            if player == self.author and end == len(message.tokens):
                yield end, _unchanged
        for end, ((_, name),) in fits(_GREETING, message, at):
            if at == 0 and self._may_be_the_host(name):
                yield end, _unchanged
        if self._pings_the_host(at):
            yield at + 1, _unchanged
        for end, ((_, number),) in fits(_TOTAL, message, at):
            yield end, partial(Draft.totalling, total=number)
        if self._is_a_break(at):
            for end, _ in fits(_REMARK, message, at):
                if self._is_a_break(end) and not any(map(self._is_a_value, range(at, end))):
                    yield end, _unchanged

    def _is_a_break(self, at: int) -> bool:
        """Whether a clause begins or ends just before this token."""
        beside = {self.message.word(at - 1), self.message.word(at)} if at else {""}
        return not beside.isdisjoint(("", COMMA, STOP)) or self.message.is_linked(at)

    def _is_a_value(self, at: int) -> bool:
        message, word = self.message, self.message.typed(at, at + 1)
        if word in ("i", "I", "a") and not self._is_a_break(at + 1):
            return False
        return bool(message.roster.find(word)) or any(message.spells(kind, at) for kind in self.kinds)

    def _may_be_the_host(self, name: str) -> bool:
        word = fold(name)
        is_a_word = word in self.message.known or word in english.HEDGES
        is_a_player = self.message.roster.find(name) or self.message.players_begun(word)
        return name.isalpha() and name.istitle() and len(name) > 2 and not is_a_word and not is_a_player

    def _pings_the_host(self, at: int) -> bool:
        word = self.message.word(at)
        is_ping = len(word) > 2 and word.startswith(("@", "<@"))
        return is_ping and not fits(_PLAYER, self.message, at) and not self.message.players_begun(word)

    def _in_round(self, number: int, draft: Draft) -> Draft:
        if number != self.round:
            raise Unclear(f"It says round {number}, but is entered for round {self.round}.")
        return draft

    def _signed(self, player: Player, draft: Draft) -> Draft | None:
        if draft.entries:
            return None
        if player != self.author:
            raise Unclear(f"It seems to speak for {player}, or to them.")
        return draft
