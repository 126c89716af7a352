"""Black and White: a duel of hidden tiles."""

from hostkit.games.black_and_white.game import BlackAndWhite

GAME = BlackAndWhite
