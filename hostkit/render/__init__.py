"""From the state of a match to words, tabs and JSON."""
