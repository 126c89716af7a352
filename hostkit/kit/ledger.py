"""Garnets only ever move from one account to another, so they always add up."""

from collections import Counter
from typing import NamedTuple

BANK = "Bank"
"""The one account that may go below zero."""
OPENING_BALANCE = "opening balance"


class Movement(NamedTuple):
    round: int
    source: str
    target: str
    garnets: int
    reason: str
    source_balance: int
    target_balance: int


class Ledger:
    def __init__(self) -> None:
        self.movements: list[Movement] = []
        self.balances: Counter[str] = Counter()

    def can_pay(self, source: str, garnets: int) -> bool:
        return source == BANK or self.balances[source] >= garnets

    def move(self, round: int, source: str, target: str, garnets: int, reason: str) -> None:
        if garnets < 0 or not self.can_pay(source, garnets):
            raise ValueError(f"{source} cannot pay {garnets} garnets for {reason}.")
        if garnets:
            self.balances[source] -= garnets
            self.balances[target] += garnets
            after = self.balances[source], self.balances[target]
            self.movements.append(Movement(round, source, target, garnets, reason, *after))
