"""A game's reference: its rules, tabs and rulings, made from its classes."""

from collections.abc import Iterator
from typing import Any

from hostkit.kit import Block, Bullets, Game, Heading
from hostkit.kit.tabs import OPEN_ENDED, Tab
from hostkit.parsing.overrides import OUTCOMES
from hostkit.parsing.players import player_range
from hostkit.render.tabs.inputs import explain, setting_choices, setting_meaning


def game_reference(game: type[Game[Any]]) -> Iterator[Block]:
    about = f"{game.blurb} {game.credit}".rstrip()
    yield f"{about} For {player_range(game)} players. Its name in commands is {game.name}."
    yield Heading("Rules")
    yield from (*game.rules, *game.stakes_rules)
    for tab in game.tabs():
        yield Heading(f"The {tab.name} tab")
        yield f"{tab.about} {_how_played(tab)}"
        yield Bullets(_columns(tab))
    for column in game.rulings_row.columns:
        note, *meanings = setting_meaning(column)
        yield Heading(f"Ruling: {column.header}")
        changeable = " From round can change it." if column.changeable else ""
        yield f"{note} It may be {setting_choices(column)}.{changeable}"
        yield Bullets(meanings)
    yield Heading("What Overrides can change")
    yield Bullets(f"{each.name}: {each.about}" for each in (*game.overridable, *OUTCOMES))


def _columns(tab: Tab) -> Iterator[str]:
    """Columns that are explained alike share a line."""
    headers: dict[str, list[str]] = {}
    for column in tab.row.columns:
        headers.setdefault(explain(column), []).append(column.header)
    return (f"{', '.join(alike)}: {text}" for text, alike in headers.items())


def _how_played(tab: Tab) -> str:
    if tab.rounds is None:
        return (
            "Dealt from the seed unless you type your own."
            if tab.timing == "setup"
            else "Yours to fill in at any time."
        )
    rounds = f"round {tab.rounds[0]}" if len(tab.rounds) == 1 else f"rounds {tab.rounds[0]} to {tab.rounds[-1]}"
    if tab.rounds == OPEN_ENDED:
        rounds = "every round"
    if tab.in_turn:
        return "Only a player whose turn it is may send a row. It takes effect as soon as it is read, and is final."
    if tab.timing == "instant":
        return f"Takes effect as soon as it is read, in {rounds}."
    return (
        f"Sealed until the close, in {rounds}."
        + (" A player's last legal row counts." if tab.one_row else "")
        + ("" if tab.owed == "no" else " Every player owes a row.")
    )
