"""The tabs and rulings of Megagem."""

from typing import Literal

from hostkit.games.megagem.needs import Needs, NeedsKind
from hostkit.games.megagem.pieces import Card, Chart, Gem
from hostkit.kit import Player, Row, Whole, column


class Rulings(Row):
    first_tie: Player | None = column(
        "A tie in round 1 goes to this player, or else to the first tied seat after them. "
        "Drawn by lot unless the host names one.",
        default=None,
    )
    gem_value_counts: Literal["auctioned", "display"] = column(
        "What is counted to look up a gem's value on its chart.",
        default="auctioned",
        changeable=True,
        meanings={
            "auctioned": "A gem's count is how many of its colour are sold in the whole match. "
            "That is 6, less the cards of that colour dealt to hands.",
            "display": "A gem's count is how many cards of its colour were dealt to hands, "
            "whether or not they are revealed during play.",
        },
    )
    match_ends: Literal["last gem", "whole deck", "25 auctions"] = column(
        "When the auctions stop.",
        default="last gem",
        changeable=True,
        meanings={
            "last gem": "The match ends as soon as the last gem is sold.",
            "whole deck": "All 25 auction cards are turned. Once no gem is left, gem cards are skipped.",
            "25 auctions": "There are exactly 25 rounds. A gem card that would find no gem left is swapped for a "
            "loan or an investment.",
        },
    )
    pair_missions: Literal["named", "any"] | None = column(
        "What the missions for two of a kind ask for when Missions is dealt. Blank deals them as named.",
        default=None,
        meanings={
            "named": "In the mission deck, each card for two of a kind names its gem.",
            "any": "In the mission deck, the cards for two of a kind take any two gems of one colour.",
        },
    )
    stakes: Literal["none", "main match"] = column(
        "What the result is played for.",
        default="none",
        changeable=True,
        for_stakes=True,
        meanings={
            "none": "There are no Tokens of Life and no Elimination Candidate.",
            "main match": "A sole winner gets two Tokens of Life and tied winners one each. "
            "The lowest score is the Elimination Candidate.",
        },
    )


class Hand(Row, tab="Hands", key=("player",)):
    """Each player's secret cards at the start."""

    player: Player = column("One row for each player.")
    cards: tuple[Gem, ...] = column("5 cards with three players, 4 with four, and 3 with five.")


class DeckGem(Row, tab="Gem deck", key=("order",)):
    """The gems that are not in hands, in their secret order of sale: 14 with four players, otherwise 15."""

    order: int = column("The lowest is sold first.", kind=Whole(least=1))
    gem: Gem = column("With the hands, there must be six of each.")


class Auction(Row, tab="Auctions", key=("order",)):
    """The 25 auction cards, in their secret order."""

    order: int = column("The lowest is turned first.", kind=Whole(least=1))
    card: Card = column("What is auctioned.")


class GemChart(Row, tab="Charts", key=("gem",)):
    """The chart that gives each gem its value."""

    gem: Gem = column("One row for each gem.")
    chart: Chart = column("Several gems may share a chart.")


class Mission(Row, tab="Missions"):
    """The four missions."""

    needs: Needs = column("The gems that a player must hold to claim it.", kind=NeedsKind())
    reward: int = column("What it adds to the final score.")

    def summary(self) -> str:
        return f'"{self.needs}" for {self.reward}'


class Bid(Row, tab="Bids"):
    """A player's bid for the round's auction, and the card to reveal if it wins."""

    bid: int = column(
        "Coins. Blank is 0, and more than the player can pay is capped.",
        default=0,
        kind=Whole(units=("coin", "coins")),
    )
    reveal: Gem | None = column("If it is blank or not in hand, the first card in hand is revealed.", default=None)

    def summary(self) -> str:
        return f"a bid of {self.bid}" + (f", revealing {self.reveal} if it wins" if self.reveal else "")
