"""The Players tab."""

import re
from collections.abc import Sequence
from typing import Any

from hostkit.errors import UsageError
from hostkit.kit import BANK, Game, Player, Roster, fold, listing
from hostkit.kit.roster import name_key
from hostkit.kit.words import did_you_mean, quoted
from hostkit.parsing.standard import Seat
from hostkit.parsing.table import InputTab

_ROUNDED_ID = re.compile(r"[1-9](?:\.[0-9]{1,8})?e\+1[6-9]")
"""A Discord id as a narrow column shows it, with too few digits left to know it by."""


def read_roster(table: InputTab, game: type[Game[Any]]) -> Roster:
    """Read the tab. Names in unreadable rows still count, so that one slip is not reported in every tab."""
    headed = table.readable
    table.read(Roster())
    table.drop_repeats(identical_too=True)
    names = list(dict.fromkeys(table.texts("Player").values()))
    if headed and not game.least_players <= len(names) <= game.most_players:
        rule = f"{game.title} takes {player_range(game)} players"
        table.reject(f"{rule}, and this tab lists {len(names)}. Give each player one row.")
        return Roster(names[: game.most_players])
    roster = with_aliases(names, table, (BANK, *game.accounts))
    _check_leavers(table, roster, game)
    return roster.with_substitutes(table.texts("Substitute").values())


def with_aliases(names: Sequence[str], table: InputTab, reserved: Sequence[str]) -> Roster:
    """The roster of these names and the tab's aliases. Any that would mean two things is rejected."""
    accounts = {fold(account): account for account in reserved}
    meanings = {name_key(name): name for name in names} | accounts
    aliases = {}
    for line in table.lines:
        seat = Seat.from_reading(line.reading, Roster())
        if account := accounts.get(fold(seat.player)):
            text = f'"{account}" is a garnet account in this game. Give this player another name.'
            table.reject(text, line.number, "Player")
        for alias in seat.aliases:
            if (meant := meanings.setdefault(name_key(alias), seat.player)) != seat.player:
                table.reject(f"{quoted(alias)} already means {meant}. Remove it.", line.number, "Aliases")
            if _ROUNDED_ID.fullmatch(fold(alias)):
                text = f"{quoted(alias)} looks like a Discord id that has lost its digits. Paste it again as <@id>."
                table.problems.append(table.problem("warning", text, line.number, "Aliases"))
            aliases[alias] = meant
    return Roster(names, aliases)


def _check_leavers(table: InputTab, roster: Roster, game: type[Game[Any]]) -> None:
    """Reject the cells under Left after round and Substitute that cannot be carried out."""
    seats = {line.number: Seat.from_reading(line.reading, Roster()) for line in table.lines}
    meanings = {fold(account): account for account in (BANK, *game.accounts)}
    for number, seat in seats.items():
        if seat.left_after_round is not None and seat.left_after_round > game.rounds[-1]:
            text = f"The last round is {game.rounds[-1]}. Type the last one that {seat.player} played."
            table.reject(text, number, "Left after round")
        if not seat.substitute:
            continue
        if seat.left_after_round is None:
            text = f"{seat.substitute} needs a round to start from. Under Left after round, type {seat.player}'s last."
            table.reject(text, number, "Substitute")
        if meant := roster.find_exact(seat.substitute) or meanings.get(fold(seat.substitute)):
            text = f"{quoted(seat.substitute)} already means {meant}. A substitute needs a name of their own."
            table.reject(text, number, "Substitute")
        meanings[fold(seat.substitute)] = f"{seat.player}'s substitute"
    if seats and all(seat.left_after_round is not None and not seat.substitute for seat in seats.values()):
        table.reject("Everyone has left. Clear this cell for at least one player.", max(seats), "Left after round")


def require_player(name: str, roster: Roster) -> Player:
    """The player who is named in a command, or `UsageError`."""
    if player := roster.find(name):
        return player
    hint = did_you_mean(name, roster.names)
    raise UsageError(f"There is no player {quoted(name)}. {hint}The players: {listing(roster.names)}.")


def player_range(game: type[Game[Any]]) -> str:
    """How many players the game takes: `exactly 2`, `3 to 12`."""
    least, most = game.least_players, game.most_players
    return f"exactly {least}" if least == most else f"{least} to {most}"
