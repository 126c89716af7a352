"""Hand-made twins, for the secrets that random ones seldom reach."""

from hostkit.testing.comparing import told

__all__ = ["assert_twins", "told"]


def assert_twins(one, other, same_for, through):
    """Play two matches that differ in a secret. Those who may not know it must be told exactly the same."""
    results = one.play(through), other.play(through)
    for audience in same_for:
        assert told(results[0], audience), f"{audience} is told nothing, so nothing is proved"
        assert told(results[0], audience) == told(results[1], audience), f"it leaks to {audience or 'the public'}"
        tab = f"DM {audience}" if audience else "Public"
        assert one.tabs[tab] == other.tabs[tab]
    if None in same_for:
        assert one.export() == other.export()
        assert one.tabs["Standings"] == other.tabs["Standings"]
