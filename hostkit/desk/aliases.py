"""Remembering a player's name in Discord, for this match and for the rest of its season."""

from flask import request

from hostkit import Match, Season
from hostkit.desk.context import book, workbook

PLAYERS = "Players"


def remember_aliases() -> None:
    """Give each name in the form to the player who was chosen for it. Doing so again changes nothing."""
    for alias, player in zip(request.form.getlist("_alias"), request.form.getlist("_alias_of"), strict=False):
        if player:
            _add_alias(workbook(), player, alias)
            if season := book().season:
                _add_alias(season.open(ignore_lock="_ignore_lock" in request.form), player, alias)


def _add_alias(opened: Match | Season, player: str, alias: str) -> None:
    for row in opened.state().tabs[PLAYERS].rows:
        known = row.values.get("Aliases", "")
        if row.values.get("Player") == player and alias not in map(str.strip, known.split(",")):
            opened.edit(PLAYERS, row.number, {"Aliases": f"{known}, {alias}" if known else alias}, seen=row.values)
