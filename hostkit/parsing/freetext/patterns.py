"""The pattern language of phrases: compiling a pattern, and finding every way in which it fits."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Protocol

from hostkit.kit import Kind, Roster
from hostkit.kit.phrases import Unclear

MOST_REPEATS = 12
MOST_FITS, MOST_COSTLY_FITS = 200, 12
"""With `MOST_REPEATS`, these bound the work that a pattern can do at one place, whatever the message."""
_ANY, _NONE = "any word", "no word"


class Fit(NamedTuple):
    """How far a pattern has come, and what has filled its slots."""

    at: int
    slots: tuple[tuple[str, Any], ...] = ()
    cost: int = 0
    """Of the liberties that the lenient pass has taken."""
    lacks_a_word: bool = False


@dataclass
class Effort:
    """The work that patterns may still do. It is counted and not timed, so that every machine reads alike."""

    left: float = math.inf

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise Unclear("It can be read in too many ways.")


class Source(Protocol):
    """A message, as a pattern sees it."""

    effort: Effort
    omission: int
    """The cost of lacking one word of a pattern, or 0 if none may be lacking."""
    vocabulary: frozenset[str]
    """Every form of every token."""

    @property
    def gaps(self) -> dict[int, list[tuple[int, int]]]:
        """For each token, the ways in which a pattern that has begun may pass over it: each end, and its cost."""

    def forms(self, at: int) -> frozenset[str]: ...
    def is_linked(self, at: int) -> bool: ...
    def values(self, slot: "Slot", at: int) -> Iterable[tuple[int, Any, int]]: ...


@dataclass(frozen=True)
class Words:
    """Any one of these words."""

    words: frozenset[str]


@dataclass(frozen=True, eq=False)
class Slot:
    name: str
    kind: Kind[Any]
    rivals: tuple[Kind[Any], ...]
    """The kinds of the other slots of its tab."""


@dataclass(frozen=True)
class Fixed:
    """Fills a slot, and takes no word."""

    name: str
    value: Any


@dataclass(frozen=True)
class Connector:
    """A colon or the like, which a pattern passes over unless it asks for one."""


class _Compound:
    @cached_property
    def first_words(self: Any) -> frozenset[str]:
        return _openers(self)

    @cached_property
    def needed_words(self: Any) -> list[frozenset[str]]:
        return _needs(self)


@dataclass(frozen=True)
class Series(_Compound):
    parts: tuple["Pattern", ...]


@dataclass(frozen=True)
class Either(_Compound):
    options: tuple["Pattern", ...]

    @cached_property
    def openers(self) -> list[frozenset[str]]:
        return [_openers(option) for option in self.options]

    @cached_property
    def _by_opener(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for place, words in enumerate(self.openers):
            for word in words:
                places.setdefault(word, []).append(place)
        return places

    def hopeful(self, words: Iterable[str]) -> list["Pattern"]:
        """The options that may fit where one of these words comes next."""
        places = {place for word in (_ANY, _NONE, *words) for place in self._by_opener.get(word, ())}
        return [self.options[place] for place in sorted(places)]


@dataclass(frozen=True)
class Repeat:
    """None or more."""

    part: "Pattern"


Pattern = Words | Slot | Fixed | Connector | Series | Either | Repeat


def fits(pattern: Pattern, source: Source, at: int) -> list[Fit]:
    """Every way in which the pattern fits the message from this token on."""
    if isinstance(pattern, _Compound):
        first = pattern.first_words
        if not source.omission and _ANY not in first and _NONE not in first and first.isdisjoint(source.forms(at)):
            return []
    return _advance(pattern, source, at, [Fit(at)]) if _has_words_for(pattern, source) else []


def _has_words_for(pattern: Pattern, source: Source) -> bool:
    """Whether the message has, somewhere, the words that the pattern cannot do without."""
    if not isinstance(pattern, _Compound):
        return True
    return sum(map(source.vocabulary.isdisjoint, pattern.needed_words)) <= bool(source.omission)


def _advance(pattern: Pattern, source: Source, start: int, so_far: list[Fit]) -> list[Fit]:
    source.effort.spend(len(so_far))
    match pattern:
        case Words(words):
            ahead = _past_gaps(source, start, so_far)
            found = [fit._replace(at=fit.at + 1) for fit in ahead if not words.isdisjoint(source.forms(fit.at))]
            if source.omission:
                found += (
                    Fit(at, slots, cost + source.omission, True) for at, slots, cost, lacks in so_far if not lacks
                )
            return _distinct(found)
        case Series(parts):
            for part in parts:
                if not (so_far := _advance(part, source, start, so_far)):
                    break
            return so_far
        case Either(options):
            may_lack = source.omission and not all(fit.lacks_a_word for fit in so_far)
            next_words = [word for fit in _past_gaps(source, start, so_far) for word in source.forms(fit.at)]
            hopeful = options if may_lack else pattern.hopeful(next_words)
            possible = [option for option in hopeful if _has_words_for(option, source)]
            return _distinct([fit for option in possible for fit in _advance(option, source, start, so_far)])
        case Slot(name):
            return _distinct(
                [
                    Fit(end, (*slots, (name, value)), cost + more, lacks)
                    for at, slots, cost, lacks in _past_gaps(source, start, so_far)
                    for end, value, more in source.values(pattern, at)
                ]
            )
        case Repeat(part):
            every = list(so_far)
            for _ in range(MOST_REPEATS):
                if not (so_far := _advance(part, source, start, so_far)):
                    break
                every += so_far
            return _distinct(every)
        case Fixed(name, value):
            # A word that is not there cannot give a value.
            return [fit._replace(slots=(*fit.slots, (name, value))) for fit in so_far if not fit.lacks_a_word]
        case Connector():
            return [fit for fit in _past_gaps(source, start, so_far) if source.is_linked(fit.at)]


def _past_gaps(source: Source, start: int, so_far: list[Fit]) -> list[Fit]:
    """The fits as they are, and as they would be after each gap that lies ahead."""
    return so_far + [
        Fit(end, slots, cost + more, lacks)
        for at, slots, cost, lacks in so_far
        if at > start
        for end, more in source.gaps.get(at, ())
    ]


def _openers(pattern: Pattern) -> frozenset[str]:
    """The words with which a pattern can begin, so that most options need not be tried."""
    match pattern:
        case Words(words):
            return words
        case Series(parts):
            found = frozenset((_NONE,))
            for part in parts:
                found = found - {_NONE} | _openers(part) if _NONE in found else found
            return found
        case Either():
            return frozenset().union(*pattern.openers)
        case Repeat(part):
            return _openers(part) | {_NONE}
    return frozenset((_ANY if isinstance(pattern, Slot) else _NONE,))


def _needs(pattern: Pattern) -> list[frozenset[str]]:
    """Sets of words, each of which must give the pattern a word of its own."""
    match pattern:
        case Words(words):
            return [words]
        case Series(parts):
            return [words for part in parts for words in _needs(part)]
        case Either(options) if all(needs := [_needs(option) for option in options]):
            return [frozenset().union(*(min(each, key=len) for each in needs))]
    return []


def _distinct(found: list[Fit]) -> list[Fit]:
    """The cheapest of each set of like fits. Of those that cost anything, only the most promising are kept."""
    if len(found) < 2:
        return found
    cheapest: dict[tuple[int, object], Fit] = {}
    for fit in sorted(found, key=lambda fit: fit.cost):
        cheapest.setdefault(fit[:2], fit)
    plain = [fit for fit in cheapest.values() if not fit.cost]
    if len(plain) > MOST_FITS:
        raise Unclear("It can be read in too many ways.")
    costly = sorted((fit for fit in cheapest.values() if fit.cost), key=lambda fit: fit.cost - 5 * len(fit.slots))
    return plain + costly[:MOST_COSTLY_FITS]


_SYMBOL = re.compile(r"\{\w[^}]*\}|<\w+>|\)\*|[()\[\]|]|'?[^\s()\[\]|{<']+|\S")


class Compiler:
    """Compiles the patterns of one tab, and collects the words that they use."""

    def __init__(self, terms: Mapping[str, str], kinds: Mapping[str, Kind[Any]]) -> None:
        self._terms, self._kinds = terms, kinds
        self.slots = {
            name: Slot(name, kind, tuple(other for other in kinds.values() if other is not kind))
            for name, kind in kinds.items()
        }
        self.words: set[str] = set()

    def compile(self, text: str) -> Pattern:
        pattern, closer = self._options(iter(_SYMBOL.findall(text)))
        if closer:
            raise ValueError(f"Nothing opens the {closer} of the pattern {text!r}.")
        return pattern

    def _options(self, symbols: Iterator[str]) -> tuple[Pattern, str]:
        """The pattern up to the next closing bracket, and that bracket."""
        options: list[list[Pattern]] = [[]]
        for symbol in symbols:
            if symbol in (")", ")*", "]"):
                return _either(options), symbol
            if symbol == "|":
                options.append([])
            else:
                options[-1].append(self._group(symbol, symbols) if symbol in "([" else self._single(symbol))
        return _either(options), ""

    def _group(self, opener: str, symbols: Iterator[str]) -> Pattern:
        inner, closer = self._options(symbols)
        shapes = {"()": inner, "()*": Repeat(inner), "[]": Either((inner, Series(())))}
        if opener + closer not in shapes:
            raise ValueError(f"A pattern does not close its {opener}.")
        return shapes[opener + closer]

    def _single(self, symbol: str) -> Pattern:
        if symbol.startswith("<") and symbol.endswith(">"):
            return self.compile(self._terms[symbol[1:-1]])
        if symbol.startswith("{") and symbol.endswith("}"):
            name, _, value = symbol[1:-1].partition("=")
            return Fixed(name, self._kinds[name].read(value, Roster())) if value else self.slots[name]
        if symbol == ":":
            return Connector()
        self.words.add(symbol)
        return Words(frozenset((symbol,)))


def _either(options: list[list[Pattern]]) -> Pattern:
    """Options of one word each become one look-up."""
    patterns = [parts[0] if len(parts) == 1 else Series(tuple(parts)) for parts in options]
    words = frozenset(word for each in patterns if isinstance(each, Words) for word in each.words)
    merged = [*([Words(words)] if words else []), *(each for each in patterns if not isinstance(each, Words))]
    return merged[0] if len(merged) == 1 else Either(tuple(merged))
