"""The Overrides tab: what each row asks for, as far as that can be told without playing the match."""

import re
from decimal import Decimal
from functools import cache
from typing import Any, ClassVar, NamedTuple

from hostkit.kit import Choice, Game, Holding, Kind, Player, Roster, Row, Text, Unreadable, Whole, column, fold
from hostkit.kit.holdings import OverrideValue
from hostkit.kit.kinds import YesNo
from hostkit.kit.tabs import Tab
from hostkit.kit.words import half_width, quoted
from hostkit.parsing.table import InputTab

OVERRIDES = "Overrides"

_ADJUSTMENT = re.compile(r"(add|take) ?(.+)", re.IGNORECASE)


class _Number(Kind[Decimal]):
    wanted = "a number, such as 12 or 2.5"

    def read(self, text: str, roster: Roster) -> Decimal:
        # A comma is not taken, since it may stand for a point or part the thousands.
        if not re.fullmatch(r"[+-]?\$?[0-9]{1,9}(\.[0-9]{1,15})?", text):
            raise self.unreadable()
        return Decimal(text.replace("$", ""))


SCORE = Holding("score", "The final score. Places, prizes and tokens follow from it.", _Number())
TOKENS = Holding("tokens", "The Tokens of Life that the player ends with.", Whole(units=("token", "tokens")))
CANDIDATE = Holding("elimination candidate", "Makes the player the candidate. Leave Value blank.", YesNo())
OUTCOMES = (SCORE, TOKENS, CANDIDATE)
"""What every game has. These wait for the last close."""


class Order(NamedTuple):
    """What a row of Overrides asks for."""

    holding: Holding
    what: str
    """The holding's name, or that of one of its items."""
    change: OverrideValue


class _What(Choice[str]):
    def __init__(self, game: type[Game[Any]]) -> None:
        self._holdings = (*game.overridable, *OUTCOMES)
        synonyms = {game.score_name: SCORE.name, "tokens of life": TOKENS.name, "candidate": CANDIDATE.name}
        singulars = {each.name.removesuffix("s"): each.name for each in self._holdings}
        super().__init__((each.name for each in self._holdings), synonyms | singulars)

    def read(self, text: str, roster: Roster) -> str:
        if fold(text) in ("garnet", "garnets"):
            raise Unreadable("Garnets go through Transfers: add a row there, from or to Bank, and delete this one.")
        return next(filter(None, (_item(each, text) for each in self._holdings)), None) or super().read(text, roster)


class Override(Row):
    """A row of the tab in any game. `overrides_tab` describes its columns, since What differs between games."""

    hosts_alone: ClassVar[bool] = True

    player: Player
    what: str
    value: str
    reason: str


@cache
def overrides_tab(game: type[Game[Any]]) -> Tab:
    class GameOverride(Override, tab=OVERRIDES):
        """Your last word on what a player holds, or on the outcome. It is logged, and told to that player."""

        player: Player = column("Whom it is about.")
        what: str = column("What to change. Garnets go through Transfers.", kind=_What(game))
        value: str = column('"add 3" and "take 3" adjust, and anything else sets.', default="", kind=Text(width=16))
        reason: str = column("Told to this player, and to nobody else.", default="", optional=True)

    return Tab(GameOverride, "instant", never_late=True, never_backdated=True).for_rounds(game.rounds)


def check_values(table: InputTab, game: type[Game[Any]], roster: Roster) -> None:
    """Reject each Value that does not suit its What."""
    for line in list(table.lines):
        row = table.tab.row.from_reading(line.reading, roster)
        assert isinstance(row, Override)
        try:
            read_order(row, game, roster)
        except Unreadable as error:
            found = f"says {quoted(row.value)}" if row.value else "is blank"
            table.reject(f"Value {found}. {error}", line.number, "Value", row.player)
            table.lines.remove(line)


def read_order(row: Override, game: type[Game[Any]], roster: Roster) -> Order:
    holding = next(each for each in (*game.overridable, *OUTCOMES) if row.what in (each.name, _item(each, row.what)))
    if holding is CANDIDATE:
        if fold(row.value) not in ("", "yes", "y", "x", "true", "1") and roster.find(row.value) != row.player:
            raise Unreadable("Put the candidate's name under Player, and leave Value blank.")
        return Order(holding, row.what, OverrideValue(True))

    adjustment = _ADJUSTMENT.fullmatch(half_width(row.value))
    sign = -1 if adjustment and fold(adjustment[1]) == "take" else 1
    if holding.items and row.what == holding.name:
        if not adjustment or not (item := _item(holding, adjustment[2])):
            raise Unreadable(f"Type add or take, and then {holding.items.wanted}.")
        return Order(holding, item, OverrideValue(sign, adjusts=True))
    if not isinstance(holding.kind, Whole | _Number):
        return Order(holding, row.what, OverrideValue(holding.kind.read(row.value, roster)))

    amount = adjustment[2] if adjustment else half_width(row.value)
    # "+3" may be meant to add, and a spreadsheet would drop the sign unseen.
    if amount.startswith(("+", "-") if adjustment else "+"):
        raise Unreadable('Leave out the sign: type "add 3" or "take 3" to adjust, or "3" to set.')
    try:
        number = holding.kind.read(amount, roster)
    except Unreadable as error:
        raise Unreadable(f'{error} To adjust instead, put "add" or "take" before it.') from None
    return Order(holding, row.what, OverrideValue(sign * number, adjusts=bool(adjustment)))


def _item(holding: Holding, text: str) -> str | None:
    """The standard spelling of the item that the text names, if it names one."""
    try:
        return holding.items.write(holding.items.read(text, Roster())) if holding.items else None
    except Unreadable:
        return None
