"""What the lenient pass may do with a message, and what each liberty costs. The cheapest reading is proposed."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from copy import copy
from functools import cached_property
from itertools import count
from typing import Self

from hostkit.kit import Choice, Player, PlayerName, Text, Whole, YesNo
from hostkit.kit.kinds import AccountName
from hostkit.parsing.freetext import english
from hostkit.parsing.freetext.grammar import Grammar
from hostkit.parsing.freetext.message import ScannedMessage
from hostkit.parsing.freetext.patterns import Effort, Slot

CHATTER, WEAK_VALUE, GAME_WORD, NAME, OMISSION, VALUE = 1, 2, 3, 4, 6, 10
"""The costs of passing over a word of each sort, and of supplying one that a phrase lacks."""
_LONGEST_GAP = 4
"""Words passed over in a row, within a phrase."""
_MOST_WORK = 20_000
"""In one lenient pass, after which nothing is proposed."""


class Leeway:
    """A message as the lenient pass sees it: a pattern may pass over its words, or lack one of its own."""

    omission = 0

    def __init__(self, message: ScannedMessage, grammar: Grammar, author: Player) -> None:
        self.message, self._grammar, self._author = message, grammar, author
        self.is_linked, self.effort = message.is_linked, Effort(_MOST_WORK)
        places = range(len(message.tokens))
        self._clause_ends = [-1, *(at for at in places if message.word(at) in english.CLAUSE_ENDS), len(places)]
        self.sorts: dict[int, object] = {}
        """For each token that is part of a value, the kind of value."""
        for at in places:
            for end, sort in self._values_at(at):
                self.sorts |= {place: sort for place in range(at, end) if place not in self.sorts}
        self._forms = [self._loose_forms(at) for at in places]
        self.vocabulary = frozenset().union(*self._forms)

    @cached_property
    def skips(self) -> dict[int, tuple[int, int]]:
        """For each token that may be passed over, where that ends and what it costs."""
        return {at: skip for at in range(len(self._forms)) if (skip := self._skip(at))}

    @cached_property
    def gaps(self) -> dict[int, list[tuple[int, int]]]:
        return {at: list(self._gaps(at, _LONGEST_GAP)) for at in range(len(self._forms))}

    def allowing_omissions(self) -> Self:
        wider = copy(self)
        wider.omission, wider.effort = OMISSION, Effort(_MOST_WORK)
        return wider

    def forms(self, at: int) -> frozenset[str]:
        return self._forms[at] if at < len(self._forms) else frozenset()

    def values(self, slot: Slot, at: int) -> list[tuple[int, object, int]]:
        cost = GAME_WORD if self.is_everyday(at) or self._is_the_author(at) else 0
        # "Sam" is a player before it is South America.
        is_a_name = (
            len(self.message.word(at)) > 1 and self.sorts.get(at) is PlayerName and isinstance(slot.kind, Choice)
        )
        if is_a_name or self.is_no_amount(at) or self.message.word(at) == "not":
            return []
        return [(end, value, cost) for end, value, _ in self.message.values(slot, at)]

    def is_firm(self, at: int) -> bool:
        """Whether this token is part of a value, other than a name, and is unlikely to be anything else."""
        return self.sorts.get(at, PlayerName) is not PlayerName and not self.is_everyday(at)

    def is_everyday(self, at: int) -> bool:
        """Whether a word that may be a value is more likely plain English, as in "a hunch" and "as planned"."""
        typed, after = self.message.typed(at, at + 1) if self.message.word(at) else "", self.message.word(at + 1)
        if typed.casefold() == "one":
            return at > 0 and (self.is_linked(at + 1) or not (at + 1 in self.sorts or after in ("on", "garnet")))
        is_lower = typed == "I" or (typed if at else typed.casefold()) in english.EVERYDAY_VALUES
        return is_lower and after.lstrip("'").isalpha() and after not in ("and", "on", "to")

    def stands_alone(self, at: int, end: int) -> bool:
        """Whether these tokens have only pauses, courtesies or other values beside them."""
        before, after = self.message.word(at - 1), self.message.word(end)
        opens = before in english.ASIDE or self.is_firm(at - 1) or self.is_linked(at)
        return opens and (after in english.ASIDE or self.is_firm(end) or self.is_linked(end))

    def clause(self, at: int) -> range:
        ends = self._clause_ends
        after = min(bisect_right(ends, at), len(ends) - 1)
        return range(ends[bisect_left(ends, at) - 1] + 1, ends[after])

    def _is_the_author(self, at: int) -> bool:
        return self.message.roster.find(self.message.word(at)) == self._author

    def _loose_forms(self, at: int) -> frozenset[str]:
        if self._is_the_author(at):
            return frozenset(("i", "me"))
        word = self.message.word(at)
        return self.message.forms(at) | {word.removesuffix("s") if len(word) > 3 else word}

    def _values_at(self, at: int) -> Iterator[tuple[int, object]]:
        message, word = self.message, self.message.word(at)
        if word.isdecimal() or word in english.NUMBERS:
            yield from () if self.is_no_amount(at) else [(at + 1, Whole)]
        elif any(map(str.isdecimal, word)) and not word.startswith(("<@", "@", ":")) and not self.is_no_amount(at):
            yield at + 1, Whole
        elif message.roster.find(word):
            yield at + 1, PlayerName
        elif word not in ("yes", "no"):
            for slot in self._grammar.slots:
                sort = PlayerName if isinstance(slot.kind, PlayerName) else slot.kind.choices or type(slot.kind)
                if not isinstance(slot.kind, Whole | Text | YesNo | AccountName):
                    yield from ((end, sort) for end, *_ in message.values(slot, at))

    def is_no_amount(self, at: int) -> bool:
        word = self.message.word
        is_number = word(at)[:1].isdecimal() or word(at) in english.NUMBERS
        return is_number and (
            word(at + 1) in english.UNITS_OF_TIME
            or word(at - 1) == "<"
            or (word(at - 2), word(at - 1)) == ("back", "in")
        )

    def _skip(self, at: int) -> tuple[int, int] | None:
        word, after, clause = self.message.word(at), self.message.word(at + 1), self.clause(at)
        rest_of_clause = clause.stop, WEAK_VALUE + (clause.stop - at) * CHATTER
        if self.sorts.get(at) is PlayerName and not self._is_the_author(at):
            if at == 0 and self.is_linked(1):
                return None
            is_subject = at + 1 in clause and at + 1 not in self.sorts and after != "'s"
            return clause.stop if is_subject else at + 1, NAME
        names_a_round = word in ("r", "rd", "round") and self.message.word(at - 1) not in ("this", "final", "last")
        if (names_a_round and after.isdecimal()) or (at == 0 and word in ("also", "plus", "and")):
            return None
        if effect := self.message.hedge(at):
            if effect in (english.DENIES, english.ASKS, english.REPORTS):
                return rest_of_clause
            # "anything but Asia" is one thought.
            stop = self.clause(clause.stop).stop if self.message.word(clause.stop) == "but" else clause.stop
            reach = range(at) if effect == english.TAKES_BACK else range(clause.start, stop)
            is_about_a_value = any(each in self.sorts and not self.is_everyday(each) for each in reach)
            return None if is_about_a_value else (at + 1, CHATTER)
        is_a_request = self.message.word(clause.start) in ("can", "could", "may")
        if word in english.REASONS and after not in ("to", "it") and not (is_a_request or self.is_linked(at + 1)):
            return rest_of_clause
        if self.is_firm(at):
            return self._skip_of_a_value(at, clause)
        if word.startswith("garnet") and self.sorts.get(at - 1) is Whole:
            return None
        return at + 1, GAME_WORD if self.forms(at) & self._grammar.keywords else CHATTER

    def _skip_of_a_value(self, at: int, clause: range) -> tuple[int, int] | None:
        """Where passing over this value ends and what it costs, or None if it may not be dropped.

        A value may be a price, be pointed at ("for the 10 loan") or be alone in a remark. No other is dropped.
        """
        word = self.message.word
        end = next(
            each
            for each in count(at + 1)
            if not self.is_firm(each) or self.sorts[each] != self.sorts[at] or self.sorts[at] is Whole
        )
        if word(end).startswith("garnet"):
            return end + 1, NAME
        if self.sorts[at] is Whole and word(end) == "on" and word(at - 1) not in english.POINTERS:
            return None
        is_lone = not self.is_firm(end) and not self.is_firm(at - 1)
        is_in_a_remark = (
            sum(each not in self.sorts for each in clause) > 1 and sum(map(self.is_firm, clause)) == end - at
        )
        if is_in_a_remark or (word(at - 1) in english.POINTERS and not self.is_firm(end)):
            return end, WEAK_VALUE
        return (end, VALUE) if is_lone and self.sorts[at] is Whole else None

    def _gaps(self, at: int, most: int) -> Iterator[tuple[int, int]]:
        yield from self.message.gaps.get(at, ())
        if most and at in self.skips:
            end, cost = self.skips[at]
            yield end, cost + CHATTER
            yield from ((further, cost + CHATTER + more) for further, more in self._gaps(end, most - 1))
