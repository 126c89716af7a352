"""Round 0: the vote that fixes how bribes work, what they cost, and who is kingmaker when."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hostkit.games.kingmaker.tabs import OPTIONS, PRICES, ROUNDS, Rulings, Vote
from hostkit.kit import Player, listing, most_voted, require


class Terms(NamedTuple):
    """What the pregame has settled. All of it is public."""

    option: int
    price: int
    order: tuple[Player, ...]

    def kingmaker(self, round: int) -> Player:
        return self.order[(round - 1) % len(self.order)]

    def kingmaker_rounds(self, player: Player) -> list[int]:
        return [round for round in ROUNDS if self.kingmaker(round) == player]


def judge_vote(player: Player, vote: Vote, rulings: Rulings, players: Sequence[Player]) -> None:
    """A price or an order from a player who does not set it is ignored, whatever it says."""
    require(vote.option in OPTIONS, f"A vote must be for option {listing(OPTIONS, 'or')}.")
    if player == rulings.main_match_winner:
        need = f"a price for a bribe, from {PRICES[0]} to {PRICES[-1]} garnets"
        require(vote.price in PRICES, f"The Main Match winner's vote must give {need}.")
    if player == rulings.death_match_winner:
        need = f"the order of the kingmakers, naming {listing(players)} once each"
        require(sorted(vote.order) == sorted(players), f"The Death Match winner's vote must give {need}.")


def count_votes(votes: Mapping[Player, Vote], rulings: Rulings) -> Terms:
    """The terms, from one legal vote by each player."""
    main, death = rulings.main_match_winner, rulings.death_match_winner
    assert main and death, "A match cannot start without its two winners."
    third = next((player for player in votes if player not in (main, death)), None)
    [option] = most_voted({player: vote.option for player, vote in votes.items()}, casting=third)
    price = votes[main].price
    assert option and price, "A vote that lacks what it owes is refused."
    return Terms(option, price, votes[death].order)
