"""Hand-made twins, for the secrets that random ones seldom reach."""

import re

from hostkit.testing.comparing import told


def masked(shown):
    """Without the commitment, which differs with any secret of the setup and gives none away."""
    return re.sub(r"\b[0-9a-f]{64}\b", "(commitment)", str(shown))


def assert_twins(one, other, same_for, through):
    """Play two matches that differ in a secret. Those who may not know it must be told exactly the same."""
    results = one.play(through), other.play(through)
    for audience in same_for:
        assert told(results[0], audience), f"{audience} is told nothing, so nothing is proved"
        heard = [masked(told(result, audience)) for result in results]
        assert heard[0] == heard[1], f"it leaks to {audience or 'the public'}"
        tab = f"DM {audience}" if audience else "Public"
        assert masked(one.tabs[tab]) == masked(other.tabs[tab])
    if None in same_for:
        assert masked(one.export()) == masked(other.export())
        assert one.tabs["Standings"] == other.tabs["Standings"]
