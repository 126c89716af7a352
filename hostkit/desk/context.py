"""What a screen has in hand: the desk, the workbook that the address names, and the means to draw a page."""

from collections import OrderedDict
from dataclasses import dataclass, field
from typing import Any, NamedTuple, cast

from flask import Blueprint, abort, current_app, g, render_template, request

from hostkit import Match, MatchState, Problem, Season, SeasonState
from hostkit.desk.books import BookSnapshot, KnownBook, Shelf
from hostkit.desk.watching import Watcher


class Done(NamedTuple):
    """A change that was made: the page to go to, and what to say there."""

    url: str
    text: str = ""
    warnings: tuple[Problem, ...] = ()


@dataclass
class Desk:
    """What lasts from one request to the next. None of it is missed after a restart."""

    shelf: Shelf
    watcher: Watcher
    done: OrderedDict[str, Done] = field(default_factory=OrderedDict)
    """The latest changes, by the forms that made them."""


def desk() -> Desk:
    return cast(Desk, current_app.extensions["desk"])


def book_screens(name: str) -> Blueprint:
    """A blueprint whose addresses start with a workbook's id, which `url_for` fills in."""
    screens = Blueprint(name, __name__, url_prefix="/books/<book>")

    @screens.url_value_preprocessor
    def take_id(endpoint: str | None, values: dict[str, Any] | None) -> None:
        g.book_id = (values or {}).pop("book")

    @screens.before_request
    def find_book() -> None:
        g.book = desk().shelf.find(g.book_id) or abort(404)

    @screens.url_defaults
    def give_id(endpoint: str, values: dict[str, Any]) -> None:
        if "book" not in values:
            values["book"] = g.book_id

    return screens


def book() -> KnownBook:
    return cast(KnownBook, g.book)


def workbook() -> Match | Season:
    return book().open(ignore_lock="_ignore_lock" in request.form)


def match() -> Match:
    opened = workbook()
    return opened if isinstance(opened, Match) else abort(404)


def snapshot() -> BookSnapshot:
    """The workbook as it was when this request first looked."""
    if "snapshot" not in g:
        g.snapshot = desk().shelf.snapshot(book())
        desk().watcher.follow(book(), g.snapshot)
    return cast(BookSnapshot, g.snapshot)


def match_state() -> MatchState:
    state = snapshot().state
    return state if isinstance(state, MatchState) else abort(404)


def pulse(revision: str) -> str:
    """A value that changes whenever the workbook's pages would."""
    return f"{revision}-{desk().watcher.of(book()).news}"


def page(template: str, **values: object) -> str:
    """Draw a page of the workbook in hand."""
    state = snapshot().state
    return render_template(
        template,
        book=book(),
        state=state,
        is_season=isinstance(state, SeasonState),
        unsent=len({each.batch for each in snapshot().unsent}),
        watch=desk().watcher.of(book()),
        pulse=pulse(state.revision),
        **values,
    )
