"""The tests that every game inherits. See docs/testing.md."""

from hostkit.testing.suite import GameSuite

__all__ = ["GameSuite"]
