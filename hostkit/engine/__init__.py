"""The journal, and the replay of a match from it. Pure: the time and all chance are passed in."""
