"""Bots: Python files that play a seat. See docs/bots.md."""

from hostkit.bots.asking import TIME_LIMIT, BotMove, ask_bot

__all__ = ["TIME_LIMIT", "BotMove", "ask_bot"]
