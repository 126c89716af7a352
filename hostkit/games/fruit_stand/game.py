"""The rules of Fruit Stand."""

from collections.abc import Iterator

from hostkit.games.fruit_stand import posts
from hostkit.games.fruit_stand.market import Sale
from hostkit.games.fruit_stand.tabs import FRUITS, PRICES, Change, Price, Rulings, Secret, Stall
from hostkit.kit import (
    BANK,
    Block,
    Bullets,
    Draws,
    Facts,
    Fault,
    Game,
    Heading,
    Host,
    Player,
    Row,
    Setup,
    counted,
    instant,
    listing,
    require,
    sealed,
)

PRIZE_TOTALS = (40_000, 50_000)
"""Each that a player reaches earns a garnet."""


class FruitStand(Game[Rulings]):
    """Sellers of the same fruit set prices in secret, and the cheapest take all the revenue.

    You hold two licences to sell fruit, which may be for the same fruit. In each of four rounds, send a price for
    each fruit that you hold: 1000, 2000, 3000, 4000 or 5000. If you send none, you ask 5000.

    A fruit sells at the lowest price asked, and its revenue is that price times the number of its licences. The
    licences at that price share the revenue equally, each share rounded down. The other licences earn nothing.

    You may use one item in the whole match. A Change swaps one of your licences for another fruit for good, and is
    announced at once. A Secret hides one fruit's result for the round, even from its sellers, and you are not named.

    The licences are public, and so are each fruit's selling price and revenue unless it is hidden. Asking prices
    and totals are secret until the end.

    The highest total wins. A total of 40,000 earns one garnet, and a total of 50,000 earns two.
    """

    name = "fruit-stand"
    credit = "It was the first Main Match of The Genius: Black Garnet, on tvN."
    stakes_rules = (
        "A sole winner gets two Tokens of Life, and tied winners one each. The lowest total is the Elimination "
        "Candidate.",
    )
    least_players = 4
    rounds = range(1, 5)
    setup_tabs = (Stall,)
    score_name = "Total"
    public_facts = ("market",)

    def __init__(self, host: Host, setup: Setup[Rulings]) -> None:
        super().__init__(host, setup)
        dealt = {stall.player: stall.fruits for stall in setup.rows(Stall)}
        self.stalls = {player: list(dealt[player]) for player in self.players}
        self.fruits = [fruit for fruit in FRUITS if any(fruit in stall for stall in dealt.values())]
        self.items: dict[Player, str] = {}
        """How each player has used their item, in words."""
        self.hidden: set[str] = set()
        self.sales: dict[int, list[Sale]] = {}

    @classmethod
    def deal(cls, setup: Setup[Rulings]) -> None:
        def stalls(draws: Draws) -> Iterator[Stall]:
            # Dealing from the back gives any fifth licences to the last fruits, as on the show.
            fruits = FRUITS[: len(setup.players) // 2][::-1]
            licences = draws.shuffled([fruits[index % len(fruits)] for index in range(2 * len(setup.players))])
            for player, first, second in zip(setup.players, licences[::2], licences[1::2], strict=True):
                yield Stall(player=player, fruits=(first, second))

        setup.deal(Stall, stalls)

    @classmethod
    def check(cls, setup: Setup[Rulings]) -> Iterator[Fault]:
        stalls = setup.rows(Stall)
        for stall in stalls:
            if len(stall.fruits) != 2:
                yield Fault("A stall has two licences. Type two fruits, such as apple, grape.", stall, "fruits")
        if lacking := [player for player in setup.players if all(stall.player != player for stall in stalls)]:
            yield Fault(f"There is no stall for {listing(lacking)}. Add a row for each, or clear the tab.", Stall)

    def start(self) -> None:
        self.host.announce(Heading("The stalls"), posts.sellers(self.fruits, self.stalls))
        for player in self.players:
            self.host.tell(player, Heading("Your stall"), *self.describe_holdings(player))

    @instant(Change)
    def change(self, player: Player, row: Change) -> None:
        self._require_held(player, row.drop)
        require(row.take != row.drop, "A Change must take a different fruit from the one that it drops.")
        self._use_item(player, row.take, f"a Change from {row.drop} to {row.take}")
        self.stalls[player].remove(row.drop)
        self.stalls[player].append(row.take)
        self.host.announce(f"{player} uses a Change, and swaps one {row.drop} licence for {row.take}.")
        self.host.tell(player, f"Your licences are now {listing(self.stalls[player])}. Each fruit needs a price.")

    @instant(Secret)
    def secret(self, player: Player, row: Secret) -> None:
        # Refusing a fruit that is hidden already would give away another player's Secret.
        self._use_item(player, row.fruit, f"a Secret on {row.fruit}")
        self.hidden.add(row.fruit)
        self.host.tell(player, f"Your Secret hides the result for {row.fruit} in round {self.host.round}.")

    @sealed(Price, one_row_per="fruit", owed="with default")
    def price(self, player: Player, row: Price) -> None:
        self._require_held(player, row.fruit)
        require(row.price in PRICES, f"A price must be {listing(map(str, PRICES), 'or')}.")

    def owes(self, player: Player, kind: type[Row]) -> bool:
        priced = {row.fruit for author, row in self.host.legal(Price) if author == player}
        return not priced.issuperset(self.stalls[player])

    def close_round(self) -> Facts:
        host, round = self.host, self.host.round
        sales = self.sales[round] = list(self._sell())
        self.hidden = set()
        host.show_working(posts.working(sales))
        host.announce(Heading(f"Round {round} results"), posts.results(sales))
        if round != self.rounds[-1]:
            host.announce(f"Round {round + 1} of {len(self.rounds)} is open.")
        for player in host.present:
            host.tell(player, Heading(f"Your round {round}"), posts.takings(sales, player), self._income_line(player))
        return {
            "income": {player: sum(sale.income(player) for sale in sales) for player in self.players},
            "market": {s.fruit: None if s.hidden else {"price": s.price, "revenue": s.revenue} for s in sales},
        }

    def finish(self) -> None:
        self.host.announce(Heading("The asking prices"), posts.asking_prices(self.players, self.sales))
        for player, total in self.scores().items():
            if prize := sum(total >= needed for needed in PRIZE_TOTALS):
                self.host.pay(BANK, player, prize, f"prize for a total of {total}")
                self.host.announce(f"{player} earns {counted(prize, 'garnet')}.")
        super().finish()

    def scores(self) -> dict[Player, int]:
        return {player: sum(sale.income(player) for sale in self._sales_of(player)) for player in self.players}

    def describe_holdings(self, player: Player) -> list[Block]:
        lines = [
            f"Your licences: {listing(self.stalls[player])}.",
            f"Your item: {self.items.get(player, 'not used yet')}.",
            f"Your garnets: {self.host.garnets(player)}.",
        ]
        return [Bullets([*lines, self._income_line(player)] if self.sales else lines)]

    def catch_up(self, player: Player) -> list[Block]:
        return self.describe_holdings(player)

    def secrets(self) -> Iterator[Block]:
        yield posts.overview(self.scores(), self.stalls, self.items)

    def has_item(self, player: Player) -> bool:
        """Whether a player has yet to use their item, and can pay for it."""
        return player not in self.items and self.host.garnets(player) >= self.rulings.item_price

    def _require_held(self, player: Player, fruit: str) -> None:
        stall = self.stalls[player]
        require(fruit in stall, f"You hold no {fruit} licence. Yours are {listing(stall)}.")

    def _use_item(self, player: Player, fruit: str, use: str) -> None:
        require(player not in self.items, f"You have used your one item: {self.items.get(player)}.")
        require(fruit in self.fruits, f"This match has no {fruit}. Its fruits are {listing(self.fruits)}.")
        self.host.pay(player, BANK, self.rulings.item_price, "an item")
        self.items[player] = f"{use} in round {self.host.round}"

    def _sell(self) -> Iterator[Sale]:
        sent = {(player, row.fruit): row.price for player, row in self.host.legal(Price)}
        for fruit in self.fruits:
            if licences := {player: stall.count(fruit) for player, stall in self.stalls.items() if fruit in stall}:
                asked = {player: sent.get((player, fruit), PRICES[-1]) for player in licences}
                yield Sale(fruit, licences, asked, hidden=fruit in self.hidden)

    def _sales_of(self, player: Player) -> list[Sale]:
        return [sale for sales in self.sales.values() for sale in sales if player in sale.licences]

    def _income_line(self, player: Player) -> str:
        """A player's total so far, without the hidden results."""
        sales = self._sales_of(player)
        known = sum(sale.income(player) for sale in sales if not sale.hidden)
        if any(sale.hidden for sale in sales):
            return f"Leaving out what is hidden, you have earned {known:,} so far."
        return f"You have earned {known:,} so far."
