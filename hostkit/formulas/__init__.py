"""Between a match and the host's own formulas: the moves that go out to them, and the values that come back."""
