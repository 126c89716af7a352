"""Carrying out a form once, however often it is sent."""

from collections.abc import Callable
from functools import wraps
from hashlib import sha256
from threading import Lock
from typing import Literal, get_args

from flask import g, redirect, request, url_for
from werkzeug import Response

from hostkit import NeedsHost, Problem, Report, TabState, UsageError
from hostkit.desk.context import Done, book, desk, match_state, snapshot, workbook

SentByHand = Literal["all", "older", "none"]

_REMEMBERED = 500
_FOLDER_LOCK = Lock()


class MaybeRepeated(UsageError):
    """A form was drawn before something that the host should see first. It may be sent again with `_anyway`."""


def change(view: Callable[..., Done]) -> Callable[..., Response]:
    """Make a view a change. Each form has a `_once` of its own, so an equal request is the same click again."""

    @wraps(view)
    def once(**values: object) -> Response:
        key = sha256(ascii((request.full_path, sorted(request.form.lists()))).encode()).hexdigest()[:12]
        done = desk().done
        with book().lock if "book" in g else _FOLDER_LOCK:
            if key not in done:
                done[key] = _make(view, values)
            if len(done) > _REMEMBERED:
                done.popitem(last=False)
        url = done[key].url
        return redirect(f"{url}{'&' if '?' in url else '?'}done={key}", 303)

    return once


def _make(view: Callable[..., Done], values: dict[str, object]) -> Done:
    if "book" not in g:
        return view(**values)
    if "_allow_link_sharing" in request.form:
        book().allow_link_sharing = True
        desk().watcher.restart(book(), desk().watcher.of(book()).posts)
    try:
        return view(**values)
    finally:
        book().forget()


def typed(name: str) -> str:
    """A field of the form, with the line ends that a cell would have."""
    return request.form.get(name, "").replace("\r\n", "\n").strip()


def sent_by_hand() -> SentByHand | None:
    return next((answer for answer in get_args(SentByHand) if answer == typed("_sent_by_hand")), None)


def amending() -> bool:
    return "_amend" in request.form


def written(call: Callable[[], Report], revision: str) -> Report:
    """The report of a call that may stop short after it has written. If it wrote nothing, it still raises."""
    try:
        return call()
    except NeedsHost as stop:
        if workbook().revision() == revision:
            raise
        return stop.report


def warnings(report: Report) -> tuple[Problem, ...]:
    return tuple(each for each in report.problems if each.kind == "warning")


def to_send() -> str:
    """The address of the page from which the workbook's messages go out."""
    return url_for("posting.show" if snapshot().state.connected else "sending.show")


def with_replies(player: str | None = None) -> str:
    """The address of the workbook's first page, with the messages that are newer than the snapshot ready to copy.

    There is nothing to copy where the bot delivers them.
    """
    if snapshot().state.connected:
        return url_for("overview.show")
    return url_for("overview.show", after=max((each.id for each in snapshot().messages), default=0), to=player)


def require_unrepeated(tab: TabState, player: str | None) -> None:
    """Stop a new row whose form is older than the open round, or than a row that may be the same one."""
    if "_anyway" in request.form:
        return
    if (round := typed("_round")) and round != str(match_state().round):
        raise MaybeRepeated(f"Nothing was added, since this was typed for round {round}, which is no longer open.")
    last_seen = request.form.get("_last_row", 0, type=int)
    for row in tab.rows:
        if row.number > last_seen and (not player or row.player in (player, None)):
            words = row.values.get("Message") or row.summary or ", ".join(row.values.values())
            raise MaybeRepeated(
                "Nothing was added, since this may be in already.\n"
                f"Row {row.number} of {tab.name} came in after you opened this page: {words}"
            )
