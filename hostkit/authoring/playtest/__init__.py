"""Matches played by chance, straight on a game: no workbook and no journal. See docs/testing.md."""
