"""A workbook's first page: the open round of a match, or the episodes of a season."""

from flask import Response, request, url_for

from hostkit import MatchState, RowState
from hostkit.desk import context
from hostkit.desk.changes import amending, change, to_send, typed, warnings, with_replies, written
from hostkit.desk.context import Done, book, book_screens, desk, match, page, snapshot, workbook
from hostkit.desk.next_step import next_step
from hostkit.desk.screens.sending import sending

screens = book_screens("overview")

_LATEST = 5


@screens.get("/")
def show() -> str:
    state, step = snapshot().state, next_step(book(), snapshot())
    after = request.args.get("after", type=int)
    replies = None if after is None else sending(after)
    if isinstance(state, MatchState):
        return page("round.html", step=step, replies=replies, latest=_latest_messages(state))
    books = {each.location: desk().shelf.at(each.location) for episode in state.episodes for each in episode.matches}
    return page("season.html", step=step, replies=replies, books=books)


@screens.get("/pulse")
def pulse() -> Response:
    return Response(context.pulse(workbook().revision()), mimetype="text/plain")


@screens.post("/start")
@change
def start() -> Done:
    report = match().start(deadline=typed("Deadline") or None, revision=typed("_revision"))
    return Done(to_send(), "The match has started. Send the opening messages.", warnings(report))


@screens.post("/sync")
@change
def sync() -> Done:
    opened = workbook()
    # An amendment is agreed to for the changes that were on the page.
    seen = typed("_revision") if amending() else None
    report = written(lambda: opened.sync(amend=amending(), revision=seen), opened.revision())
    if amending():
        return Done(to_send(), "Amended. Send the corrections.", warnings(report))
    return Done(url_for(".show"), "Everything new is taken in.", warnings(report))


@screens.post("/decide")
@change
def decide() -> Done:
    url, answer = with_replies(), [name for name in request.form.getlist("Answer") if name]
    report = workbook().decide(typed("_question"), answer, amend=amending(), revision=typed("_revision"))
    return Done(url, f"The {typed('_question')} is entered.", warnings(report))


@screens.post("/remind")
@change
def remind() -> Done:
    url, opened = with_replies(), match()
    report = written(opened.remind, opened.revision())
    return Done(url, "The reminders are written." if report.messages else "They have all had this reminder already.")


@screens.post("/claim")
@change
def claim() -> Done:
    report = workbook().claim(drop_lost="drop_lost" in request.args)
    return Done(url_for(".show"), " ".join(step.text for step in report.steps if not step.action))


@screens.post("/restore")
@change
def restore() -> Done:
    return Done(url_for(".show"), workbook().restore().steps[0].text)


def _latest_messages(state: MatchState) -> list[RowState]:
    """The open round's newest messages, and any older ones that wait for the host."""
    rows = [row for row in reversed(state.tabs["Inbox"].rows) if row.round in (state.round, None)]
    return [row for place, row in enumerate(rows) if place < _LATEST or row.status in ("proposed", "unreadable")]
