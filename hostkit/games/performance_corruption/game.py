"""A match of Performance Corruption: which rule takes each row, and the order of a close.

`board` holds the state and the payouts. The wording is in `posts`, `dms` and `working`.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction

from hostkit.games.performance_corruption import dms, posts, working
from hostkit.games.performance_corruption import setup as setups
from hostkit.games.performance_corruption.board import CHIP_INCOME, DOLLARS_A_GARNET, QUERY_PRICE, Board
from hostkit.games.performance_corruption.tabs import Bid, Letter, Performance, Performer, Query, Rulings
from hostkit.kit import (
    BANK,
    Block,
    Facts,
    Game,
    Holding,
    Host,
    Player,
    Setup,
    Whole,
    counted,
    instant,
    ranked,
    require,
    sealed,
    standard_outcome,
)


class PerformanceCorruption(Game[Rulings]):
    name = "performance-corruption"
    title = "Performance Corruption"
    blurb = "Back performers whose stats are secret, while every chip on them makes them worse."
    credit = "Designed by elara, for The Genius Puzzler."
    rules = posts.RULES
    stakes_rules = posts.STAKES_RULES
    least_players = 3
    rounds = range(1, 7)
    setup_tabs = (Performer, Performance)
    overridable = (
        Holding("chips", "Chips in hand, the open round's new ones included.", Whole(units=("chip", "chips"))),
        Holding("free queries", "How many free queries are left."),
    )
    score_name = "Money"
    public_facts = ("rankings",)

    deal = staticmethod(setups.deal)
    check = staticmethod(setups.check)

    @classmethod
    def round_hours(cls, round: int) -> int:
        return 48 if round == 1 else 24

    def __init__(self, host: Host, setup: Setup[Rulings]) -> None:
        super().__init__(host, setup)
        self.board = Board(setup)
        self.seats = self.board.seats

    def start(self) -> None:
        self.host.announce(*posts.programme(self.board))
        for player in self.players:
            self.host.tell(player, *dms.welcome(self.title, self.host.garnets(player)))

    def open_round(self) -> None:
        for seat in self.seats.values():
            seat.in_hand += CHIP_INCOME[self.host.round]

    @instant(Query, never_late=True)
    def query(self, player: Player, row: Query) -> None:
        seat = self.seats[player]
        if row in seat.asked:
            charge = dms.REPEATED_QUERY
        else:
            charge = self._charge_for_query(player, row)
            seat.asked.append(row)
        self.host.tell(player, dms.answer(self.board, seat, row, charge))

    @sealed(Bid, one_row=True, owed="with default")
    def bid(self, player: Player, row: Bid) -> None:
        total, held = sum(row.chips.values()), self.seats[player].in_hand
        require(total <= held, f"That is {counted(total, 'chip')}, and you have {held}.")

    def close_round(self) -> Facts:
        board, round, bids = self.board, self.host.round, self.host.last(Bid)
        money_before, earlier_chips = board.money(), board.chips_on_performers()
        self._place(bids)
        pressure = board.chips_on_performers() if self.rulings.pressure == "this round" else earlier_chips
        rankings = {row.performance: self._perform(row, pressure) for row in board.performances_in(round)}
        if round == self.rounds[-1]:
            self._pay_final_prizes()
        else:
            self.host.announce(posts.next_round(board, round + 1))
        self._send_statements(bids, money_before)
        return {"rankings": rankings, "money": board.money()}

    def finish(self) -> None:
        host, money = self.host, self.scores()
        prizes = {player: max(amount // DOLLARS_A_GARNET, 0) for player, amount in money.items()}
        for player, prize in prizes.items():
            host.pay(BANK, player, prize, f"prize for {posts.dollars(money[player])}")
            host.tell(player, dms.prize(prize, host.garnets(player)))

        groups = ranked(money)
        host.outcome.place(groups)
        host.announce(*posts.standings(host.outcome.places, money, prizes))
        match host.outcome.contenders(groups):
            case [[winner], [second], *_]:
                standard_outcome(host, groups, {winner: 2, second: 1})
            case _:
                standard_outcome(host, groups)

    def scores(self) -> dict[Player, Fraction]:
        return self.board.money()

    def show_score(self, score: Fraction) -> str:
        return posts.dollars(score)

    def held(self, player: Player, what: str) -> int:
        seat = self.seats[player]
        return seat.in_hand if what == "chips" else seat.free_queries

    def hold(self, player: Player, what: str, value: int) -> None:
        if what == "chips":
            self.seats[player].in_hand = value
        else:
            self.seats[player].free_queries = value

    def catch_up(self, player: Player) -> list[Block]:
        return list(dms.catch_up(self.board, self.seats[player]))

    def describe_holdings(self, player: Player) -> list[Block]:
        return [dms.holdings(self.board, self.seats[player]), f"Your garnets: {self.host.garnets(player)}."]

    def secrets(self) -> Iterator[Block]:
        return working.secrets(self.board)

    def _charge_for_query(self, player: Player, row: Query) -> str:
        """Use up a free query, or else take the price. Return what the player is told of any charge."""
        if self.seats[player].free_queries:
            self.seats[player].free_queries -= 1
            return ""
        self.host.pay(player, BANK, QUERY_PRICE, f"query: {row.summary()}")
        return dms.paid_query(self.host.garnets(player))

    def _place(self, bids: Mapping[Player, Bid]) -> None:
        for player, bid in bids.items():
            seat = self.seats[player]
            seat.place(bid)
            if self.host.round == self.rounds[-1] and seat.in_hand:
                self.host.warn(working.unplaced(player, seat.in_hand), bid)
        self.host.announce(*posts.bids(self.board, self.host.round, bids))

    def _perform(self, performance: Performance, pressure: Counter[Letter]) -> str:
        """Hold a performance, and return the performers' letters, best first."""
        show = self.board.perform(performance, pressure)
        self.host.announce(*posts.show(self.board, show))
        self.host.show_working(*working.show(show))
        return "".join(show.order)

    def _pay_final_prizes(self) -> None:
        prizes = self.board.pay_final_prizes()
        self.host.announce(*posts.final_prizes(self.board, prizes))
        self.host.show_working(*working.final_prizes(prizes))

    def _send_statements(self, bids: Mapping[Player, Bid], money_before: Mapping[Player, Fraction]) -> None:
        host = self.host
        for player, seat in self.seats.items():
            won = seat.money - money_before[player]
            host.tell(player, *dms.statement(seat, host.round, bids.get(player), won, host.garnets(player)))
