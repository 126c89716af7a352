from hostkit.testing.memory import MemoryMatch, table

__all__ = ["MemoryMatch", "table"]
