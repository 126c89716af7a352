"""The state that all the rules share: where everyone is, what they hold, and what is for sale."""

from collections import defaultdict

from hostkit.games.triangular_trade.goods import Amount, Unit
from hostkit.games.triangular_trade.holdings import Holdings
from hostkit.games.triangular_trade.map import Continent, is_near
from hostkit.games.triangular_trade.rulings import Rulings
from hostkit.games.triangular_trade.tabs import Lot
from hostkit.kit import BANK, Host, Player, Setup, fold

POOL = "Community pool"
SET_ASIDE = "Set aside"
"""Where the garnet staked on a line waits for the reply."""


class World:
    def __init__(self, host: Host, setup: Setup[Rulings]) -> None:
        self.host, self.players, self._setup = host, setup.players, setup
        self.holdings = {player: Holdings() for player in self.players}
        self.locations: dict[Player, Continent] = {}
        """Empty until the pregame has closed. One who has left is taken off at the next close."""
        self.lines: set[frozenset[Player]] = set()
        self.ranged: set[Player] = set()
        self.adjusted: set[Player] = set()
        self.news: dict[Player, list[str]] = defaultdict(list)
        """What the last close brought each player, kept for their briefing."""
        self.lots: dict[int, dict[str, Lot]] = defaultdict(dict)
        """By round, then by folded name, in the order of the Lots tab."""
        for lot in setup.rows(Lot):
            self.lots[lot.round][fold(lot.lot)] = lot

    @property
    def rulings(self) -> Rulings:
        return self._setup.rulings

    def end_round(self) -> None:
        """Drop whatever lasts only a round, and whoever has left."""
        self.locations = {player: self.locations[player] for player in self.host.present}
        self.ranged.clear()
        self.adjusted.clear()
        if self.rulings.line_lasts == "round":
            self.lines.clear()

    def lots_meant(self, player: Player, name: str) -> list[Lot]:
        """The lot within reach that has this name, or else those that have it as their prize."""
        lots, key = self.lots[self.host.round], fold(name)
        if key in lots and self.can_reach(player, lots[key].continent):
            return [lots[key]]
        if self.rulings.bids_name != "lot or prize":
            return []
        return [lot for lot in lots.values() if fold(str(lot.prize)) == key and self.can_reach(player, lot.continent)]

    def can_reach(self, player: Player, continent: Continent) -> bool:
        return player in self.ranged or is_near(self.locations[player], continent)

    def can_talk(self, one: Player, other: Player) -> bool:
        return is_near(self.locations[one], self.locations[other]) or frozenset((one, other)) in self.lines

    def contacts(self, player: Player) -> list[Player]:
        return [other for other in self.locations if other != player and self.can_talk(player, other)]

    def balance(self, player: Player, unit: Unit) -> int:
        return self.host.garnets(player) if unit == "garnets" else self.holdings[player].wallet[unit]

    def grant(self, player: Player, amount: Amount, reason: str) -> None:
        if amount.unit == "garnets":
            self.host.pay(BANK, player, amount.number, reason)
        else:
            self.holdings[player].wallet[amount.unit] += amount.number
