"""Black and White II: a duel of hidden bids."""

from hostkit.games.black_and_white_2.game import BlackAndWhite2

GAME = BlackAndWhite2
