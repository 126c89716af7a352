"""Playing the journal's rows on a new game."""
