"""The tests that every game inherits. See docs/writing-a-game.md."""

from hostkit.testing.suite import GameSuite

__all__ = ["GameSuite"]
