"""The Kingmaker."""

from hostkit.games.kingmaker.game import Kingmaker

GAME = Kingmaker
