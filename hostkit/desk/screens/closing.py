"""Closing a round and undoing it, each after a look at exactly what it will do."""

from collections.abc import Callable
from hashlib import sha256

from flask import redirect, request, url_for
from werkzeug import Response

from hostkit import NeedsHost, Report, Stale
from hostkit.desk.changes import change, to_send, typed, warnings
from hostkit.desk.context import Done, book_screens, match, match_state, page, snapshot
from hostkit.desk.offers import first_action

screens = book_screens("closing")


@screens.get("/close")
def open_round() -> Response:
    round = match_state().round
    return redirect(url_for("overview.show") if round is None else url_for(".preview", round=round))


@screens.get("/close/<int:round>")
def preview(round: int) -> str:
    """The address names the round, so that Back or a reload never offers to close the next one."""
    state = match_state()
    if round != state.round:
        return page("close.html", round=round, report=None)
    report = _previewed(lambda: _resolve(round, state.revision, dry_run=True))
    actions = (step.action for step in report.steps if step.action)
    return page(
        "close.html",
        round=round,
        report=report,
        digest=_digest(report),
        regardless="regardless" in request.args,
        plays_default=_plays_default(),
        may_go_without=any(action.arguments.get("allow_missing") for action in actions),
    )


@screens.post("/close/<int:round>")
@change
def close(round: int) -> Done:
    """What is confirmed is the results. A tick does not alter them, and a move in a player's own sheet may."""
    revision = match_state().revision
    if round != match_state().round:
        raise Stale(f"Round {round} is not open, so nothing was done.")
    if _digest(_resolve(round, revision, dry_run=True)) != typed("_digest"):
        raise Stale("The results are no longer those that you read, so the round is still open. Read them again.")
    report = _resolve(round, revision, deadline=typed("Next deadline") or None)
    if _plays_default():
        return Done(to_send(), "The default move is played.", warnings(report))
    if round not in report.closed:
        raise NeedsHost(report)
    return Done(to_send(), f"Round {round} is closed.", warnings(report))


@screens.get("/undo")
def undo_preview() -> str:
    return page("undo.html", report=_previewed(lambda: match().undo(revision=match_state().revision, dry_run=True)))


@screens.post("/undo")
@change
def undo() -> Done:
    report = match().undo(revision=typed("_revision"))
    text = f"Round {report.round} is open again. If you had sent any of its results, say that they are void."
    return Done(url_for("overview.show"), text, warnings(report))


def _previewed(dry_run: Callable[[], Report]) -> Report:
    previews = snapshot().previews
    if request.full_path not in previews:
        previews[request.full_path] = dry_run()
    return previews[request.full_path]


def _resolve(round: int, revision: str, *, deadline: str | None = None, dry_run: bool = False) -> Report:
    """The report of a close, whether or not it stops short. One that ends in a question has still closed the round."""
    regardless = "regardless" in request.args
    through = round if regardless and not _plays_default() else None
    try:
        return match().resolve(
            through=through, allow_missing=regardless, deadline=deadline, revision=revision, dry_run=dry_run
        )
    except NeedsHost as stop:
        return stop.report


def _plays_default() -> bool:
    """Going on without a player whose turn it is plays their move alone, so that the next player has their turn."""
    state = match_state()
    return "regardless" in request.args and bool(state.on_turn and first_action(state.report.steps, "resolve"))


def _digest(report: Report) -> str:
    told = [(each.to, each.text) for each in report.messages]
    return sha256(ascii((report.closed, told)).encode()).hexdigest()[:16]
