"""A game's details, from which a front end can describe it and offer its rulings."""

from dataclasses import dataclass
from typing import Any, Literal

from hostkit.kit import Game, Roster, SeatsBots
from hostkit.parsing.players import player_range
from hostkit.parsing.settings import setting_columns
from hostkit.render.state.tabs import empty_tab_state, setting_state
from hostkit.render.state.values import SettingState, TabState


@dataclass(frozen=True)
class GameDetails:
    """What there is to know about a game before a match of it is made."""

    name: str
    title: str
    blurb: str
    credit: str
    match_type: Literal["main", "death-match"]
    """Whether it was made to be a Main Match or a Death Match."""
    least_players: int
    most_players: int
    players: str
    """The same in words, such as `3 to 12`."""
    rounds: tuple[int, ...]
    rules: tuple[str, ...]
    """A paragraph each."""
    tabs: tuple[TabState, ...]
    """The game's own, with no rows."""
    settings: tuple[SettingState, ...]
    """Those that `new` takes for any game."""
    rulings: tuple[SettingState, ...]
    takes_bots: bool


def details_of(game: type[Game[Any]]) -> GameDetails:
    nobody, rulings = Roster(), game.rulings_row.columns
    settings = (each for name, each in setting_columns(game).items() if name not in ("game", "format"))
    return GameDetails(
        name=game.name,
        title=game.title,
        blurb=game.blurb,
        credit=game.credit,
        match_type=game.match_type,
        least_players=game.least_players,
        most_players=game.most_players,
        players=player_range(game),
        rounds=tuple(game.rounds),
        rules=(*game.rules, *game.stakes_rules),
        tabs=tuple(empty_tab_state(tab, nobody, game.rounds) for tab in game.tabs()),
        settings=tuple(setting_state(each, nobody) for each in settings if each not in rulings),
        rulings=tuple(setting_state(each, nobody) for each in rulings),
        takes_bots=issubclass(game, SeatsBots),
    )
