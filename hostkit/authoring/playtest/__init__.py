"""Matches played by chance, straight on a game: no workbook and no journal.

For speed, a simulation's draws come from Python's `random`, so its deals are not those of a real match with the same
seed. Its decisions are made by lot. Its bots have no time limit, are loaded again for each batch, and have `random`
seeded for them.
"""
