"""Megagem, a sealed-bid auction for gems of uncertain value."""

from hostkit.games.megagem.game import Megagem

GAME = Megagem
