"""The season's ledger."""

from collections import Counter

from hostkit.kit import BANK, Player
from hostkit.kit.ledger import Movement


class Garnets:
    """The season's ledger. Garnets only move from one account to another, so they always add up.

    Unlike in a match, a player's balance can fall below 0: they may have spent what an amendment later takes away.
    """

    def __init__(self) -> None:
        self.movements: list[Movement] = []
        self.balances: Counter[str] = Counter()

    def __getitem__(self, account: str) -> int:
        return self.balances[account]

    def pay(self, episode: int, source: str, target: str, garnets: int, reason: str) -> None:
        if garnets:
            self.balances[source] -= garnets
            self.balances[target] += garnets
            self.movements.append(Movement(episode, source, target, garnets, reason, self[source], self[target]))

    def hand_over(self, episode: int, player: Player, heir: str, reason: str) -> int:
        """Empty a player's account, and return what the heir got. Nobody inherits a debt."""
        held = self[player]
        self.pay(episode, BANK, player, max(-held, 0), "debt written off")
        self.pay(episode, player, heir, max(held, 0), reason)
        return max(held, 0)
