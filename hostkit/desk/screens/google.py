"""Adding a Google sheet by its link, and signing in."""

from dataclasses import dataclass, field
from threading import Event, Thread

from flask import Blueprint, current_app, render_template, request, url_for

import hostkit
from hostkit import BadValue, HostkitError
from hostkit.desk.books import is_link
from hostkit.desk.changes import change, typed
from hostkit.desk.context import Done, desk

screens = Blueprint("google", __name__, url_prefix="/google")


@dataclass
class SignIn:
    """A sign-in, which has a thread of its own, since it waits for the host to consent on Google's page."""

    link: str = ""
    error: HostkitError | None = None
    is_over: bool = False
    has_begun: Event = field(default_factory=Event)

    def run(self, file: bytes | None) -> None:
        try:
            hostkit.sign_in(file, on_link=self._show)
        except HostkitError as error:
            self.error = error
        finally:
            self.is_over = True
            self.has_begun.set()

    def _show(self, link: str) -> None:
        self.link = link
        self.has_begun.set()


@screens.get("/")
def show() -> str:
    return render_template("google.html", status=hostkit.sign_in_status(), attempt=_attempt(), pulse=pulse())


@screens.get("/pulse")
def pulse() -> str:
    return "waiting" if (attempt := _attempt()) and not attempt.is_over else "over"


@screens.post("/sign-in")
@change
def sign_in() -> Done:
    file = request.files.get("_file")
    attempt = current_app.extensions["sign-in"] = SignIn()
    Thread(target=attempt.run, args=(file.read() if file else None,), daemon=True).start()
    attempt.has_begun.wait()
    if attempt.error:
        raise attempt.error
    return Done(url_for(".show"))


@screens.post("/sheets")
@change
def add_sheet() -> Done:
    if not is_link(link := typed("Link")):
        raise BadValue({"Link": "Link must be what the sheet's address bar shows, starting with https://."})
    book = desk().shelf.add_link(link, hostkit.open_any(link).state().title)
    return Done(url_for("overview.show", book=book.id), "The sheet is in your folder now, as a shortcut.")


def _attempt() -> SignIn | None:
    return current_app.extensions.get("sign-in")
