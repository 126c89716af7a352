"""A match of Megagem, from the first auction to the final scores."""

from collections import Counter
from collections.abc import Iterator, Mapping

from hostkit.games.megagem import bots, posts, working
from hostkit.games.megagem import setup as setups
from hostkit.games.megagem.board import Board, Sale
from hostkit.games.megagem.controller import Controller
from hostkit.games.megagem.pieces import AUCTION_DECK, HAND_SIZE
from hostkit.games.megagem.tabs import Auction, Bid, DeckGem, GemChart, Hand, Mission, Rulings
from hostkit.kit import (
    Block,
    Bullets,
    Facts,
    Game,
    Holding,
    Host,
    Player,
    SeatsBots,
    Setup,
    View,
    Whole,
    best_first,
    ranked,
    sealed,
    standard_outcome,
)


class Megagem(Game[Rulings], SeatsBots):
    name = "megagem"
    title = "Megagem"
    blurb = "Bid in secret for gems whose worth is hidden in everyone's hands."
    credit = "Based on a tabletop game from Jane Street."
    rules = (
        "There are 30 gems, six each of Blue, Green, Pink, Purple and Yellow. Some are dealt as secret hands of "
        "cards, which are only clues and score nothing. The rest are auctioned, with the next two always face up.",
        "Each round turns one auction card, and everyone bids coins for it in secret. A bid of more than you can "
        "pay counts as all that you can pay, and no bid counts as 0. The highest bid wins, even at 0, and only the "
        "winner pays. A tie goes to the first tied seat after the last winner, who comes last.",
        "A gem card sells the first face-up gem, or both. A loan gives you 10 or 20 coins now, which you may "
        "use for that very bid, and takes as many off your final score. An investment gives your bid back at "
        "the end, plus 5 or 10.",
        "With each bid, name a card in your hand. If you win, it goes on public display; if you named none that "
        "you hold, your first card does. Losers reveal nothing.",
        "After each round, everyone's bid is published, as capped, with everyone's coins, gems, missions, "
        "investments and loans. The hands are shown at the end.",
        "Four missions each ask for a set of gems. The first player to hold the set claims the reward, which "
        "counts at the end, and keeps the gems. Two pairs must be of two different colours.",
        "At the end, each colour's count is looked up on its chart to give the worth of one such gem. Your score "
        "is your coins, gems, missions and investments, less your loans. The top score wins, and a tie shares it.",
    )
    least_players = min(HAND_SIZE)
    most_players = max(HAND_SIZE)
    rounds = range(1, AUCTION_DECK.total() + 1)
    setup_tabs = (Hand, DeckGem, Auction, GemChart, Mission)
    public_facts = ("card", "gems", "bids", "winner", "price", "revealed", "claimed", "coins")
    overridable = (Holding("coins", "Coins in hand. The next results show them.", Whole(units=("coin", "coins"))),)
    controller = Controller

    deal = staticmethod(setups.deal)
    check = staticmethod(setups.check)
    rulings_in_force = staticmethod(setups.rulings_in_force)

    def __init__(self, host: Host, setup: Setup[Rulings]) -> None:
        super().__init__(host, setup)
        self.board = Board(setup)

    def start(self) -> None:
        if not self.host.is_heard:
            return
        self.host.announce(*posts.opening(self.board))
        for player in self.players:
            self.host.tell(player, *posts.welcome(self.board, player))
        if self.rulings.match_ends != "25 auctions" and Counter(self.board.auctions) != AUCTION_DECK:
            usual = posts.mix(AUCTION_DECK.elements())
            self.host.warn(f"Auctions is not the usual mix ({usual}). The opening post gives the mix in play.")

    def open_round(self) -> None:
        if self.host.is_heard:
            self.host.announce(*posts.auction(self.board, self.host.round))

    @sealed(Bid, one_row=True, owed="with default")
    def bid(self, player: Player, row: Bid) -> None:
        """Take a bid.

        No bid is refused: one that is too high is capped, and a card that is not held gives way to the first.
        """

    def close_round(self) -> Facts:
        host, board, rows = self.host, self.board, self.host.last(Bid)
        sale = self._sell_aloud(rows) if host.is_heard else board.sell(rows, host.present)
        if not board.auctions:
            host.end_match()
        return sale.facts()

    def finish(self) -> None:
        if self.host.is_heard:
            self.host.announce(*posts.final_scores(self.board, self._shown_scores()))
        standard_outcome(self.host, ranked(self.scores()))

    def scores(self) -> dict[Player, int]:
        return self.board.scores()

    def held(self, player: Player, what: str) -> int:
        return self.board.seats[player].coins

    def hold(self, player: Player, what: str, value: int) -> None:
        self.board.seats[player].coins = value

    def catch_up(self, player: Player) -> list[Block]:
        return list(posts.catch_up(self.board, player))

    def describe_holdings(self, player: Player) -> list[Block]:
        return [Bullets((*posts.position(self.board, player), f"Your garnets: {self.host.garnets(player)}."))]

    def secrets(self) -> Iterator[Block]:
        return working.secrets(self.board, self._shown_scores())

    def view(self, player: Player) -> View:
        return bots.view(self.board, player)

    def bot_row(self, player: Player, answer: object) -> Bid:
        return bots.read_answer(self.board, player, answer)

    def fallback_row(self, player: Player) -> Bid:
        return Bid(bid=0)

    def _sell_aloud(self, rows: Mapping[Player, Bid]) -> Sale:
        host, board = self.host, self.board
        for player, row in rows.items():
            for slip in working.slips(board, player, row):
                host.warn(slip, row)
        bids = working.bids_table(board, rows)

        sale = board.sell(rows, host.present)
        host.show_working(f"The card was {sale.card}. {' '.join(posts.events(sale))}", bids)
        host.announce(*posts.results(board, sale, host.round))
        for player in host.present:
            host.tell(player, *posts.statement(board, sale, host.round, player, rows.get(player)))
        return sale

    def _shown_scores(self) -> dict[Player, str | int]:
        scores = self.scores()
        return {player: self.show_score(scores[player]) for player in best_first(scores)}
