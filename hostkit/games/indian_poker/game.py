"""The rules of Indian Poker."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from hostkit.kit import (
    Block,
    Duel,
    DuelRulings,
    Facts,
    Heading,
    Player,
    Row,
    Setup,
    Table,
    Whole,
    column,
    counted,
    require,
    turn,
)

DECK = Counter(2 * [*range(1, 11)])
HANDS_IN_A_DECK, ANTE, TOP_CARD, PENALTY = 10, 1, 10, 10


class Rulings(DuelRulings):
    chips: int = column("How many chips each player starts with.", default=20, kind=Whole(1))
    hands: int = column("The most hands that are played.", default=30, kind=Whole(1, 200))


class Cards(Row, tab="Cards", key=("hand",)):
    """The two cards of each hand. A hand with no row is dealt from what is left of its deck."""

    hand: int = column("The hand, which is its round.", kind=Whole(1))
    first_seat: int = column("The card of the first player in Players.", kind=Whole(1, TOP_CARD))
    second_seat: int = column("The card of the second.", kind=Whole(1, TOP_CARD))


class Action(Row, tab="Actions"):
    """One step of the betting."""

    action: Literal["raise", "call", "fold"] = column("What the player does.")
    chips: int | None = column("For a raise, what it adds once the other's stake is matched.", default=None)

    def summary(self) -> str:
        return f"raise by {self.chips}" if self.action == "raise" and self.chips is not None else self.action


def dealt(setup: Setup[Rulings]) -> list[Cards]:
    """Every hand in order: the host's own rows, and the others from what those leave of each deck."""
    rows = {row.hand: row for row in setup.rows(Cards)}
    for first in range(1, setup.rulings.hands + 1, HANDS_IN_A_DECK):
        hands = range(first, first + HANDS_IN_A_DECK)
        typed = Counter(card for n in hands if n in rows for card in (rows[n].first_seat, rows[n].second_seat))
        deck = setup.draws(f"deck from hand {first}").shuffled((DECK - typed).elements())
        rows |= {n: Cards(hand=n, first_seat=deck.pop(), second_seat=deck.pop()) for n in hands if n not in rows}
    return [rows[hand] for hand in range(1, setup.rulings.hands + 1)]


class IndianPoker(Duel[Rulings]):
    """Bet on a card that only your opponent can see.

    The deck has two each of 1 to 10, and is renewed every ten hands. In each hand you both put in 1 chip and get a
    card. You are told your opponent's card, and not your own.

    You then take turns, from the leader, who must raise or fold. A raise matches the other's stake and adds at least 1
    chip, but no more than either of you can pay. A call matches the stake, and the higher card takes the pot. A fold
    gives up the pot, and if you fold a 10 you also pay 10 chips, or all that you have. Both cards are then shown, and
    whoever took the pot leads the next hand.

    Equal cards leave the pot for the next hand, which has no ante. If either of you has no chips to bet, the cards are
    shown with no betting.

    You lose when you have no chips and no pot to play for. After the last hand, any pot is split and more chips wins.
    If they are level, a tiebreaker decides.

    Move only when it is your turn. A move is final. If you miss your turn, you fold.
    """

    name = "indian-poker"
    credit = "It is a Death Match from The Genius (tvN)."
    setup_tabs = (Cards,)
    score_name = "Chips"
    public_facts = ("leader", "winner", "cards", "chips", "pot")

    @classmethod
    def deal(cls, setup: Setup[Rulings]) -> None:
        setup.deal(Cards, lambda _: dealt(setup))

    def start(self) -> None:
        first, second = self.players
        self.hands = [{first: row.first_seat, second: row.second_seat} for row in dealt(self.setup)]
        self.chips = dict.fromkeys(self.players, self.rulings.chips)
        """As the hand began, so with each player's stake."""
        self.carried, self.is_over = 0, False

    def spare(self, player: Player) -> int:
        """The chips that a player has not yet staked."""
        return self.chips[player] - self.stakes[player]

    def open_round(self) -> None:
        self.cards = self.hands[self.host.round - 1]
        self.folded: Player | None = None
        self.stakes = dict.fromkeys(self.players, 0 if self.carried else ANTE)
        ante = f"The pot of {self.carried} is carried over." if self.carried else f"You each put in {ANTE} chip."
        self.host.announce(f"Hand {self.host.round}: {self.leader} leads. {ante}")
        for player in self.players:
            self.host.tell(player, *self.describe_holdings(player))
        if all(map(self.spare, self.players)):
            self.host.give_turns(Action, self.leader)
        else:
            self.host.announce("One of you has no chips to bet, so the cards are shown.")

    @turn(Action, default=Action(action="fold"))
    def act(self, player: Player, row: Action) -> None:
        other = self.other(player)
        to_match = self.stakes[other] - self.stakes[player]
        if row.action == "raise":
            chips, most = row.chips or 0, min(self.spare(player) - to_match, self.spare(other))
            require(most, "There are no chips left to raise with. Call or fold.")
            require(1 <= chips <= most, f"A raise must add at least 1 chip, and at most {most}.")
            self.stakes[player] += to_match + chips
            self.host.announce(f"{player} raises by {chips}, to a stake of {self.stakes[player]}.")
            self.host.give_turns(Action, other)
        elif row.action == "call":
            require(to_match, "There is no raise to call. Raise or fold.")
            self.stakes[player] += to_match
            self.host.announce(f"{player} calls.")
        else:
            self.folded = player
            self.host.announce(f"{player} folds.")

    def close_round(self) -> Facts:
        leader, winner = self.leader, self.other(self.folded) if self.folded else self.higher(self.cards)
        pot = self.carried + sum(self.stakes.values())
        self.chips = {player: self.spare(player) for player in self.players}
        self.carried = 0 if winner else pot
        news = f"{winner} takes the pot of {pot}." if winner else f"The cards are equal, so the pot of {pot} stays."
        if winner:
            self.chips[winner] += pot
            self.leader = winner
        if winner and self.folded and self.cards[self.folded] == TOP_CARD:
            penalty = min(PENALTY, self.chips[self.folded])
            self.chips[self.folded] -= penalty
            self.chips[winner] += penalty
            news += f" {self.folded} folded a {TOP_CARD}, and pays {counted(penalty, 'chip')}."
        table = Table(("Player", "Card", "Chips"), ((p, self.cards[p], self.chips[p]) for p in self.players))
        self.host.announce(Heading(f"Hand {self.host.round} results"), news, table)
        facts = {"leader": leader, "winner": winner, "cards": self.cards, "chips": self.chips, "pot": pot}
        if self.host.round == self.rulings.hands or not (self.carried or all(self.chips.values())):
            self.is_over = True
            self.host.end_match()
        return facts

    def scores(self) -> dict[Player, int]:
        is_split = self.is_over or len(self.host.present) < len(self.players)
        return {player: chips + (self.carried // 2 if is_split else 0) for player, chips in self.chips.items()}

    def describe_holdings(self, player: Player) -> list[Block]:
        other = self.other(player)
        return [
            f"In hand {self.host.round}, {other}'s card is {self.cards[other]}.",
            f"You have staked {self.stakes[player]}, and have {counted(self.spare(player), 'chip')} besides.",
        ]

    def disclose(self) -> Iterator[Block]:
        rows = ((hand, *cards.values()) for hand, cards in enumerate(self.hands[: self.host.round], 1))
        yield from (Heading("The cards"), Table(("Hand", *self.players), rows))
