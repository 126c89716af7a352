"""Performance Corruption, designed by elara."""

from hostkit.games.performance_corruption.game import PerformanceCorruption

GAME = PerformanceCorruption
