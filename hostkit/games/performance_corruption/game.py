"""A match of Performance Corruption, from the first query to the last token."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from hostkit.games.performance_corruption import judging
from hostkit.games.performance_corruption import setup as setups
from hostkit.games.performance_corruption.podium import podium
from hostkit.games.performance_corruption.tabs import (
    LETTERS,
    STATS,
    Bid,
    Letter,
    Performance,
    Performer,
    Query,
    Rulings,
    Stat,
)
from hostkit.kit import (
    BANK,
    Block,
    Bullets,
    Facts,
    Figure,
    Game,
    Heading,
    Holding,
    Host,
    Player,
    Setup,
    Table,
    Whole,
    counted,
    instant,
    listing,
    ranked,
    require,
    sealed,
    split_pot,
    standard_outcome,
)

CHIP_INCOME = {1: 10, 2: 2, 3: 2, 4: 2, 5: 4, 6: 4}
FREE_QUERIES = 6
QUERY_PRICE = 2
DOLLARS_A_GARNET = 20


def dollars(amount: Fraction) -> Figure:
    """Rounded down to the cent, so that $20.00 is never shown for a sum that earns no garnet."""
    whole, cents = divmod(int(abs(amount) * 100), 100)
    return Figure(f"{'-' * (amount < 0)}${whole}.{cents:02}")


class PerformanceCorruption(Game[Rulings]):
    name = "performance-corruption"
    title = "Performance Corruption"
    blurb = "Back performers whose stats are secret, while every chip on them makes them worse."
    credit = "Designed by elara, for The Genius Puzzler."
    rules = (
        "Eight performers, A to H, each have five secret stats: Coolness, Beauty, Cuteness, Cleverness and "
        "Toughness. A performer's stats are five different whole numbers that total 230 to 270.",
        "Ask for any one stat at any time, and you are told its original value. Six queries are free, and "
        "further ones cost 2 garnets each.",
        "You get 10 chips in round 1, 2 in each of rounds 2 to 4, and 4 in each of rounds 5 and 6. Every "
        "round, secretly put chips on performers or keep them for later. A placed chip never moves.",
        "When a round closes, everyone's bids are published, with the performers' order in each performance. Stats, "
        "scores and queries stay secret. At the end, the average placements and everyone's money are published.",
        "Each chip lowers one stat of its performer by 1 for good, starting with the highest stat and going "
        "round all five in their original order.",
        "Each performance ranks the performers on two weighted stats, ties going to the earlier letter. All "
        "the chips on the first share $30, and those on the second $10. At the end, the best average "
        "placement pays $100 and the next $80. A pot with no chips on it is lost.",
        "Every full $20 earns a garnet. The most money wins two Tokens of Life and second place one. Tied "
        "winners get one each and leave none for second, and tied seconds get none. The player with the "
        "least money is the Elimination Candidate.",
    )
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
        self.stats = {row.performer: row.stats for row in setup.rows(Performer)}
        self.performances = sorted(setup.rows(Performance), key=lambda row: row.performance)
        self.in_hand = dict.fromkeys(self.players, 0)
        self.placed: dict[Player, Counter[Letter]] = {player: Counter() for player in self.players}
        self.money = dict.fromkeys(self.players, Fraction(0))
        self.asked: dict[Player, list[Query]] = {player: [] for player in self.players}
        self.free_queries = dict.fromkeys(self.players, FREE_QUERIES)
        self.orders: list[list[Letter]] = []

    def start(self) -> None:
        tests = ((row.performance, row.test) for row in self.performances)
        self.host.announce(Heading("The performances"), Table(("Performance", "Score"), tests))
        for player in self.players:
            self.host.tell(
                player,
                Heading(f"Welcome to {self.title}"),
                f"You have {CHIP_INCOME[1]} chips, {FREE_QUERIES} free queries and "
                f"{counted(self.host.garnets(player), 'garnet')}. Send your queries whenever you like, and one "
                "bid each round. To change a bid, send a new one before the round closes.",
            )

    def open_round(self) -> None:
        for player in self.players:
            self.in_hand[player] += CHIP_INCOME[self.host.round]

    @instant(Query, never_late=True)
    def query(self, player: Player, row: Query) -> None:
        asked = self.asked[player]
        if row in asked:
            charge = "You had asked that before, so it is not counted. "
        elif self.free_queries[player]:
            self.free_queries[player] -= 1
            charge = ""
        else:
            self.host.pay(player, BANK, QUERY_PRICE, f"query: {row.summary()}")
            charge = f"That cost {QUERY_PRICE} garnets, which leaves you {self.host.garnets(player)}. "
        if row not in asked:
            asked.append(row)
        value = self.stats[row.performer][row.stat]
        self.host.tell(player, f"{row.summary()} is {value}. {charge}You have {self._free_queries(player)} left.")

    @sealed(Bid, one_row=True, owed="with default")
    def bid(self, player: Player, row: Bid) -> None:
        total, held = sum(row.chips.values()), self.in_hand[player]
        require(total <= held, f"That is {counted(total, 'chip')}, and you have {held}.")

    def close_round(self) -> Facts:
        bids = self.host.last(Bid)
        money_before, earlier_chips = dict(self.money), self._chips_on_performers()
        self._place(bids)
        self.host.announce(Heading(f"Round {self.host.round} results"), *self._bids_reveal(bids))

        pressure = self._chips_on_performers() if self.rulings.pressure == "this round" else earlier_chips
        rankings = {row.performance: self._perform(row, pressure) for row in self._performances(self.host.round)}
        if self.host.round == self.rounds[-1]:
            self._pay_final_prizes()
        else:
            self.host.announce(self._next_round())
        for player in self.players:
            self.host.tell(player, *self._statement(player, bids.get(player), money_before[player]))
        return {"rankings": rankings, "money": dict(self.money)}

    def finish(self) -> None:
        host, money = self.host, self.scores()
        prizes = {player: max(amount // DOLLARS_A_GARNET, 0) for player, amount in money.items()}
        for player, prize in prizes.items():
            host.pay(BANK, player, prize, f"prize for {dollars(money[player])}")
            garnets = counted(host.garnets(player), "garnet")
            host.tell(player, f"Your money earns {counted(prize, 'garnet')}, making {garnets}.")

        groups = ranked(money)
        host.outcome.place(groups)
        rows = ((place, p, dollars(money[p]), prizes[p]) for p, place in host.outcome.places.items())
        host.announce(
            Heading("Final standings"),
            Table(("Place", "Player", "Money", "Garnets won"), rows),
            "Money is counted exactly, and shown rounded down to the cent.",
        )
        match host.outcome.contenders(groups):
            case [[winner], [second], *_]:
                standard_outcome(host, groups, {winner: 2, second: 1})
            case _:
                standard_outcome(host, groups)

    def scores(self) -> dict[Player, Fraction]:
        return self.money

    def show_score(self, score: Fraction) -> str:
        return dollars(score)

    def held(self, player: Player, what: str) -> int:
        return self._counts(what)[player]

    def hold(self, player: Player, what: str, value: int) -> None:
        self._counts(what)[player] = value

    def catch_up(self, player: Player) -> list[Block]:
        placed = listing(f"{count} on {letter}" for letter, count in sorted(self.placed[player].items()))
        answers = (f"{row.summary()} is {self.stats[row.performer][row.stat]}." for row in self.asked[player])
        standing = (
            f"You have {dollars(self.money[player])}, {counted(self.in_hand[player], 'chip')} in hand and "
            f"{self._free_queries(player)}."
        )
        return [
            Bullets((standing, f"Your chips so far: {placed or 'none'}.", *answers)),
            "Send your queries whenever you like, and one bid each round.",
        ]

    def secrets(self) -> Iterator[Block]:
        yield Table(
            ("Player", "Money", "Chips in hand", "Queries", *LETTERS),
            (
                (p, dollars(self.money[p]), self.in_hand[p], len(self.asked[p]), *self._placed_cells(p))
                for p in self.players
            ),
        )
        yield "Each performer's stats under all the chips so far. The originals are in Performers."
        chips = self._chips_on_performers()
        yield Table(
            ("Performer", "Chips", *STATS),
            ((letter, chips[letter], *self._stats_under(letter, chips).values()) for letter in LETTERS),
        )

    def _counts(self, what: str) -> dict[Player, int]:
        return self.in_hand if what == "chips" else self.free_queries

    def _place(self, bids: Mapping[Player, Bid]) -> None:
        for player, bid in bids.items():
            self.placed[player].update(bid.chips)
            self.in_hand[player] -= sum(bid.chips.values())
            if self.host.round == self.rounds[-1] and self.in_hand[player]:
                left = counted(self.in_hand[player], "chip")
                self.host.warn(f"{player}'s last bid leaves {left} unplaced, which can win nothing.", bid)

    def _perform(self, performance: Performance, pressure: Counter[Letter]) -> str:
        stats = {letter: self._stats_under(letter, pressure) for letter in LETTERS}
        scores = {letter: performance.score(stats[letter]) for letter in LETTERS}
        order = judging.order_by_score(scores)
        self.orders.append(order)

        heading = Heading(f"Performance {performance.performance}: {performance.test}")
        tested = performance.first_stat, performance.second_stat
        working = ((each, pressure[each], *(stats[each][s] for s in tested), scores[each]) for each in order)
        self.host.show_working(heading, Table(("Performer", "Pressure", *tested, "Score"), working))
        self.host.announce(heading, f"From first to last: {', '.join(order)}.")
        self._pay_out([[letter] for letter in order], judging.PERFORMANCE_POTS)
        return "".join(order)

    def _pay_final_prizes(self) -> None:
        averages = judging.average_placements(self.orders)
        places = judging.final_places(averages, split_ties=self.rulings.average_tie == "split")
        heading = Heading("Average placement")
        rows = ((letter, Figure(f"{float(averages[letter]):.3f}")) for group in places for letter in group)
        self.host.show_working(heading, Table(("Performer", "Average"), rows))
        self.host.announce(heading, f"From first to last: {', '.join(' = '.join(each) for each in places)}.")
        self._pay_out(places, judging.FINAL_POTS)

    def _pay_out(self, places: Sequence[list[Letter]], prizes: Sequence[int]) -> None:
        pots, chips = judging.pots_won(places, prizes), self._chips_on_performers()
        public, working = [], []
        for letter, pot in pots.items():
            if not chips[letter]:
                public.append(f"{letter} has no chips, so its {dollars(pot)} is lost.")
                continue
            backers = {player: placed[letter] for player, placed in self.placed.items() if placed[letter]}
            shares = split_pot(pot, backers)
            for player, share in shares.items():
                self.money[player] += share
            public.append(f"{letter} pays {dollars(pot)}, over {counted(chips[letter], 'chip')}.")
            paid = (f"{player} {dollars(shares[player])} for {count}" for player, count in backers.items())
            working.append(f"{public[-1]} {listing(paid)}.")
        shown = {letter: dollars(pot) for letter, pot in pots.items()}
        self.host.announce(Bullets(public), podium(places, shown, +chips, " ".join(public)))
        self.host.show_working(Bullets(working or ["Nobody is paid."]))

    def _bids_reveal(self, bids: Mapping[Player, Bid]) -> Iterator[Block]:
        # A pass, no bid and a refused bid look alike, since a refusal is its author's secret.
        new = {player: bids[player].summary() for player in bids if bids[player].chips}
        yield Bullets(f"{player}: {new.get(player, 'no new chips')}" for player in self.players)
        yield "All chips so far:"
        chips = self._chips_on_performers()
        rows = [(player, *self._placed_cells(player)) for player in self.players]
        yield Table(("Player", *LETTERS), [*rows, ("In all", *(chips[letter] for letter in LETTERS))])

    def _next_round(self) -> str:
        round = self.host.round + 1
        tests = listing(f"performance {row.performance} ({row.test})" for row in self._performances(round))
        return f"Round {round} is open, with {tests}. Everyone gets {CHIP_INCOME[round]} more chips."

    def _statement(self, player: Player, bid: Bid | None, money_before: Fraction) -> Iterator[Block]:
        round, money, held = self.host.round, self.money[player], self.in_hand[player]
        yield Heading(f"Your round {round}")
        lines = [
            f"Your bid: {bid.summary()}." if bid else "You had no bid that counted.",
            f"You won {dollars(money - money_before)}, and have {dollars(money)} in all.",
        ]
        if income := CHIP_INCOME.get(round + 1):
            lines.append(f"You have {held + income} chips for round {round + 1}: {held} kept and {income} new.")
            lines.append(f"You have {counted(self.host.garnets(player), 'garnet')} and {self._free_queries(player)}.")
        else:
            lines.append(f"You end with {counted(held, 'chip')} in hand.")
        yield Bullets(lines)

    def _performances(self, round: int) -> list[Performance]:
        return [row for row in self.performances if row.round == round]

    def _chips_on_performers(self) -> Counter[Letter]:
        return Counter({each: sum(placed[each] for placed in self.placed.values()) for each in LETTERS})

    def _stats_under(self, letter: Letter, chips: Counter[Letter]) -> dict[Stat, int]:
        floor_at_zero = self.rulings.stat_floor == "zero"
        return judging.under_pressure(self.stats[letter], chips[letter], floor_at_zero=floor_at_zero)

    def _placed_cells(self, player: Player) -> list[str | int]:
        return [self.placed[player][letter] or "" for letter in LETTERS]

    def _free_queries(self, player: Player) -> str:
        return counted(self.free_queries[player], "free query", "free queries")
