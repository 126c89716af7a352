"""The games. Each of ours is a package here that exports its class as `GAME`, and is imported only when played."""

from hostkit.games.catalogue import find_game, game_names, load_game_file, register

__all__ = ["DEMO_GAME", "find_game", "game_names", "load_game_file", "register"]

DEMO_GAME = "performance-corruption"
