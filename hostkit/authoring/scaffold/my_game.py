"""A game for hostkit. `hostkit games my-game --game-file my_game.py` shows it as a host will see it."""

from typing import Literal

from hostkit.kit import Facts, Game, Heading, Host, Player, Row, Setup, column, counted, require, sealed, settle_bids

STARTING_COINS = 20


class Rulings(Row):
    """What the host may choose, in the Match tab."""

    who_pays: Literal["winner", "all"] = column("Who pays their bid.", default="winner")


class Bid(Row, tab="Bids"):
    """A player's secret bid for the round's prize."""

    coins: int = column("The coins offered.")


class MyGame(Game[Rulings]):
    """Bid coins in secret for prizes that grow.

    Everyone starts with 20 coins. There are three rounds, and each round's prize is as many points as its number.

    The highest bid wins the prize, and in a tie nobody does. The most points wins the match.
    """

    name = "my-game"
    rounds = range(1, 4)
    score_name = "Points"
    # The keys of close_round's facts that everyone may know. The test fails if a message gives away more.
    public_facts = ("winner",)

    def __init__(self, host: Host, setup: Setup[Rulings]) -> None:
        super().__init__(host, setup)
        self.coins = dict.fromkeys(self.players, STARTING_COINS)
        self.points = dict.fromkeys(self.players, 0)

    def open_round(self) -> None:
        self.host.announce(f"Round {self.host.round} is open, for {counted(self.host.round, 'point')}.")

    @sealed(Bid, one_row=True, owed="with default")
    def bid(self, player: Player, row: Bid) -> None:
        """Judge one row. Its author is told the reason for a refusal."""
        require(row.coins <= self.coins[player], f"You have only {counted(self.coins[player], 'coin')}.")

    def close_round(self) -> Facts:
        """Resolve the round from each player's last legal row."""
        bids = {player: row.coins for player, row in self.host.last(Bid).items()}
        winner, paid = settle_bids(bids, all_pay=self.rulings.who_pays == "all")
        if winner:
            self.points[winner] += self.host.round
        self.host.announce(Heading(f"Round {self.host.round} results"), f"{winner or 'Nobody'} takes the prize.")
        for player in self.players:
            self.coins[player] -= paid.get(player, 0)
            self.host.tell(player, f"You have {counted(self.coins[player], 'coin')} left.")
        return {"bids": bids, "winner": winner}

    def scores(self) -> dict[Player, int]:
        return self.points
