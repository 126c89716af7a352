"""The rules of Black and White II."""

from collections.abc import Iterator

from hostkit.kit import Block, Duel, DuelRulings, Facts, Heading, Player, Row, Table, column, counted, require, turn

POINTS, EXTRA_POINTS = 99, 33
LAST_OF_A_SET = (9, 12, 15, 18)
BAND = 20


class Bid(Row, tab="Bids"):
    """What a player spends on a round."""

    points: int = column("From 0 to all that they have left.")

    def summary(self) -> str:
        return counted(self.points, "point")


def colour(bid: int) -> str:
    return "black" if bid < 10 else "white"


def band(points: int) -> str:
    least = points // BAND * BAND
    return f"{least} to {least + BAND - 1}"


class BlackAndWhite2(Duel[DuelRulings]):
    """Spread 99 points over nine rounds, with only hints of what your opponent spends.

    You each have 99 points. In each round the leader bids any number of them, even 0, and then the other player does.
    The higher bid wins the round, and its player leads the next. Equal bids draw, and the leader stays. Both bids are
    spent.

    As you bid, two things are announced. One is the bid's colour: black for 0 to 9, and white for 10 or more. The other
    is the band of what you have left: 0 to 19, 20 to 39, 40 to 59, 60 to 79 or 80 to 99.

    You win as soon as you cannot be caught in what is left of the nine rounds. If the score is level after nine, you
    each start again on 33 points for three more. If three such extra sets leave it level, a tiebreaker decides.

    Move only when it is your turn. A move is final. If you miss your turn, you bid 0.
    """

    name = "black-and-white-2"
    title = "Black and White II"
    credit = "It is a Death Match from The Genius (tvN)."
    rounds = range(1, LAST_OF_A_SET[-1] + 1)
    score_name = "Rounds won"
    public_facts = ("leader", "winner")

    def start(self) -> None:
        self.wins = dict.fromkeys(self.players, 0)
        self.points = dict.fromkeys(self.players, POINTS)
        self.bids: dict[int, dict[Player, int]] = {}

    def open_round(self) -> None:
        self.host.announce(f"Round {self.host.round}: {self.leader} leads.")
        if self.host.round - 1 in LAST_OF_A_SET:
            self.points = dict.fromkeys(self.players, EXTRA_POINTS)
            self.host.announce(f"An extra set of three rounds begins, and you each have {EXTRA_POINTS} points.")
        self.bids[self.host.round] = {}
        self.host.give_turns(Bid, self.leader, self.other(self.leader))

    @turn(Bid, default=Bid(points=0))
    def bid(self, player: Player, row: Bid) -> None:
        require(row.points <= self.points[player], f"You have only {counted(self.points[player], 'point')}.")
        self.points[player] -= row.points
        self.bids[self.host.round][player] = row.points
        self.host.announce(f"{player} bids {colour(row.points)}, and has {band(self.points[player])} points left.")
        self.host.tell(player, f"You bid {row.points}.", *self.describe_holdings(player))

    def close_round(self) -> Facts:
        round, leader = self.host.round, self.leader
        if winner := self.higher(self.bids[round]):
            self.wins[winner] += 1
            self.leader = winner
        rows = ((p, colour(self.bids[round][p]), band(self.points[p]), self.wins[p]) for p in self.players)
        self.host.announce(
            Heading(f"Round {round} results"),
            f"{winner} wins the round." if winner else "The round is drawn.",
            Table(("Player", "Bid", "Points left", self.score_name), rows),
        )
        rounds_left = min(last - round for last in LAST_OF_A_SET if last >= round)
        if max(self.wins.values()) - min(self.wins.values()) > rounds_left:
            self.host.end_match()
        return {"leader": leader, "winner": winner, "bids": self.bids[round]}

    def scores(self) -> dict[Player, int]:
        return self.wins

    def describe_holdings(self, player: Player) -> list[Block]:
        return [f"You have {counted(self.points[player], 'point')} left."]

    def disclose(self) -> Iterator[Block]:
        rows = ((round, *(bids.get(p, "") for p in self.players)) for round, bids in self.bids.items())
        yield from (Heading("The bids"), Table(("Round", *self.players), rows))
