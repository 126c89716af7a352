"""The Flask application: its guards, its screens, its own few files, and what the templates may call."""

import re
import secrets
from datetime import UTC, datetime, tzinfo
from importlib.resources import files
from pathlib import Path

from flask import Flask, Response, abort, request
from markupsafe import Markup, escape

from hostkit.desk.books import Shelf
from hostkit.desk.context import Desk, desk
from hostkit.desk.guards import Guard
from hostkit.desk.offers import offer
from hostkit.desk.screens import (
    closing,
    creating,
    discord,
    google,
    home,
    moves,
    overview,
    posting,
    results,
    rows,
    sending,
    setup,
)
from hostkit.desk.trouble import handle_errors
from hostkit.desk.watching import Watcher
from hostkit.kit import Figure, counted, listing

_SCREENS = (home, creating, google, overview, moves, rows, closing, sending, posting, discord, setup, results)
# The types are given here, since Windows may have scripts registered as plain text.
_ASSETS = {
    "desk.css": ("desk/static", "text/css"),
    "desk.js": ("desk/static", "text/javascript"),
    "icon.svg": ("desk/static", "image/svg+xml"),
    "Roboto-Regular.ttf": ("render/images/fonts", "font/ttf"),
    "Roboto-Bold.ttf": ("render/images/fonts", "font/ttf"),
}


def create_app(folder: Path, guard: Guard, *, watch: bool = True) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.extensions["desk"] = Desk(Shelf(folder), Watcher(watch))
    guard.protect(app)
    handle_errors(app)
    app.add_url_rule("/assets/<name>", "asset", _asset)
    for module in _SCREENS:
        app.register_blueprint(module.screens)

    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.globals.update(once=lambda: secrets.token_hex(8), counted=counted, listing=listing)
    jinja.filters.update(offer=offer, moment=_moment, block_kind=lambda block: type(block).__name__, sentence=_sentence)
    jinja.filters["linked"] = _linked
    jinja.tests["figure"] = lambda cell: isinstance(cell, int | float | Figure)
    jinja.tests["desk_field"] = lambda name: name.startswith("_")
    app.context_processor(lambda: {"done": desk().done.get(request.args.get("done", ""))})
    return app


def _asset(name: str) -> Response:
    folder, mimetype = _ASSETS.get(name) or abort(404)
    content = files("hostkit").joinpath(f"{folder}/{name}").read_bytes()
    return Response(content, mimetype=mimetype, headers={"Cache-Control": "private, max-age=600"})


def _moment(time: datetime, zone: tzinfo = UTC) -> str:
    local = time.astimezone(zone)
    return f"{local:%a} {local.day} {local:%b, %H:%M %Z}"


def _linked(text: str) -> Markup:
    """Text in which the address of a Discord message is a link to it."""
    link = r'<a href="\g<0>" target="_blank" rel="noreferrer">see it in Discord</a>'
    return Markup(re.sub(r"https://discord\.com/channels(/[0-9]+){3}", link, str(escape(text))))


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
