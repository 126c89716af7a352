"""Making a season or a match by form."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, get_args
from zoneinfo import available_timezones

from flask import Blueprint, abort, render_template, request, url_for

import hostkit
from hostkit import GameDetails, Match, MatchState, Season, SeasonState, UsageError
from hostkit.desk.books import BookSnapshot, KnownBook, is_link
from hostkit.desk.changes import change, typed, warnings
from hostkit.desk.context import Done, desk

screens = Blueprint("creating", __name__, url_prefix="/new")

Stage = Literal["main", "death-match", "final"]
_OWN_FIELDS = ("Players", "Garnets", "Google sheet")


@screens.get("/season")
def season_form() -> str:
    return render_template("new_season.html", zones=_zones())


@screens.post("/season")
@change
def make_season() -> Done:
    if not (garnets := typed("Garnets") or "0").isdecimal() or len(garnets) > 9:
        raise hostkit.BadValue({"Garnets": "Garnets must be a whole number, such as 5."})
    title = typed("title") or "Season"
    made = hostkit.new_season(
        _location(title),
        players=_players(),
        garnets=int(garnets),
        settings=_settings(),
        allow_link_sharing="_allow_link_sharing" in request.form,
    )
    return _shelve(made, title, "The season is made.")


@screens.get("/match")
def games() -> str:
    return render_template("games.html", games=list(_games()), book=_season(), stage=_stage())


@screens.get("/match/<game>")
def match_form(game: str) -> str:
    details = hostkit.game_details(game)
    designs = list(_designs()) if details.name == "custom" else None
    return render_template(
        "new_match.html", game=details, season=_season(), stage=_stage(), zones=_zones(), designs=designs
    )


@screens.post("/match/<game>")
@change
def make_match(game: str) -> Done:
    season = _season()
    like = (desk().shelf.find(typed("_like")) or abort(404)) if typed("_like") else None
    title = _next_title(season) if season else typed("title") or hostkit.game_details(game).title
    made = hostkit.new(
        game,
        _location(title),
        players=_players() if typed("Players") or not season else None,
        settings=_settings(),
        season=season.location if season else None,
        stage=_stage() if season else None,
        like=like.location if like else None,
        ignore_lock="_ignore_lock" in request.form,
        allow_link_sharing="_allow_link_sharing" in request.form,
    )
    if season:
        desk().shelf.at(made.location).season = season
    done = _shelve(made, title, "The match is made, and its setup is dealt.")
    return done._replace(warnings=warnings(made.created)) if like and made.created else done


def _games() -> Iterator[GameDetails]:
    for name in hostkit.list_games():
        # Somebody's broken game must not hide the others.
        with suppress(UsageError):
            yield hostkit.game_details(name)


def _designs() -> Iterator[KnownBook]:
    """The matches in formulas, any of which a new one may be made like."""
    for book, found in desk().shelf.survey().items():
        if isinstance(found, BookSnapshot) and isinstance(found.state, MatchState) and found.state.game == "custom":
            yield book


def _zones() -> list[str]:
    return sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))


def _season() -> KnownBook | None:
    id = request.args.get("season")
    return (desk().shelf.find(id) or abort(404)) if id else None


def _stage() -> Stage:
    stages: tuple[Stage, ...] = get_args(Stage)
    return next((stage for stage in stages if stage == request.args.get("stage")), "main")


def _next_title(season: KnownBook) -> str:
    """A name for the file of a season's next match."""
    state = season.snapshot().state
    played = len(state.episodes) if isinstance(state, SeasonState) else abort(404)
    return {"main": f"episode {played + 1}", "death-match": f"death match {played}", "final": "final"}[_stage()]


def _players() -> list[str]:
    """A name to a line, or on one line with commas between."""
    names = typed("Players")
    return [name.strip() for name in re.split("\n" if "\n" in names else ",", names) if name.strip()]


def _settings() -> dict[str, str]:
    names = (name for name in request.form if not name.startswith("_") and name not in _OWN_FIELDS)
    return {name: typed(name) for name in names if typed(name)}


def _location(title: str) -> str:
    if not (link := typed("Google sheet")):
        return str(desk().shelf.free_path(title))
    if not is_link(link):
        raise hostkit.BadValue({"Google sheet": "Google sheet must be the link in the sheet's address bar, or blank."})
    return link


def _shelve(made: Match | Season, title: str, text: str) -> Done:
    shelf = desk().shelf
    book = shelf.add_link(made.location, title) if is_link(made.location) else shelf.at(made.location)
    book.allow_link_sharing = "_allow_link_sharing" in request.form
    return Done(url_for("overview.show", book=book.id), text)
