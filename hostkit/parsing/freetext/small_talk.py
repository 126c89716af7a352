"""The words between phrases, and what each does to a parse."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from hostkit.kit import Player, Whole
from hostkit.kit.kinds import PlayerName
from hostkit.kit.phrases import Said, Unclear
from hostkit.parsing.freetext import english
from hostkit.parsing.freetext.message import ScannedMessage
from hostkit.parsing.freetext.parse import Parse, Step
from hostkit.parsing.freetext.patterns import Compiler, Pattern, fits

_COMPILER = Compiler(english.TERMS, {"number": Whole(), "player": PlayerName()})
_compile = _COMPILER.compile

_PLAIN: tuple[tuple[Pattern, Step], ...] = (
    (_compile(english.SUBMITTING), lambda parse: replace(parse, meant=True)),
    (_compile(english.COURTESY), lambda parse: replace(parse, padded=True)),
    (_compile(english.NOISE), Parse.chatting),
    (_compile(english.INTENT), lambda parse: replace(parse, joining=True, meant=True)),
    (_compile(english.WISH), lambda parse: replace(parse, wishing=True, meant=True)),
    (_compile(", | ."), lambda parse: replace(parse, paused=True)),
    (_compile(english.JOINER), Parse.joined),
    (_compile(english.COPULA), lambda parse: parse if parse.announced else None),
    (_compile(english.AFRESH), Parse.started_afresh),
)
_ROUND = _compile(english.ROUND)
_SIGNATURE, _PLAYER = _compile(english.SIGNATURE), _compile("{player}")

WORDS = frozenset(_COMPILER.words)


class SmallTalk:
    def __init__(self, message: ScannedMessage, sender: Said, remarks: Mapping[int, int]) -> None:
        """`sender` says who sent the message and when. `remarks` has the end of each harmless clause, by its start."""
        self.message, self.sender, self._remarks = message, sender, remarks

    def steps(self, at: int) -> Iterator[tuple[int, Step]]:
        """Each piece of small talk that starts at this token, by where it ends."""
        message = self.message
        for pattern, step in _PLAIN:
            yield from ((fit.at, step) for fit in fits(pattern, message, at))
        for end, ((_, number),), *_ in fits(_ROUND, message, at):
            yield end, partial(self._in_round, number)
        for end, ((_, player),), *_ in fits(_SIGNATURE, message, at):
            yield end, partial(self._signed, player)
        if at in self._remarks:
            yield self._remarks[at], Parse.chatting
        if self._pings_the_host(at):
            yield at + 1, lambda parse: parse

    def _pings_the_host(self, at: int) -> bool:
        word = self.message.word(at)
        is_ping = len(word) > 2 and word.startswith(("@", "<@"))
        return is_ping and not fits(_PLAYER, self.message, at) and not self.message.players_begun(word)

    def _in_round(self, number: int, parse: Parse) -> Parse:
        if number != self.sender.round:
            raise Unclear(f"It says round {number}, but is entered for round {self.sender.round}.")
        return parse

    def _signed(self, player: Player, parse: Parse) -> Parse | None:
        if parse.entries:
            return None
        if player != self.sender.author:
            raise Unclear(f"It seems to speak for {player}, or to them.")
        return parse
