"""Scoresheet: any game at all, scored by the host."""

from hostkit.games.scoresheet.game import Scoresheet

GAME = Scoresheet
