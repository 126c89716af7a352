"""The host's own pages: the setup, the last word, and the secrets."""

from flask import request, url_for

import hostkit
from hostkit import BadValue, SettingState
from hostkit.desk.changes import amending, change, typed
from hostkit.desk.context import Done, book, book_screens, desk, match_state, page, snapshot, workbook

screens = book_screens("setup")

_NOT_FOR_EDITING = ("game", "format", "champion")


@screens.get("/setup")
def show() -> str:
    return page("setup.html", settings=_settings())


@screens.post("/setup")
@change
def save() -> Done:
    """Only what the host has changed in this form is written, so that an old page puts nothing back."""
    settings_tab = next(iter(snapshot().state.tabs))
    for name in (each.header for each in _settings() if each.header in request.form):
        if typed(name) != typed(f"_was {name}"):
            try:
                workbook().submit(settings_tab, None, {"Setting": name, "Value": typed(name)}, amend=amending())
            except BadValue as error:
                raise BadValue({name: " ".join(error.faults.values())}) from None
    return Done(url_for(".show"), "The settings are saved.")


@screens.post("/try")
@change
def try_design() -> Done:
    shelf = desk().shelf
    practice = hostkit.try_design(book().location, shelf.free_path(f"{book().title} practice"))
    made = shelf.at(practice.location)
    text = (
        f"This is a practice copy, with a random move for each player and round. Open {made.name} and save it, "
        "so that it is calculated. Then start it, and close each round to read what everyone would be told."
    )
    return Done(url_for("overview.show", book=made.id), text)


@screens.get("/last-word")
def last_word() -> str:
    return page("last_word.html")


@screens.get("/secrets")
def secrets() -> str:
    working = match_state().working
    return page("secrets.html", round=request.args.get("round", max(working, default=None), type=int))


def _settings() -> list[SettingState]:
    """Those that the form offers, with the seed last."""
    offered = (each for each in snapshot().state.settings if each.header not in _NOT_FOR_EDITING)
    return sorted(offered, key=lambda each: each.header == "seed")
