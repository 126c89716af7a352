"""A match of Transoceanic Triangular Trade: which rule takes each row, and the order of a close."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction

from hostkit.games.triangular_trade import auction, briefing, dealer, overrides, pregame, purchases, travel
from hostkit.games.triangular_trade.goods import CURRENCIES
from hostkit.games.triangular_trade.houses import Houses, shown
from hostkit.games.triangular_trade.map import Continent
from hostkit.games.triangular_trade.offers import Dealings
from hostkit.games.triangular_trade.overview import overview
from hostkit.games.triangular_trade.results import Results
from hostkit.games.triangular_trade.rulings import Rulings, community_garnets, in_force
from hostkit.games.triangular_trade.surds import Surd
from hostkit.games.triangular_trade.tabs import (
    AUCTIONS,
    BUILDING,
    PREGAME,
    VOYAGES,
    Adjustment,
    Alliance,
    Bid,
    Bonus,
    Exchange,
    House,
    Line,
    Lot,
    PuzzleTime,
    Range,
    Reply,
    Start,
    Trade,
    Travel,
    Verdict,
)
from hostkit.games.triangular_trade.world import POOL, SET_ASIDE, World
from hostkit.kit import (
    BANK,
    Block,
    Bullets,
    Facts,
    Game,
    Host,
    Player,
    Row,
    Setup,
    instant,
    listing,
    ranked,
    sealed,
    standard_outcome,
)


class TriangularTrade(Game[Rulings]):
    name = "triangular-trade"
    title = "Transoceanic Triangular Trade"
    blurb = "Roam seven continents bidding for lettered resources, then build triangles that spell words."
    rules = (
        "Collect resources, each a letter with a number such as K12, and build triangular houses from them. You "
        "start with 20 alps, 20 gams, 20 delts and 10 crons. Crons can stand in for any of the other three.",
        "In the pregame, round 0, bid crons and list the continents where you would like to start. Higher bids "
        "pick first, then faster times on the host's puzzle, then earlier seats. "
        "Every bid is paid, and each continent has its own bonus.",
        "In rounds 1 to 10, bid in secret on lots on your continent and those adjacent to it. The largest total "
        "wins, and you must be able to pay for all your bids at once. You see these continents' lots for this "
        "round and the next, and who won there last round, but never what anyone bid.",
        "As each of these rounds opens, everyone is told where every player is, and what the community pool holds. "
        "Players on and next to a continent learn who won its lots. At the end, all houses, scores and garnets are "
        "published.",
        "Rounds 1 to 9 end with travel: list continents, and the most garnets that you will spend. If you won on "
        "adjacent continents, those are free. If all your wins were two away, those are. Otherwise every adjacent "
        "one is. Any other adjacent continent costs 1 garnet, and the rest 2. You go to the first on your list "
        "that you can afford, or else to the first free one in map order.",
        "Until round 10 closes, a garnet buys 2 alps, gams or delts, and 2 garnets buy 2 crons. Once in each "
        "auction round you may pay 1 garnet for Range, to see and bid on that round's lots everywhere, and once "
        "you may pay 2 to move a resource's number up or down by 1.",
        "You may talk only to players on your continent or an adjacent one. To reach anyone else, offer a line: "
        "it costs you a garnet if they decline, and the community pool one if they accept. A group chat, the "
        "lounge included, is open only while all its members are on one continent or two adjacent ones.",
        "In rounds 1 to 9 you may trade with anyone you can talk to. Each side gives one kind of thing: resources "
        "first sold on the same continent, or alps, or gams, or delts, or garnets. An accepted trade costs the "
        "pool a garnet. If either side breaks these rules or lacks the goods, it fails, and nobody is told why.",
        "In round 11, the day after the last auction, you have 24 hours to build your houses. "
        "Each side is one or more resources of the same letter, and is as long as "
        "their numbers added up. A house has five resources at most, its longest side is shorter than the other "
        "two together, and its three letters spell a word. It scores its area divided by its perimeter.",
        "The best total wins. You may use a calculator, but you may not write or run programs to help you play.",
    )
    stakes_rules = (
        "The winner gets two Tokens of Life, or tied winners one each. The next best scores get one each "
        "until three are out, and a tie that would pass three gets none. The lowest score is the Elimination "
        "Candidate, a tie going against fewer garnets and then to the winner's pick.",
        "Garnets make three exceptions. Whoever has the fewest can hold no token, and theirs pass down. If that "
        "is one player, those with the second fewest earn one token less. Up to two players with the most garnets "
        "and a score above 0 are spared from being the candidate, but earn no token and pay down to one more than "
        "the next highest count.",
    )
    least_players = 3
    rounds = range(PREGAME, BUILDING + 1)
    setup_tabs = (Bonus, Lot)
    host_tabs = (PuzzleTime, Verdict, Alliance)
    overridable = overrides.HOLDINGS
    accounts = (POOL, SET_ASIDE)
    gift_refusal = "In this game garnets pass between players only by a trade, which the community pool pays for."
    # Not the pool: what round 10 leaves in it is never announced, and would give that round's lines away.
    public_facts = ("locations", "houses")

    deal = staticmethod(dealer.deal)
    check = staticmethod(dealer.check)
    rulings_in_force = staticmethod(in_force)

    def __init__(self, host: Host, setup: Setup[Rulings]) -> None:
        super().__init__(host, setup)
        self.world = World(host, setup)
        self.dealings = Dealings(self.world)
        self.houses = Houses(self.world, setup)
        self.sales: list[auction.Sale] = []
        """Those of the last auction to close."""

    def start(self) -> None:
        self.host.pay(BANK, POOL, community_garnets(self.setup), "community garnets")
        briefing.open_match(self.world, self.setup.rows(Bonus))
        dealer.warn_of_few_lots(self.host, self.setup)
        dealer.warn_of_no_puzzle(self.host, self.setup)

    def open_round(self) -> None:
        if not self.host.is_heard:
            return
        if self.host.round in AUCTIONS:
            briefing.open_auction(self.world, self.sales)
        elif self.host.round == BUILDING:
            briefing.open_building(self.world, self.sales)

    @sealed(Start, stage=PREGAME, one_row=True, owed="with default")
    def bid_for_start(self, player: Player, row: Start) -> None:
        pregame.judge(self.world, player, row)

    @sealed(Bid, rounds=AUCTIONS, one_row_per="lot")
    def bid(self, player: Player, row: Bid) -> None:
        auction.judge(self.world, player, row)

    @sealed(Travel, rounds=VOYAGES, one_row=True, owed="with default")
    def plan_travel(self, player: Player, row: Travel) -> None:
        """Any list is legal: what the player cannot afford is passed over at the close."""

    @instant(Range, rounds=AUCTIONS)
    def buy_range(self, player: Player, row: Range) -> None:
        purchases.buy_range(self.world, player)

    @instant(Exchange, rounds=range(PREGAME, BUILDING))
    def exchange(self, player: Player, row: Exchange) -> None:
        purchases.exchange(self.world, player, row)

    @instant(Adjustment, rounds=AUCTIONS)
    def adjust(self, player: Player, row: Adjustment) -> None:
        purchases.adjust(self.world, player, row)

    @instant(Line, rounds=AUCTIONS)
    def offer_line(self, player: Player, row: Line) -> None:
        self.dealings.offer_line(player, row)

    @instant(Trade, rounds=VOYAGES)
    def offer_trade(self, player: Player, row: Trade) -> None:
        self.dealings.offer_trade(player, row)

    @instant(Reply, rounds=AUCTIONS)
    def reply(self, player: Player, row: Reply) -> None:
        self.dealings.reply(player, row)

    @sealed(House, stage=BUILDING, owed="with default")
    def build(self, player: Player, row: House) -> None:
        self.houses.build(player, row)

    def owes(self, player: Player, kind: type[Row]) -> bool:
        return super().owes(player, kind) and (kind is not House or self.houses.could_build(player))

    def close_round(self) -> Facts:
        if self.host.round == BUILDING:
            return self._close_building()
        if self.host.round == PREGAME:
            pregame.close(self.world, self.setup)
        else:
            self._close_auction()
        holdings = self.world.holdings
        return {
            "locations": {player: continent.value for player, continent in self.world.locations.items()},
            "wallets": {player: [holdings[player].wallet[each] for each in CURRENCIES] for player in self.players},
            "garnets": {player: self.host.garnets(player) for player in self.players},
            "resources": {player: list(map(str, holdings[player].resources)) for player in self.players},
            "community": self.host.garnets(POOL),
            "won": {lot.lot: winner for lot, winner in self.sales},
        }

    def finish(self) -> None:
        if len(self.host.present) > 1:
            Results(self.host, self.rulings, self.scores()).settle()
        else:
            standard_outcome(self.host, ranked(self.scores()))

    def scores(self) -> dict[Player, Surd]:
        return self.houses.scores

    def show_score(self, score: Surd) -> str:
        return shown(score)

    def as_score(self, number: Decimal, like: Surd) -> Surd:
        return Surd.rational(Fraction(number))

    def held(self, player: Player, what: str) -> int | Continent:
        return overrides.held(self.world, player, what)

    def hold(self, player: Player, what: str, value: int | Continent) -> None:
        overrides.hold(self.world, player, what, value)

    def catch_up(self, player: Player) -> list[Block]:
        """The round's briefing follows, and has the rest."""
        lines = [other for other in self.host.present if frozenset((player, other)) in self.world.lines]
        return [f"You have a line with {listing(lines)}." if lines else "You have no line open."]

    def describe_holdings(self, player: Player) -> list[Block]:
        where = [f"You are in {self.world.locations[player]}."] if player in self.world.locations else []
        offers = (offer for offer in self.dealings.offers.open.values() if player in offer.parties)
        open_offers = (f"An offer is open: {offer.as_seen_by(player)}." for offer in offers)
        return [Bullets((*where, briefing.inventory(self.world, player), *open_offers))]

    def secrets(self) -> Iterator[Block]:
        return overview(self.world, self.dealings.offers.open.values(), self.setup.rows(Alliance))

    def _close_auction(self) -> None:
        self.dealings.lapse()
        self.sales = auction.sell(self.world)
        if self.host.round in VOYAGES:
            travel.move_everyone(self.world, self.sales)
        auction.deliver(self.world, self.sales)
        self.world.end_round()

    def _close_building(self) -> Facts:
        self.houses.require_verdicts()
        self.host.announce(*self.houses.reveal())
        return {"houses": {player: len(houses) for player, houses in self.houses.built.items()}}
