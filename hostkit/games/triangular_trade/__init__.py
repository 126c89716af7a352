"""Transoceanic Triangular Trade."""

from hostkit.games.triangular_trade.game import TriangularTrade

GAME = TriangularTrade
