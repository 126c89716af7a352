"""The page for a request that stopped short. It says why, offers the ways on, and keeps what was typed."""

import os
import traceback
from collections.abc import Iterator

from flask import Flask, g, render_template, request
from werkzeug.exceptions import HTTPException

import hostkit
from hostkit import BadValue, HostkitError, NeedsHost, PostRefused, Stale, Step, UsageError
from hostkit.desk.changes import MaybeRepeated
from hostkit.desk.guards import MAX_REQUEST_BYTES

_HTTP_TEXTS = {
    404: "There is no such page. What it showed may have been moved or removed.",
    405: "That address is not a page.",
    413: f"That is more than the desk takes at once, which is {MAX_REQUEST_BYTES // 10**6} MB. Paste it in parts.",
}
_SAFEGUARDS = {"ignore_lock": "It is closed: write anyway", "allow_link_sharing": "Write although it is shared"}


def handle_errors(app: Flask) -> None:
    app.register_error_handler(HostkitError, _stopped)
    app.register_error_handler(HTTPException, _bad_request)
    app.register_error_handler(Exception, _fault)


def _stopped(error: HostkitError) -> tuple[str, int]:
    page = _page(
        error.steps,
        report=error.report if isinstance(error, NeedsHost) else None,
        faults=error.faults if isinstance(error, BadValue) else {},
        refused=error.parts if isinstance(error, PostRefused) else (),
        is_stale=isinstance(error, Stale),
        retries=dict(_retries(error)) if request.method == "POST" else {},
    )
    return page, 422 if isinstance(error, UsageError) else 409


def _retries(error: HostkitError) -> Iterator[tuple[str, str]]:
    """The flags with which the form may be sent again, each with the label of its button."""
    if isinstance(error, MaybeRepeated):
        yield "_anyway", "Add it anyway"
    if isinstance(error, NeedsHost) and error.report.changes:
        yield "_amend", "Amend, and write the corrections"
    for step in error.steps:
        if step.action and step.action.name == "open":
            yield from ((f"_{name}", _SAFEGUARDS[name]) for name in step.action.arguments if name in _SAFEGUARDS)


def _bad_request(error: HTTPException) -> tuple[str, int]:
    code = error.code or 400
    text = _HTTP_TEXTS.get(code, "That request was not understood. Go back, reload the page, and try again.")
    return render_template("trouble.html", steps=[Step(text)], form=None), code


def _fault(error: Exception) -> tuple[str, int]:
    if os.environ.get("HOSTKIT_DEBUG"):
        traceback.print_exception(error)
    if fault := hostkit.game_fault(error):
        lines = ["The game has a fault, and the workbook is as it was.", fault, "Send this to the game's author."]
    else:
        lines = [
            f"hostkit has hit a fault of its own ({type(error).__name__}). The workbook is whole.",
            "Please report this, with the details that the desk prints when it is started with HOSTKIT_DEBUG=1.",
        ]
    return _page(tuple(map(Step, lines))), 500


def _page(steps: tuple[Step, ...], **values: object) -> str:
    form = request.form if request.method == "POST" else None
    here = request.full_path
    return render_template("trouble.html", book=g.get("book"), steps=steps, form=form, here=here, **values)
