"""What a cell can hold: how each kind of value is read, spelled and explained."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from datetime import datetime
from functools import lru_cache
from typing import Generic, TypeVar

from hostkit.kit.ledger import BANK
from hostkit.kit.moments import UnreadableTime, read_moment
from hostkit.kit.roster import Player, Roster
from hostkit.kit.words import did_you_mean, fold, listing, nearest

T = TypeVar("T")


class Unreadable(ValueError):
    """A cell's text is not of its kind. The message says what would do, in whole sentences."""


class Kind(ABC, Generic[T]):
    """One kind of cell.

    `read(write(value))` must give the value back in every release: the journal keeps what `write` spells.
    """

    wanted: str
    """What to type, as the object of a sentence: `a whole number from 1 to 4`."""
    choices: tuple[str, ...] = ()
    """The entries of the dropdown, if there is one."""
    numeric = False
    """Whether digits go into the cell as a number. Other cells are formatted as text."""
    multiline = False
    """Whether line breaks are kept. In other cells they are spaces."""
    width = 14

    @abstractmethod
    def read(self, text: str, roster: Roster) -> T:
        """The value of a cell that is not blank, or `Unreadable`."""

    def write(self, value: T) -> str:
        """The standard spelling."""
        return str(value)

    def in_cell(self, text: str) -> str | int:
        """A standard spelling as a cell should hold it."""
        return int(text) if self.numeric and re.fullmatch("-?[0-9]{1,9}", text) else text

    def unreadable(self, hint: str = "") -> Unreadable:
        """The error for a cell that is not of this kind: the hint, and then what to type."""
        return Unreadable(f"{hint}Type {self.wanted}.")


_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# Two zeros at most after the point, since 1.000 is a thousand in much of the world.
_WHOLE = re.compile(r"([a-z]*) ?([+-]?[0-9]{1,9})(?:[.,]00?)? ?([a-z]*)")


@lru_cache(maxsize=1024)
def _number_and_units(text: str) -> tuple[int | None, frozenset[str]]:
    """The number that a text holds, if any, and the words before and after it."""
    match = _WHOLE.fullmatch(text.casefold().replace("\u2212", "-"))
    return (int(match[2]), frozenset(match.group(1, 3))) if match else (None, frozenset())


class Whole(Kind[int]):
    """A whole number, which may come with one of its `units`: `3 chips`, `R3`."""

    numeric = True
    width = 8
    _takes_decimals = False

    def __init__(self, least: int | None = 0, most: int | None = None, units: Iterable[str] = ()) -> None:
        self.least, self.most = least, most
        self.units = {"", *units}
        self.wanted = "a whole number"
        if least is not None and most is not None:
            self.wanted += f" from {least} to {most}"
        elif least is not None:
            self.wanted += f", {least} or more"

    @classmethod
    def among(cls, legal: range, units: Iterable[str] = ()) -> "Whole":
        """A number with a dropdown of its legal values. Any other is still readable, so that it can be refused."""
        kind = cls(least=None, units=units)
        kind.choices, kind.wanted = tuple(map(str, legal)), cls(legal[0], legal[-1]).wanted
        return kind

    def read(self, text: str, roster: Roster) -> int:
        number, units = _number_and_units(text)
        if number is None or not units <= self.units:
            word = nearest(text, _NUMBER_WORDS, cutoff=0.75)
            raise self.unreadable(f"Did you mean {_NUMBER_WORDS.index(word)}? " if word else "")
        if (self.least is not None and number < self.least) or (self.most is not None and number > self.most):
            raise self.unreadable()
        return number


class Choice(Kind[T]):
    """One of a few fixed values, or a synonym of one."""

    def __init__(self, values: Iterable[T], synonyms: Mapping[str, T] | None = None) -> None:
        spelled = {self.write(value): value for value in values}
        self._by_key = {fold(text): value for text, value in {**(synonyms or {}), **spelled}.items()}
        self.choices = tuple(spelled)
        self.wanted = listing(self.choices, "or")
        self.numeric = any(choice.isdigit() for choice in self.choices)
        self.width = max(map(len, self.choices)) + 4

    def read(self, text: str, roster: Roster) -> T:
        try:
            return self._by_key[fold(text)]
        except KeyError:
            raise self.unreadable(did_you_mean(text, self.choices)) from None


class YesNo(Choice[bool]):
    """Yes or no, as a word or as a checkbox."""

    def __init__(self) -> None:
        ticked = dict.fromkeys(("true", "y", "1", "x", "\u2713", "\u2714"), True)
        super().__init__((True, False), ticked | dict.fromkeys(("false", "n", "0"), False))

    def write(self, value: bool) -> str:
        return "yes" if value else "no"


class Text(Kind[str]):
    """Anything at all, up to a length that a message can carry."""

    _takes_sentences = False

    def __init__(self, longest: int = 500, width: int = 28) -> None:
        self.longest, self.width = longest, width
        self.wanted = f"any text of up to {longest} characters"

    def read(self, text: str, roster: Roster) -> str:
        if len(text) > self.longest:
            raise self.unreadable("That is too long. ")
        return text


class Paragraphs(Text):
    """Text that keeps its line breaks."""

    multiline = True


class PlayerName(Kind[Player]):
    """A player, by name or alias."""

    wanted = "a name from the Players tab"
    width = 18

    def read(self, text: str, roster: Roster) -> Player:
        if player := roster.find(text):
            return player
        raise self.unreadable(did_you_mean(text, roster.players))


class AccountName(Kind[str]):
    """A player, or the Bank."""

    wanted = f"a name from the Players tab, or {BANK}"
    width = 18

    def read(self, text: str, roster: Roster) -> str:
        if account := BANK if fold(text) == fold(BANK) else roster.find(text):
            return account
        raise self.unreadable(did_you_mean(text, (*roster.players, BANK)))


class ListOf(Kind[tuple[T, ...]]):
    """Several values in order, with commas, semicolons or `>` between them."""

    width = 36
    _LONGEST = 2000

    def __init__(self, item: Kind[T]) -> None:
        self.item = item
        self.wanted = f"a list with commas between, each {item.wanted}"

    def read(self, text: str, roster: Roster) -> tuple[T, ...]:
        if len(text) > self._LONGEST:
            raise self.unreadable("That is too long. ")
        # A separator that is part of a player's name separates nothing.
        names = [re.escape(name) for name in roster.players if re.search("[,;>]", name)]
        item = "|".join([*sorted(names, key=len, reverse=True), r"[^,;>\s][^,;>]*"])
        parts = [part.strip() for part in re.findall(item, text, re.IGNORECASE)]
        if not parts:
            raise self.unreadable()
        return tuple(self._read_item(part, roster) for part in parts)

    def _read_item(self, text: str, roster: Roster) -> T:
        try:
            return self.item.read(text, roster)
        except Unreadable as error:
            raise Unreadable(f'The trouble is "{text}". {error} Put commas between the items.') from None

    def write(self, value: tuple[T, ...]) -> str:
        return ", ".join(map(self.item.write, value))


class Time(Kind[datetime]):
    """A date and a time of day. It stays naive, meaning the match's time zone, unless it names its offset."""

    wanted = "a date and time, such as 2026-03-02 20:00"
    width = 25

    def read(self, text: str, roster: Roster) -> datetime:
        try:
            return read_moment(text)
        except UnreadableTime as hint:
            raise self.unreadable(str(hint)) from None

    def write(self, value: datetime) -> str:
        return value.isoformat(" ", "seconds" if value.second else "minutes")
