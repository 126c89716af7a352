"""Indian Poker: a duel in which each sees only the other's card."""

from hostkit.games.indian_poker.game import IndianPoker

GAME = IndianPoker
