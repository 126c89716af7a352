"""Bots: Python files that play a seat. See docs/bots.md."""

from hostkit.bots.asking import TIME_LIMIT, BotMove, ask_bot
from hostkit.bots.seating import seat_bots

__all__ = ["TIME_LIMIT", "BotMove", "ask_bot", "seat_bots"]
