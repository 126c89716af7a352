"""Rewriting a message as it was probably meant: without its typos, and with its corrections applied."""

import re
from collections.abc import Callable, Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA

from hostkit.kit import fold
from hostkit.parsing.freetext import english
from hostkit.parsing.freetext.grammar import Grammar
from hostkit.parsing.freetext.leeway import Leeway
from hostkit.parsing.freetext.patterns import Compiler, fits

_CORRECTION = Compiler(english.TERMS, {}).compile(english.CORRECTION)
_SHORTEST_TYPO, _LONG_WORD = 4, 7
"""In letters. A long word may be two keystrokes from what was meant, and any other only one."""
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_CHANGE = re.compile(r" *((in)?to\b|-+>|\u2192)", re.IGNORECASE)
_AMOUNT_IN_A_LIST = re.compile(r"\(([0-9]+ \w+)\),")
"""As in "Europe (2 crons), Asia". It is moved to the end."""
_SOME_OF = re.compile(r"\b([0-9]+) of (my|his|her|their|\w+['\u2019]s)\b", re.IGNORECASE)


def repaired(text: str, grammar: Grammar, weigh: Callable[[str], Leeway]) -> Iterator[Leeway]:
    """The likely rewritings. Each step needs the tokens of the one before, which `weigh` gives."""
    leeway = weigh(_corrected(weigh(_respelled(weigh(text), grammar))))
    leeway = weigh(_SOME_OF.sub(r"\2 \1", _without_glosses(leeway)))
    yield leeway
    text = leeway.message.text
    if english.SHORT_GARNETS.search(text):
        yield weigh(english.SHORT_GARNETS.sub(r"\1 garnets", text))
    elif aside := _AMOUNT_IN_A_LIST.search(text):
        yield weigh(f"{text.replace(aside[0], ',')}, {aside[1]}")


def _respelled(leeway: Leeway, grammar: Grammar) -> str:
    message, text = leeway.message, leeway.message.text
    values = grammar.spellings | {fold(part) for player in message.roster.players for part in player.split()}
    for at, token in reversed(list(enumerate(message.tokens))):
        is_known = at in leeway.sorts or message.forms(at) & grammar.words or token.word in english.HEDGES
        if is_known:
            continue
        stem = token.word.removesuffix("s")
        is_a_possessive = stem != token.word and (message.roster.find(stem) or message.players_begun(stem))
        near = (
            f"{stem}'s" if is_a_possessive else _nearest(token.word, values) or _nearest(token.word, grammar.keywords)
        )
        if near:
            text = text[: token.start] + near + text[token.end :]
    return text


def _nearest(typed: str, words: frozenset[str]) -> str | None:
    """The one word that is nearest. A slip in the first letter mostly makes another word, as "clue" from "blue"."""
    if len(typed) < _SHORTEST_TYPO or not typed.isalpha() or typed in english.NO_TYPOS:
        return None
    alike = sorted(word for word in words if len(word) >= _SHORTEST_TYPO and word[0] in typed[:2])
    near = process.extract(typed, alike, scorer=OSA.distance, score_cutoff=1 if len(typed) < _LONG_WORD else 2)
    best = [word for word, distance, _ in near if distance == near[0][1]]
    return best[-1] if len({word.removesuffix("s") for word in best}) == 1 else None


def _corrected(leeway: Leeway) -> str:
    """The values after "no wait" take the place of the like values before it, or else of all that is before it."""
    message = leeway.message
    values = [at for at in leeway.sorts if not leeway.is_everyday(at)]
    marks = [(at, fit.at) for at in range(len(message.tokens)) for fit in fits(_CORRECTION, message, at)]
    marks += [(at - 1, at) for at in values if message.word(at - 1) in english.SLIPS and leeway.is_firm(at)]
    marks = [(at, end) for at, end in sorted(marks) if values and values[0] < at and end <= values[-1]]
    if not marks:
        return message.text
    start, end = marks[0][0], max(end for _, end in marks)
    start -= message.word(start - 1) in english.SLIPS
    stop = next(
        (at for at in range(end, values[-1]) if at > min(v for v in values if v >= end) and message.word(at) == "."),
        values[-1] + 1,
    )
    old, new = [at for at in values if at < start], [at for at in values if end <= at < stop]

    def sorts(places: list[int]) -> list[object]:
        return [leeway.sorts[at] for at in places]

    def shared(run: list[int]) -> int:
        return sum(message.word(was) == message.word(now) for was, now in zip(run, new, strict=True))

    def are_joined(places: list[int]) -> list[bool]:
        """Whether each is the end of a longer word, as the 1 of SA1 is. A number on its own seldom corrects one."""
        return [message.text[: message.tokens[at].start][-1:].isalpha() for at in places]

    runs = [run for first in range(len(old)) if sorts(run := old[first : first + len(new)]) == sorts(new)]
    if not runs and message.word(start) == "make":
        return message.text
    if not runs or (len(new) > 1 and len(runs) > 1 and not any(map(shared, runs))):
        return message.text[message.tokens[end].start :]
    nearest = max(runs[::-1], key=lambda run: (shared(run), are_joined(run) == are_joined(new)))
    text = f"{message.text[: message.tokens[start].start]}. {message.text[message.tokens[new[-1]].end :]}"
    for was, now in reversed(list(zip(nearest, new, strict=True))):
        text = text[: message.tokens[was].start] + message.typed(now, now + 1) + text[message.tokens[was].end :]
    return text


def _without_glosses(leeway: Leeway) -> str:
    """Brackets that hold only values are a label, if their sorts are given outside them or a change follows.

    The first is "4 on H (5B)", and the second "D (thumb) to Gamma".
    """
    message = leeway.message
    spans = [range(found.start() + 1, found.end() - 1) for found in _BRACKETED.finditer(message.text)]
    outside = {sort for at, sort in leeway.sorts.items() if not any(message.tokens[at].start in span for span in spans)}

    def kept(found: re.Match[str]) -> str:
        inside = (at for at, token in enumerate(message.tokens) if found.start() < token.start < found.end() - 1)
        labels = set(leeway.sorts.values()) if _CHANGE.match(message.text, found.end()) else outside
        return " " if all(leeway.sorts.get(at) in labels or message.word(at) == "," for at in inside) else found[0]

    return _BRACKETED.sub(kept, message.text)
