"""Typing the host's last word into a match of any game."""


def override(match, rows):
    """The first row typed is row 2."""
    if "Overrides" not in match.tabs:
        match.type("Overrides", "Round, Player, What, Value, Reason")
    return match.type("Overrides", rows)


def rule(match, setting, value, from_round):
    match.set("Match", "C1", "From round")
    return match.type("Match", [[setting, value, from_round]])


def leave(match, player, after, substitute=None):
    row = next(number for number, cells in enumerate(match.tabs["Players"], 1) if cells[0] == player)
    match.set("Players", "C1", "Left after round").set("Players", "D1", "Substitute")
    return match.set("Players", f"C{row}", after).set("Players", f"D{row}", substitute)
