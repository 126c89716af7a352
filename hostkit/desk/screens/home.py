"""Home: the folder's seasons and matches, each with its next step."""

from flask import Blueprint, render_template, url_for

import hostkit
from hostkit import SeasonState
from hostkit.desk.books import BookSnapshot
from hostkit.desk.changes import change
from hostkit.desk.context import Done, desk
from hostkit.desk.next_step import next_step

screens = Blueprint("home", __name__)


@screens.get("/")
def show() -> str:
    found = desk().shelf.survey()
    readable = {book: each for book, each in found.items() if isinstance(each, BookSnapshot)}
    for book, snapshot in readable.items():
        desk().watcher.follow(book, snapshot)
    seasons = [book for book, each in readable.items() if isinstance(each.state, SeasonState)]
    matches = sorted(
        (book for book in readable if book not in seasons), key=lambda book: readable[book].state.report.finished
    )
    return render_template(
        "home.html",
        folder=desk().shelf.folder,
        seasons=seasons,
        matches=matches,
        states={book: each.state for book, each in readable.items()},
        steps={book: next_step(book, each) for book, each in readable.items()},
        unreadable={book: error for book, error in found.items() if book not in readable},
    )


@screens.post("/practice")
@change
def practise() -> Done:
    shelf = desk().shelf
    book = shelf.at(str(hostkit.demo(shelf.folder, play=False)))
    text = "This is a practice match, with every round's moves typed in. Send, close and undo as you like."
    return Done(url_for("overview.show", book=book.id), text)
