"""A message's tokens, and the values that they can stand for: numbers, choices and names."""

from collections.abc import Container, Iterator
from functools import lru_cache
from typing import Any

from hostkit.kit import Choice, Kind, Player, Roster, Text, Unreadable, Whole, fold
from hostkit.kit.kinds import PlayerName
from hostkit.parsing.cells import read_value
from hostkit.parsing.freetext.english import DETERMINERS, HEDGES, NUMBERS, PADDING, forms
from hostkit.parsing.freetext.patterns import Effort, Slot
from hostkit.parsing.freetext.tokens import COMMA, STOP, tokenize

_LONGEST_VALUE = 6
"""In tokens."""
_SHORTEST_NICKNAME = 3
_MOST_PADDING = 3
"""In a row."""

Found = tuple[int, Any]
"""Where a value ends, and the value."""


@lru_cache(maxsize=20_000)
def _value_of(kind: Kind[Any], text: str, roster: Roster) -> tuple[Any, ...]:
    """The value that the text spells, or none. A kind is slow to refuse, since it looks for a suggestion."""
    try:
        return (read_value(kind, text, roster),)
    except Unreadable:
        return ()


class ScannedMessage:
    """A message as the strict pass sees it."""

    omission = 0

    def __init__(self, text: str, roster: Roster, known: Container[str]) -> None:
        """`known` are the words that mean something as they stand, and so are short for nothing."""
        self.text, self.roster, self.known = text, roster, known
        self.effort = Effort()
        self.tokens = tokenize(text, roster)
        self._forms = [forms(token.word) for token in self.tokens]
        self.vocabulary = frozenset().union(*self._forms)
        self._found: dict[tuple[Slot, int], list[tuple[int, Any, int]]] = {}
        self.gaps: dict[int, list[tuple[int, int]]] = {}
        """For each token at which padding starts, the places at which it may end, at no cost."""
        for at in reversed(range(len(self.tokens))):
            if end := self._end_of_padding(at):
                self.gaps[at] = [(end, 0), *self.gaps.get(end, ())][:_MOST_PADDING]

    def word(self, at: int) -> str:
        return self.tokens[at].word if 0 <= at < len(self.tokens) else ""

    def forms(self, at: int) -> frozenset[str]:
        return self._forms[at] if at < len(self.tokens) else frozenset()

    def hedge(self, at: int) -> str | None:
        """How this word makes a move uncertain, if it does."""
        if self.word(at) in ("is", "are") and not self.opens_a_line(at):
            return None
        return HEDGES.get(self.word(at)) or HEDGES.get(f"{self.word(at)}_{self.word(at + 1)}")

    def is_linked(self, at: int) -> bool:
        return at < len(self.tokens) and self.tokens[at].linked

    def opens_a_line(self, at: int) -> bool:
        """Or a sentence, or what follows a colon."""
        return at == 0 or self.word(at - 1) == STOP or self.is_linked(at)

    def typed(self, at: int, end: int) -> str:
        return self.text[self.tokens[at].start : self.tokens[end - 1].end]

    def values(self, slot: Slot, at: int) -> list[tuple[int, Any, int]]:
        """Each value for the slot that starts at this token: where it ends, the value, and no cost."""
        if (slot, at) not in self._found:
            self._found[slot, at] = [(*found, 0) for found in self._values(slot, at)] if self.word(at) else []
        return self._found[slot, at]

    def spells(self, kind: Kind[Any], at: int) -> bool:
        """Whether this word is one of the kind's choices, or a synonym of one."""
        return isinstance(kind, Choice) and bool(self._read(kind, self.word(at), at + 1))

    def choices_begun(self, kind: Kind[Any], at: int) -> list[str]:
        word = self.word(at)
        return [choice for choice in kind.choices if word.isalpha() and fold(choice).startswith(word)]

    def players_begun(self, word: str) -> list[Player]:
        """The players of whose name this word is one word, or the first few letters."""
        word = word.removeprefix("@")
        return [
            player
            for player in self.roster.names
            if (len(word) > 1 and word.isalpha() and word in map(fold, player.split()))
            or (len(word) >= _SHORTEST_NICKNAME and word.isalpha() and fold(player).startswith(word))
        ]

    def _end_of_padding(self, at: int) -> int | None:
        word, after = self.word(at), self.word(at + 1)
        # "the 10" names a thing, and is no amount.
        if (word == "the" and (after in NUMBERS or after[:1].isdecimal())) or self.roster.find(word):
            return None
        return at + 2 if f"{word} {after}" in PADDING else at + 1 if word in PADDING else None

    def _values(self, slot: Slot, at: int) -> Iterator[Found]:
        kind = slot.kind
        if isinstance(kind, Whole):
            yield from () if self._is_a_pronoun(slot, at) else self._numbers(kind, at)
        elif isinstance(kind, Text):
            yield from dict.fromkeys((*self._any_word(kind, at), *self._rest_of_line(kind, at)))
        elif spelled := list(self._spelled_out(kind, at)):
            yield from spelled
        elif isinstance(kind, PlayerName):
            yield from self._nickname(at)
        elif isinstance(kind, Choice):
            yield from self._short_form(slot, at)

    def _read(self, kind: Kind[Any], text: str, end: int) -> list[Found]:
        return [(end, value) for value in _value_of(kind, text, self.roster)]

    def _is_a_pronoun(self, slot: Slot, at: int) -> bool:
        """Whether this "one" is no number, as in "a blue one" and "this one"."""
        if self.word(at) != "one" or at == 0 or len(self.word(at - 1)) < 2:
            return False
        is_described = any(self.spells(kind, at - 1) or self.choices_begun(kind, at - 1) for kind in slot.rivals)
        return is_described or self.word(at - 1) in DETERMINERS

    def _numbers(self, kind: Whole, at: int) -> Iterator[Found]:
        word, after = self.word(at), self.word(at + 1)
        unit = at + 2 if after == "single" else at + 1
        if word in ("a", "an") and self.word(unit) in kind.units - {""} and not self.word(unit).endswith("s"):
            yield from self._read(kind, "1", unit + 1)
        # Where nothing can be negative, +2 is two more than before.
        if word.startswith("+") and kind.least is not None and kind.least >= 0:
            return
        digits, end = word, at + 1
        if word in NUMBERS:
            is_compound = NUMBERS[word] >= 20 and 0 < NUMBERS.get(after, 0) < 10
            digits, end = str(NUMBERS[word] + (NUMBERS[after] if is_compound else 0)), end + is_compound
        if digits[1:].isdecimal() or digits.isdecimal() or (kind._takes_decimals and digits[-1:].isdecimal()):
            for _, number in self._read(kind, digits, end):
                yield end, number
                if self.word(end) and self.word(end) in kind.units:
                    yield end + 1, number

    def _any_word(self, kind: Text, at: int) -> list[Found]:
        end = at + 1
        while self.word(end).isalnum() and self.tokens[end].start == self.tokens[end - 1].end:
            end += 1
        return self._read(kind, self.typed(at, end), end) if self.word(at).isalnum() else []

    def _rest_of_line(self, kind: Text, at: int) -> list[Found]:
        """What follows a colon, up to the end of its line or a pause after which more of the move may come."""
        if not (kind._takes_sentences and self.is_linked(at)):
            return []
        line_end = f"{self.text}\n".index("\n", self.tokens[at].start)
        end = at + 1
        for place in range(end, len(self.tokens)):
            is_pause = self.word(place) in (COMMA, STOP)
            if self.tokens[place].start >= line_end or (is_pause and self.word(place + 1) in self.known):
                break
            end = end if is_pause else place + 1
        return self._read(kind, self.typed(at, end), end)

    def _spelled_out(self, kind: Kind[Any], at: int) -> Iterator[Found]:
        is_name = isinstance(kind, PlayerName | Choice)
        for end in range(at + 1, min(at + _LONGEST_VALUE, len(self.tokens)) + 1):
            last, before = self.tokens[end - 1], self.tokens[end - 2]
            # Kinds ignore spaces, but "a 3" is not A3, nor "K1 2" K12.
            is_apart = end > at + 1 and before.word.isalnum() and last.word.isdecimal() and before.end < last.start
            if (is_apart and not is_name) or (last.word == STOP and self.text[last.start] == "\n"):
                return
            if not isinstance(kind, PlayerName) or self.roster.find(self.typed(at, end)):
                yield from self._read(kind, self.typed(at, end), end)
        if self.word(at).startswith("<@"):
            yield from self._read(kind, self.word(at).strip("<@!>"), at + 1)
        elif self.word(at) in NUMBERS and self.word(at + 1):
            yield from self._read(kind, f"{NUMBERS[self.word(at)]} {self.word(at + 1)}", at + 2)

    def _nickname(self, at: int) -> list[Found]:
        players = self.players_begun(self.word(at))
        return [(at + 1, players[0])] if len(players) == 1 and self.word(at) not in self.known else []

    def _short_form(self, slot: Slot, at: int) -> list[Found]:
        word, begun = self.word(at), self.choices_begun(slot.kind, at)
        if len(begun) != 1:
            return []
        is_article = self.typed(at, at + 1) == "a" and len(self.word(at + 1)) > 1
        is_another_value = any(self.spells(kind, at) for kind in slot.rivals)
        # "move south" and "South Africa" are not about South America.
        is_a_modifier = " " in begun[0] and fold(begun[0].split()[0]) == word
        if is_article or is_a_modifier or is_another_value or (word != "a" and word in self.known):
            return []
        return self._read(slot.kind, begun[0], at + 1)
