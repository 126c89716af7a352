"""The board: who holds what, and how an auction changes it. It words nothing and tells nobody."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from hostkit.games.megagem.pieces import CHARTS, FACE_UP, GEMS, MONEY_CARDS, STARTING_COINS, Card, Gem, by_gem
from hostkit.games.megagem.tabs import Auction, Bid, DeckGem, GemChart, Hand, Mission, Rulings
from hostkit.kit import Facts, Player, Setup, settle_bids

_NO_BID = Bid()


@dataclass
class Seat:
    coins: int
    hand: list[Gem]
    gems: list[Gem] = field(default_factory=list)
    missions: list[Mission] = field(default_factory=list)
    investments: int = 0
    """What they return at the end: the bids and the bonuses."""
    loans: int = 0

    @property
    def rewards(self) -> int:
        return sum(mission.reward for mission in self.missions)

    def gems_worth(self, values: Mapping[Gem, int]) -> int:
        return sum(values[gem] for gem in self.gems)

    def reveal(self, wanted: Gem | None) -> Gem | None:
        """Give up the first copy of the wanted card, or failing that the first card."""
        if not self.hand:
            return None
        return self.hand.pop(self.hand.index(wanted) if wanted in self.hand else 0)


class Sale(NamedTuple):
    """A closed auction, all of which is public."""

    card: Card
    gems: tuple[Gem, ...]
    bids: dict[Player, int]
    """As capped, in seat order. One who has left has none, and so cannot win at 0."""
    winner: Player
    revealed: Gem | None
    claimed: tuple[Mission, ...]
    coins: dict[Player, int]

    @property
    def price(self) -> int:
        return self.bids[self.winner]

    def facts(self) -> Facts:
        return {
            "card": str(self.card),
            "gems": list(self.gems),
            "bids": self.bids,
            "winner": self.winner,
            "price": self.price,
            "revealed": self.revealed,
            "claimed": [mission.needs.text for mission in self.claimed],
            "coins": self.coins,
        }


class Board:
    def __init__(self, setup: Setup[Rulings]) -> None:
        assert setup.rulings.first_tie, "The rulings in force always name one."
        self.players, self._setup = setup.players, setup
        self.dealt = {row.player: row.cards for row in setup.rows(Hand)}
        self.seats = {p: Seat(STARTING_COINS[len(self.players)], list(self.dealt[p])) for p in self.players}
        self.charts = {row.gem: row.chart for row in setup.rows(GemChart)}
        self.open_missions = setup.rows(Mission)
        self.gem_deck = [row.gem for row in sorted(setup.rows(DeckGem), key=lambda row: row.order)]
        """The gems still unsold, the face-up ones first."""
        self.auctions = [row.card for row in sorted(setup.rows(Auction), key=lambda row: row.order)]
        """The cards still to be played, the open round's first. Empty once the match is over."""
        self.tie_order = self._seats_from(self.players.index(setup.rulings.first_tie))
        self.display: list[Gem] = []
        self.sales: list[Sale] = []
        self.skipped = 0
        """How many gem cards were skipped after the latest sale."""

    @property
    def rulings(self) -> Rulings:
        return self._setup.rulings

    @property
    def final_counts(self) -> dict[Gem, int]:
        """Every gem in the deck gets sold, so under either ruling the deal has already fixed the counts."""
        if self.rulings.gem_value_counts == "display":
            return by_gem([gem for hand in self.dealt.values() for gem in hand])
        return by_gem(self.sold + self.gem_deck)

    @property
    def values(self) -> dict[Gem, int]:
        counts = self.final_counts
        return {gem: CHARTS[self.charts[gem]][counts[gem]] for gem in GEMS}

    @property
    def card(self) -> Card:
        return self.auctions[0]

    @property
    def face_up(self) -> list[Gem]:
        return self.gem_deck[:FACE_UP]

    @property
    def on_offer(self) -> list[Gem]:
        return self.gem_deck[: self.card.gems]

    @property
    def sold(self) -> list[Gem]:
        return [gem for sale in self.sales for gem in sale.gems]

    def max_bid(self, player: Player) -> int:
        return self.seats[player].coins + self.card.loan

    def would_claim(self, player: Player) -> list[Mission]:
        """The open missions that this player meets on winning the open auction."""
        if not (offered := self.on_offer):
            return []
        gems = self.seats[player].gems + offered
        return [mission for mission in self.open_missions if mission.needs.met_by(gems)]

    def sell(self, rows: Mapping[Player, Bid], bidders: Collection[Player]) -> Sale:
        """Settle the open auction, and turn the next card. A bidder with no row bids 0."""
        bids = {player: min(rows.get(player, _NO_BID).bid, self.max_bid(player)) for player in bidders}
        winner = settle_bids(bids, tie_order=self.tie_order).winner
        assert winner, "Every seat is in the tie order."
        card, gems, claimed, seat = self.card, self.on_offer, self.would_claim(winner), self.seats[winner]

        seat.coins += card.loan - bids[winner]
        seat.loans += card.loan
        if card.bonus:
            seat.investments += bids[winner] + card.bonus
        seat.gems += gems
        for mission in claimed:
            seat.missions.append(mission)
            self.open_missions.remove(mission)
        if revealed := seat.reveal(rows.get(winner, _NO_BID).reveal):
            self.display.append(revealed)

        del self.gem_deck[: len(gems)]
        self.tie_order = self._seats_from(self.players.index(winner) + 1)
        self._turn_card()
        coins = {player: each.coins for player, each in self.seats.items()}
        self.sales.append(Sale(card, tuple(gems), bids, winner, revealed, tuple(claimed), coins))
        return self.sales[-1]

    def gems_worth(self, player: Player) -> int:
        return self.seats[player].gems_worth(self.values)

    def scores(self) -> dict[Player, int]:
        values = self.values
        return {
            player: seat.coins + seat.gems_worth(values) + seat.rewards + seat.investments - seat.loans
            for player, seat in self.seats.items()
        }

    def _turn_card(self) -> None:
        del self.auctions[0]
        self.skipped = 0
        if not self.gem_deck and self.rulings.match_ends == "last gem":
            self.auctions.clear()
        while not self.gem_deck and self.auctions and self.card.gems:
            if self.rulings.match_ends == "25 auctions":
                # The deck was typed by the host, or dealt under another ruling.
                self.auctions[0] = self._setup.draws(f"swap {len(self.auctions)}").choice(MONEY_CARDS)
            else:
                del self.auctions[0]
                self.skipped += 1

    def _seats_from(self, first: int) -> tuple[Player, ...]:
        return self.players[first:] + self.players[:first]
