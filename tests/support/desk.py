from hostkit.testing.desk import Desk, table

__all__ = ["Desk", "table"]
