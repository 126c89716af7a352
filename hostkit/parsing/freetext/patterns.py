"""The pattern language of phrases: compiling a pattern, and finding every way in which it fits."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Protocol

from hostkit.kit import Kind, Roster
from hostkit.kit.phrases import Unclear

MOST_REPEATS = 12
MOST_FITS = 200
"""With `MOST_REPEATS`, this bounds the work that a pattern can do at one place, whatever the message."""


class Fit(NamedTuple):
    """How far a pattern has come, and what has filled its slots."""

    at: int
    slots: tuple[tuple[str, Any], ...] = ()


class Source(Protocol):
    """A message, as a pattern sees it."""

    padding: dict[int, list[int]]

    def has_any(self, words: frozenset[str]) -> bool: ...
    def forms(self, at: int) -> frozenset[str]: ...
    def is_linked(self, at: int) -> bool: ...
    def values(self, slot: "Slot", at: int) -> Iterable[tuple[int, Any]]: ...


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
class Link:
    """A colon or the like, which a pattern passes over unless it asks for one."""


@dataclass(frozen=True)
class Series:
    parts: tuple["Pattern", ...]


@dataclass(frozen=True)
class Either:
    options: tuple["Pattern", ...]

    @cached_property
    def needs(self) -> list[frozenset[str]]:
        return [_needs(option) for option in self.options]


@dataclass(frozen=True)
class Repeat:
    """None or more."""

    part: "Pattern"


Pattern = Words | Slot | Fixed | Link | Series | Either | Repeat


def fits(pattern: Pattern, source: Source, at: int) -> list[Fit]:
    """Every way in which the pattern fits the message from this token on."""
    return _advance(pattern, source, at, [Fit(at)])


def _advance(pattern: Pattern, source: Source, start: int, so_far: list[Fit]) -> list[Fit]:
    match pattern:
        case Words(words):
            ahead = _padded(source, start, so_far)
            return [Fit(at + 1, slots) for at, slots in ahead if not words.isdisjoint(source.forms(at))]
        case Series(parts):
            for part in parts:
                if not (so_far := _advance(part, source, start, so_far)):
                    break
            return so_far
        case Either(options):
            hopeful = (option for option, needs in zip(options, pattern.needs, strict=True) if source.has_any(needs))
            return _distinct([fit for option in hopeful for fit in _advance(option, source, start, so_far)])
        case Slot(name):
            ahead = _padded(source, start, so_far)
            found = ((end, slots, value) for at, slots in ahead for end, value in source.values(pattern, at))
            return _distinct([Fit(end, (*slots, (name, value))) for end, slots, value in found])
        case Repeat(part):
            every = list(so_far)
            for _ in range(MOST_REPEATS):
                if not (so_far := _advance(part, source, start, so_far)):
                    break
                every += so_far
            return _distinct(every)
        case Fixed(name, value):
            return [Fit(at, (*slots, (name, value))) for at, slots in so_far]
        case Link():
            return [fit for fit in _padded(source, start, so_far) if source.is_linked(fit.at)]


def _padded(source: Source, start: int, so_far: list[Fit]) -> list[Fit]:
    """Once a pattern has begun, it may pass over padding on the way to its next word."""
    return so_far + [Fit(end, slots) for at, slots in so_far if at > start for end in source.padding.get(at, ())]


def _needs(pattern: Pattern) -> frozenset[str]:
    """Words of which a message must hold one for the pattern to fit, or none if there is no telling."""
    match pattern:
        case Words(words):
            return words
        case Series(parts):
            return next(filter(None, map(_needs, parts)), frozenset())
        case Either() if all(pattern.needs):
            return frozenset().union(*pattern.needs)
    return frozenset()


def _distinct(found: list[Fit]) -> list[Fit]:
    if len(found) > MOST_FITS:
        raise Unclear("It can be read in too many ways.")
    return list(dict.fromkeys(found)) if len(found) > 1 else found


_SYMBOL = re.compile(r"\{[^}]+\}|<\w+>|\)\*|[()\[\]|]|'?[^\s()\[\]|{<']+|\S")


class Compiler:
    """Compiles the patterns of one tab, and collects the words that they use."""

    def __init__(self, terms: Mapping[str, str], kinds: Mapping[str, Kind[Any]]) -> None:
        self._terms, self._kinds = terms, kinds
        self._slots = {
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
        if symbol.startswith("{"):
            name, _, value = symbol[1:-1].partition("=")
            return Fixed(name, self._kinds[name].read(value, Roster())) if value else self._slots[name]
        if symbol == ":":
            return Link()
        self.words.add(symbol)
        return Words(frozenset((symbol,)))


def _either(options: list[list[Pattern]]) -> Pattern:
    """Options of one word each become one look-up."""
    patterns = [parts[0] if len(parts) == 1 else Series(tuple(parts)) for parts in options]
    words = frozenset(word for each in patterns if isinstance(each, Words) for word in each.words)
    merged = [*([Words(words)] if words else []), *(each for each in patterns if not isinstance(each, Words))]
    return merged[0] if len(merged) == 1 else Either(tuple(merged))
