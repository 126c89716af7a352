"""The audit of a finished match, and its verification by anyone. See docs/fairness.md."""
