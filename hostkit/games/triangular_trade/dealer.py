"""Dealing the starting bonuses and the lots, and checking ones that the host has typed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from math import ceil
from typing import TypeVar

from hostkit.games.triangular_trade.goods import SPECIFIC_CURRENCIES, Amount, Currency, Goods, Resource
from hostkit.games.triangular_trade.map import Continent, in_map_order
from hostkit.games.triangular_trade.rulings import Rulings, least_capacity
from hostkit.games.triangular_trade.tabs import AUCTIONS, Bonus, Lot, PuzzleTime
from hostkit.kit import Draws, Fault, Host, Setup, counted, listing

T = TypeVar("T")

# The three specific currencies in any order, then crons and garnets. Unequal, or the pregame would be no contest.
_BONUSES = (
    ((9, 3, 0), 0, 0),
    ((4, 4, 4), 0, 0),
    ((6, 0, 0), 3, 0),
    ((0, 0, 0), 6, 0),
    ((5, 2, 0), 0, 1),
    ((2, 2, 0), 2, 1),
    ((2, 0, 0), 0, 2),
)

# Some lots go unsold and some letters unused, so this comes to about three houses each.
_LOTS_FOR_EACH_PLAYER = 1.6
_LOTS_FOR_EACH_MONEY_LOT = 7
_VOWEL_SHARE = 0.36
# Roughly as often as they occur in everyday three-letter words. Q is in too few of them.
_VOWELS = "AAAAAEEEEOOOOIIIUU"
_CONSONANTS = "TTTTTTPPPPPNNNNRRRRDDDDSSSSGGGBBBMMMWWWLLLHHYYCCFFKXJVZ"
# Middling sides fit into the most triangles.
_NUMBERS = (*range(1, 21), *range(6, 17))
_CURRENCIES_LISTED = (1, 1, 1, 1, 1, 2, 2, 2, 3)
_GARNET_PRIZES = (Amount(1, "garnets"), Amount(1, "garnets"), Amount(2, "garnets"))
_CURRENCY_PRIZES = (Amount(6, "alps"), Amount(6, "gams"), Amount(6, "delts"), Amount(4, "crons"))


def deal(setup: Setup[Rulings]) -> None:
    """Deal the blank tabs, and record the rulings whose blank means something else in a match under way."""
    setup.deal(Bonus, _bonuses)
    setup.rulings = replace(setup.rulings, bids_name=setup.rulings.bids_name or "lot or prize")
    if not setup.rows(Lot):
        minimums = setup.rulings.dealt_minimums or "every currency"
        setup.rulings = replace(setup.rulings, dealt_minimums=minimums)
        setup.deal(Lot, lambda draws: _Dealer(draws, minimums == "every currency").lots(len(setup.players)))


def check(setup: Setup[Rulings]) -> Iterator[Fault]:
    if absent := in_map_order(set(Continent) - {row.continent for row in setup.rows(Bonus)}):
        yield Fault(f"There is no row for {listing(absent)}. Add one for each continent, even with no bonus.", Bonus)
    capacity, least = setup.rulings.start_capacity, least_capacity(setup)
    if capacity is not None and capacity < least:
        text = f"A start capacity of {capacity} has no room for {len(setup.players)} players. Make it {least} or more."
        yield Fault(text, setup.rulings, "start_capacity")
    lots = setup.rows(Lot)
    if setup.rulings.dealt_minimums == "some currencies" and {len(lot.minimums) for lot in lots} == {3}:
        text = (
            "Every lot has a minimum in every currency. To deal them again under this ruling, delete every row of "
            "Lots below its header before the start. To keep them, clear this cell."
        )
        yield Fault(text, setup.rulings, "dealt_minimums")
    for lot in lots:
        if isinstance(lot.prize, Resource) and lot.prize.number < 1:
            yield Fault(f"{lot.prize} can be no part of a house. Give it a number of 1 or more.", lot, "prize")


def warn_of_no_puzzle(host: Host, setup: Setup[Rulings]) -> None:
    if not setup.rows(PuzzleTime):
        host.warn(
            "Equal bids in the pregame go to whoever solved a puzzle faster. Post a puzzle of your own with the "
            "opening post, and type the times into Puzzle times before you close round 0. Otherwise ties go by seat.",
            until_close=True,
        )


def warn_of_few_lots(host: Host, setup: Setup[Rulings]) -> None:
    """Warn the host if there are too few lots for the players.

    Lots are dealt once, so those of a workbook that has since gained players can be far too few.
    """
    lots, players = setup.rows(Lot), len(setup.players)
    usual = _lots_in_a_round(players) * len(AUCTIONS)
    if 2 * len(lots) < usual:
        text = (
            f"Lots has only {counted(len(lots), 'lot')}, and {players} players are usually dealt {usual}. For a new "
            "deal, clear its rows before the match starts. Once it has started, add rows, or make a new workbook."
        )
        host.warn(text, lots[0] if lots else None)


def _lots_in_a_round(players: int) -> int:
    return max(round(players * _LOTS_FOR_EACH_PLAYER), len(Continent))


def _bonuses(draws: Draws) -> Iterator[Bonus]:
    for continent, (specific, crons, garnets) in zip(Continent, draws.shuffled(_BONUSES), strict=True):
        alps, gams, delts = draws.shuffled(specific)
        yield Bonus(continent=continent, alps=alps, gams=gams, delts=delts, crons=crons, garnets=garnets)


class _Dealer:
    """Everything comes off decks that are reshuffled when they run out, so no match is starved of anything."""

    def __init__(self, draws: Draws, every_currency: bool) -> None:
        self._draws, self._every_currency = draws, every_currency
        self._vowels, self._consonants = self._deck(_VOWELS), self._deck(_CONSONANTS)
        self._numbers = self._deck(_NUMBERS)
        self._money = self._deck((*_GARNET_PRIZES, *_CURRENCY_PRIZES))
        self._garnets = self._deck(_GARNET_PRIZES)
        self._currencies = self._deck(SPECIFIC_CURRENCIES)
        self._listed = self._deck(_CURRENCIES_LISTED)

    def lots(self, players: int) -> Iterator[Lot]:
        number = _lots_in_a_round(players)
        for auction in AUCTIONS:
            prizes = iter(self._prizes(number, is_last=auction == AUCTIONS[-1]))
            stalls = Counter(islice(self._deck(list(Continent)), number))
            for continent in Continent:
                for stall, prize in enumerate(islice(prizes, stalls[continent]), 1):
                    name = f"{continent.code}{stall}"
                    alps, gams, delts = map(self._minimums(prize).get, SPECIFIC_CURRENCIES)
                    yield Lot(
                        round=auction, continent=continent, lot=name, prize=prize, alps=alps, gams=gams, delts=delts
                    )

    def _prizes(self, number: int, *, is_last: bool) -> list[Goods]:
        # Currency won in the last auction could never be spent.
        money = list(islice(self._garnets if is_last else self._money, number // _LOTS_FOR_EACH_MONEY_LOT))
        resources = number - len(money)
        vowels = round(resources * _VOWEL_SHARE)
        letters = (*islice(self._vowels, vowels), *islice(self._consonants, resources - vowels))
        return self._draws.shuffled([*money, *(Resource(letter, next(self._numbers)) for letter in letters)])

    def _minimums(self, prize: Goods) -> Counter[Currency]:
        """The asking price, spread over all three currencies, or over some that are not the prize's own."""
        if self._every_currency:
            price = max(_asking_price(prize), len(SPECIFIC_CURRENCIES))
            return Counter(islice(self._deck(SPECIFIC_CURRENCIES), price))
        currencies = (each for each in self._currencies if isinstance(prize, Resource) or each != prize.unit)
        listed = list(islice(currencies, next(self._listed)))
        return Counter(islice(self._deck(listed), _asking_price(prize)))

    def _deck(self, cards: Sequence[T]) -> Iterator[T]:
        while True:
            yield from self._draws.shuffled(cards)


def _asking_price(prize: Goods) -> int:
    """About 3 on average, which leaves a player's wallet room to outbid others on a dozen lots."""
    if isinstance(prize, Resource):
        return ceil(prize.number / 5)
    # A garnet buys 2 of a currency, so any less would be money for nothing.
    return 3 * prize.number if prize.unit == "garnets" else 3
