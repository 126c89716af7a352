"""The tabs of Transoceanic Triangular Trade."""

import re
from decimal import Decimal
from functools import cached_property
from typing import Any, Literal

from hostkit.games.triangular_trade.goods import (
    CURRENCIES,
    CURRENCY,
    SIDES,
    SPECIFIC_CURRENCIES,
    UNITS,
    Amount,
    Currency,
    Prize,
    PrizeKind,
    Resource,
    ResourceKind,
    Side,
    Terms,
    TermsKind,
    Unit,
    amounts,
    in_words,
)
from hostkit.games.triangular_trade.map import CONTINENT, Continent
from hostkit.kit import Choice, Kind, ListOf, Player, Roster, Row, Text, Whole, column, counted

PREGAME = 0
AUCTIONS = range(1, 11)
VOYAGES = AUCTIONS[:-1]
"""The rounds that end with travel, which are also the rounds for trades."""
BUILDING = 11

Answer = Literal["accept", "decline", "withdraw"]

_ANSWER_SYNONYMS: dict[str, Answer] = {"yes": "accept", "no": "decline", "reject": "decline", "cancel": "withdraw"}
_NAME = Text(width=12)


class Seconds(Kind[Decimal]):
    wanted = "a number of seconds, such as 95 or 95.4"
    numeric = True

    def read(self, text: str, roster: Roster) -> Decimal:
        if match := re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]{1,15})?) ?(?:s|secs?|seconds?)?", text.casefold()):
            return Decimal(match[1])
        raise self.unreadable()

    def write(self, value: Decimal) -> str:
        return f"{value.normalize():f}"


def _number_of(unit: Unit) -> Whole:
    return Whole(units=(unit, unit.removesuffix("s")))


def _bonus(unit: Unit) -> Any:
    return column("Given to each player who starts here. Blank is 0.", default=0, kind=_number_of(unit))


class Bonus(Row, tab="Continents", key=("continent",)):
    """What a player gets for starting on each continent. It is in the opening post."""

    continent: Continent = column("One row for each continent.", kind=CONTINENT)
    alps: int = _bonus("alps")
    gams: int = _bonus("gams")
    delts: int = _bonus("delts")
    crons: int = _bonus("crons")
    garnets: int = _bonus("garnets")

    @property
    def amounts(self) -> list[Amount]:
        return [Amount(number, unit) for unit in UNITS if (number := getattr(self, unit))]


def _minimum(currency: Currency) -> Any:
    note = "The minimum bid, which may be 0. Blank if the lot does not take this currency."
    return column(note, default=None, kind=_number_of(currency))


class Lot(Row, tab="Lots", key=("round", "lot")):
    """Everything that is auctioned, by round and continent."""

    round: int = column("The round in which it is sold.", kind=Whole(AUCTIONS[0], AUCTIONS[-1], ("r", "round")))
    continent: Continent = column("Where it is sold.", kind=CONTINENT)
    lot: str = column("The name that players bid on, such as EU1. No two in a round may share one.", kind=_NAME)
    prize: Prize = column("What the winner gets. You deliver anything but resources and amounts.", kind=PrizeKind())
    alps: int | None = _minimum("alps")
    gams: int | None = _minimum("gams")
    delts: int | None = _minimum("delts")

    @property
    def minimums(self) -> dict[Currency, int]:
        return {currency: least for currency in SPECIFIC_CURRENCIES if (least := getattr(self, currency)) is not None}

    @cached_property
    def table_row(self) -> tuple[str | int, ...]:
        """The lot as briefings list it, which many of them do."""
        minimums = (self.minimums.get(currency, "") for currency in SPECIFIC_CURRENCIES)
        return self.continent, self.lot, str(self.prize), *minimums


class PuzzleTime(Row, tab="Puzzle times", key=("player",)):
    """Solving times on a puzzle of your own, which break ties in the pregame auction."""

    player: Player = column("Who solved it.")
    seconds: Decimal | None = column("How long it took. No time counts as the slowest.", default=None, kind=Seconds())


class Verdict(Row, tab="Words", key=("word",)):
    """Your say on a word, which overrules the built-in list."""

    word: str = column("The word.", kind=_NAME)
    valid: bool = column("Whether a house may spell it.")


class Alliance(Row, tab="Alliances", key=("name",)):
    """The players' group chats. The Host tab shows which of them may be used this round."""

    name: str = column("What the chat is called.")
    players: tuple[Player, ...] = column("Who is in it.")


def _priority_list(note: str) -> Any:
    return column(f"{note} Short forms such as NA and EU will do.", default=(), kind=ListOf(CONTINENT))


def _in_turn(continents: tuple[Continent, ...]) -> str:
    return ", else ".join(continents) or "no continent in particular"


class Start(Row, tab="Starts"):
    """A player's bid for the order in which starting continents are picked."""

    crons: int = column("The bid, which is paid whatever it gets. Blank is 0.", default=0, kind=_number_of("crons"))
    continents: tuple[Continent, ...] = _priority_list("Where the player wants to start, best first.")

    def summary(self) -> str:
        return f"{counted(self.crons, 'cron')} for {_in_turn(self.continents)}"


def _offered(currency: Currency) -> Any:
    return column("How many are bid. Blank is 0.", default=0, kind=_number_of(currency))


class Bid(Row, tab="Bids"):
    """A player's bid on one lot. A later row for that lot replaces it, and a bid of nothing withdraws it."""

    lot: str = column("The lot's name, such as EU1, or its prize, such as K12.", kind=_NAME)
    alps: int = _offered("alps")
    gams: int = _offered("gams")
    delts: int = _offered("delts")
    crons: int = _offered("crons")

    @property
    def money(self) -> dict[Currency, int]:
        return {currency: number for currency in CURRENCIES if (number := getattr(self, currency))}

    @property
    def total(self) -> int:
        return self.alps + self.gams + self.delts + self.crons

    def summary(self) -> str:
        return f"{in_words(amounts(self.money))} on {self.lot}" if self.total else f"withdraw any bid on {self.lot}"


class Travel(Row, tab="Travel"):
    """Where a player wants to be next round."""

    continents: tuple[Continent, ...] = _priority_list("Where the player wants to go, best first.")
    garnets: int = column("The most to spend on getting there. Blank is 0.", default=0, kind=_number_of("garnets"))

    def summary(self) -> str:
        budget = f"up to {counted(self.garnets, 'garnet')}" if self.garnets else "no garnets"
        return f"to {_in_turn(self.continents)}, spending {budget}"


class Range(Row, tab="Range"):
    """A player pays 1 garnet to see and bid on every continent this round. The row needs only the name."""

    def summary(self) -> str:
        return "every continent for this round"


class Exchange(Row, tab="Exchanges"):
    """A player turns garnets into currency: each buys 2 alps, gams or delts, and every 2 buy 2 crons."""

    garnets: int = column("How many garnets are spent.", kind=_number_of("garnets"))
    currency: Currency = column("What they buy.", kind=CURRENCY)

    def summary(self) -> str:
        return f"{counted(self.garnets, 'garnet')} for {self.currency}"


class Adjustment(Row, tab="Adjustments"):
    """A player pays 2 garnets to change a resource's number by 1, at most once a round."""

    resource: Resource = column("The resource as it is now.", kind=ResourceKind())
    change: int = column("1 to raise it, or -1 to lower it.", kind=Whole(least=None))

    def summary(self) -> str:
        return f"change {self.resource} by {self.change:+}"


class Line(Row, tab="Lines"):
    """A player stakes 1 garnet on an offer to talk with someone who is too far away."""

    other: Player = column("Who gets the offer.", header="With")

    def summary(self) -> str:
        return f"a line with {self.other}"


class Trade(Row, tab="Trades"):
    """A player offers a trade to someone they can talk to."""

    other: Player = column("Who gets the offer.", header="With")
    gives: Terms = column("What the player would give. Blank is nothing.", default=(), kind=TermsKind())
    gets: Terms = column("What the player would get. Blank is nothing.", default=(), kind=TermsKind())
    agreed: bool = column(
        "Yes if both have confirmed these terms to you, so that no reply is needed.",
        default=False,
        optional=True,
        hosts_alone=True,
    )

    def summary(self) -> str:
        return f"give {in_words(self.gives)} to {self.other} for {in_words(self.gets)}"


class Reply(Row, tab="Replies"):
    """A player answers an offer of a line or a trade, or takes back their own."""

    other: Player = column("The other player.", header="To")
    answer: Answer = column(
        "Accept and decline answer the other's offer; withdraw takes back the player's own.",
        kind=Choice[Answer](("accept", "decline", "withdraw"), _ANSWER_SYNONYMS),
    )

    def summary(self) -> str:
        whose = f"your offer to {self.other}" if self.answer == "withdraw" else f"{self.other}'s offer"
        return f"{self.answer} {whose}"


class House(Row, tab="Houses"):
    """One house. A player's houses are built in order, and each resource is used once."""

    word: str = column("The word that its three letters spell.", kind=_NAME)
    sides: tuple[Side, ...] = column("Its three sides in any order, in a form like C7, A3+A5, T9.", kind=SIDES)

    @property
    def lengths(self) -> list[int]:
        return [sum(resource.number for resource in side) for side in self.sides]

    def summary(self) -> str:
        return f"{self.word.upper()} from {SIDES.write(self.sides)}"
