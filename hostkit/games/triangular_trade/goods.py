"""Resources and money, and how they are typed in a cell."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, get_args

from hostkit.kit import Choice, Kind, ListOf, Roster, Text, counted, fold, listing

Currency = Literal["alps", "gams", "delts", "crons"]
Unit = Currency | Literal["garnets"]

CURRENCIES: tuple[Currency, ...] = get_args(Currency)
SPECIFIC_CURRENCIES = CURRENCIES[:3]
UNITS: tuple[Unit, ...] = (*CURRENCIES, "garnets")


class Resource(NamedTuple):
    letter: str
    number: int

    def __str__(self) -> str:
        return f"{self.letter}{self.number}"


class Amount(NamedTuple):
    number: int
    unit: Unit

    def __str__(self) -> str:
        return counted(self.number, self.unit.removesuffix("s"))


Goods = Resource | Amount
Prize = Goods | str
"""Text is a prize that the host delivers."""
Terms = tuple[Goods, ...]
"""What one side of a trade gives."""
Side = tuple[Resource, ...]
"""The resources that are joined into one side of a house."""


def amounts(money: Mapping[Currency, int]) -> list[Amount]:
    return [Amount(money[currency], currency) for currency in CURRENCIES if money.get(currency)]


def in_words(goods: Iterable[Goods]) -> str:
    """Goods in words, such as `K12 and A3`, `3 alps and 1 cron` or `nothing`."""
    return listing(goods) or "nothing"


_RESOURCE = re.compile(r"([a-z]) ?([0-9]{1,6})")
_AMOUNT = re.compile(r"([0-9]{1,6}) ?([a-z]+)")
_UNIT_NAMES = {name: unit for unit in UNITS for name in (unit, unit.removesuffix("s"))}


def _resource(text: str) -> Resource | None:
    match = _RESOURCE.fullmatch(text.strip().casefold())
    return Resource(match[1].upper(), int(match[2])) if match else None


def _goods(text: str) -> Goods | None:
    match = _AMOUNT.fullmatch(text.casefold())
    return Amount(int(match[1]), _UNIT_NAMES[match[2]]) if match and match[2] in _UNIT_NAMES else _resource(text)


class ResourceKind(Kind[Resource]):
    wanted = "a letter and its number, such as K12"

    def read(self, text: str, roster: Roster) -> Resource:
        if resource := _resource(text):
            return resource
        raise self.unreadable()


class GoodsKind(Kind[Goods]):
    wanted = "a resource such as K12, or an amount such as 5 alps or 2 garnets"

    def read(self, text: str, roster: Roster) -> Goods:
        if goods := _goods(text):
            return goods
        raise self.unreadable()


class PrizeKind(Kind[Prize]):
    wanted = "a resource such as K12, an amount such as 3 alps or 2 garnets, or any other text"

    def read(self, text: str, roster: Roster) -> Prize:
        return _goods(text) or Text().read(text, roster)


class TermsKind(ListOf[Goods]):
    """Any mix of goods is readable, since a trade that breaks the rules must be able to fail."""

    width = 20

    def __init__(self) -> None:
        super().__init__(GoodsKind())

    def read(self, text: str, roster: Roster) -> Terms:
        if fold(text) in ("nothing", "none"):
            return ()
        return super().read(re.sub(r"[+&]|\band\b", ",", text, flags=re.IGNORECASE), roster)


class SideKind(Kind[Side]):
    wanted = "a resource such as C7, or several joined by +, such as A3+A5"

    def read(self, text: str, roster: Roster) -> Side:
        parts = text.split("+")
        side = tuple(filter(None, map(_resource, parts)))
        if len(side) < len(parts):
            raise self.unreadable()
        return side

    def write(self, value: Side) -> str:
        return "+".join(map(str, value))


CURRENCY = Choice(CURRENCIES, {currency.removesuffix("s"): currency for currency in CURRENCIES})
SIDES = ListOf(SideKind())
