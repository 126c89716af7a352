"""Typing the host's last word into a desk of any game."""

import pytest

import hostkit
from tests.support.properties import told


def override(desk, rows):
    """The first row typed is row 2."""
    if "Overrides" not in desk.tabs:
        desk.type("Overrides", "Round, Player, What, Value, Reason")
    return desk.type("Overrides", rows)


def rule(desk, setting, value, from_round):
    desk.set("Match", "C1", "From round")
    return desk.type("Match", [[setting, value, from_round]])


def leave(desk, player, after, substitute=None):
    row = next(number for number, cells in enumerate(desk.tabs["Players"], 1) if cells[0] == player)
    desk.set("Players", "C1", "Left after round").set("Players", "D1", "Substitute")
    return desk.set("Players", f"C{row}", after).set("Players", f"D{row}", substitute)


def heard(desk, audience):
    return "\n".join(told(desk.result(), audience))


def audiences(report):
    return {message.to for message in report.messages}


def stopped(command, **options):
    """The report of a command that must stop for the host."""
    with pytest.raises(hostkit.NeedsHost) as stop:
        command(**options)
    return stop.value.report
