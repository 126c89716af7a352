"""Custom: the host's own game, scored by their own formulas."""

from hostkit.games.custom.game import Custom

__all__ = ["GAME", "Custom"]

GAME = Custom
